package io.flipbatch.fault;

import java.util.Locale;

/** The kinds of fault, of a record, a file or a set. Scripts depend on their names, and summaries store them. */
public enum FaultCode {
    BOM,
    CRLF,
    TRAILING_SPACE,
    MISSING_NEWLINE,
    BAD_NUMBER,
    BAD_SYMBOL,
    WRONG_LENGTH,
    MISSING_DATA,
    EXTRA_DATA,
    OUT_OF_RANGE,
    BROKEN_PROMISE,
    MISSING_ANSWER,
    WRONG_ANSWER,
    ORPHAN_ANSWER,
    DUPLICATE,
    COVERAGE_GAP,
    SURVIVOR,
    UNREADABLE,
    UNPROVEN,
    SOLUTION_FAILED,
    UNUSED_TEST,
    MISSING_TEST,
    MISPAIRED,
    UNSOLVABLE,
    ALREADY_SOLVED,
    NOT_AUDITED,
    NOT_COMPARED,
    WRONG_ATTEMPT,
    LONG_ATTEMPT,
    // The finer causes for which a data set's record is rejected.
    SPREADSHEET_DAMAGE,
    MISSING_CELL,
    EXTRA_CELL,
    UNKNOWN_PUZZLE,
    BROKEN_QUOTING,
    WRONG_ENCODING,
    STRAY_HEADER,
    UNNAMED_TARGET,
    BROKEN_JSON;

    /** The code that an audit reports, which is the same for a data set as for a judge's test. */
    public FaultCode general() {
        return switch (this) {
            case UNKNOWN_PUZZLE, BROKEN_QUOTING, BROKEN_JSON, WRONG_ENCODING -> BAD_SYMBOL;
            case SPREADSHEET_DAMAGE -> WRONG_LENGTH;
            case MISSING_CELL -> MISSING_DATA;
            case EXTRA_CELL, UNNAMED_TARGET, STRAY_HEADER -> EXTRA_DATA;
            default -> this;
        };
    }

    /** The name as a sentence has it: {@code bad symbol}. */
    public String words() {
        return toString().replace('-', ' ');
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
