package io.flipbatch.problem.format;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Setup;

/** What {@link LenientReader} makes of one case. */
public sealed interface Reading {
    /** The line on which the case starts, from 1. */
    long line();

    /** A valid case. Its name is empty if the format has none. */
    record Valid(long line, String name, Setup setup) implements Reading {}

    /** A faulty case, or a fault between cases, with the first of its words. */
    record Invalid(long line, BadRecord fault, String text) implements Reading {}
}
