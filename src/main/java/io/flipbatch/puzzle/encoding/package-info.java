/**
 * Turns the text of a record's fields into a checked puzzle instance. Scheduled runs over data sets and the library
 * need this package. Judges' test files have a fixed format, and are read by {@code io.flipbatch.problem.read}.
 *
 * <p>Start at {@link BoardEncoding}. It uses {@link BoardParser} for boards that have a symbol for each cell, and
 * {@link Unpacker} for boards that are stored as numbers. {@link SwitchListParser} reads the moves of the {@code
 * switches} puzzle.
 */
@NullMarked
package io.flipbatch.puzzle.encoding;

import org.jspecify.annotations.NullMarked;
