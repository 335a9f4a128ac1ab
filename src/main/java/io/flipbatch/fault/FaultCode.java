package io.flipbatch.fault;

import java.util.Locale;

/**
 * The kinds of fault that flipbatch can find in a record, a file or a test set. Reports print them as codes such as
 * {@code bad-symbol}, and {@code docs/reference.md} explains the codes that an audit reports. Never rename a constant:
 * users' scripts match these codes, and stored summaries contain them.
 */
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
    // The codes below give detailed reasons for rejecting a record. An audit report shows a broader code instead, such
    // as BAD_SYMBOL for BROKEN_JSON. See general().
    SPREADSHEET_DAMAGE,
    MISSING_CELL,
    EXTRA_CELL,
    UNKNOWN_PUZZLE,
    BROKEN_QUOTING,
    WRONG_ENCODING,
    STRAY_HEADER,
    UNNAMED_TARGET,
    BROKEN_JSON;

    /**
     * Returns the code to show in an audit report. Detailed codes become broader ones, for example {@code BROKEN_JSON}
     * becomes {@code BAD_SYMBOL}. So an audit uses the same codes for data sets as for a programming contest's tests.
     */
    public FaultCode general() {
        return switch (this) {
            case UNKNOWN_PUZZLE, BROKEN_QUOTING, BROKEN_JSON, WRONG_ENCODING -> BAD_SYMBOL;
            case SPREADSHEET_DAMAGE -> WRONG_LENGTH;
            case MISSING_CELL -> MISSING_DATA;
            case EXTRA_CELL, UNNAMED_TARGET, STRAY_HEADER -> EXTRA_DATA;
            default -> this;
        };
    }

    /** Returns the code with spaces in place of hyphens, such as {@code bad symbol}, for use in a sentence. */
    public String words() {
        return toString().replace('-', ' ');
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
