/**
 * Generates data sets of random levels with proven answers, as CSV, TSV or JSON Lines. A level is one puzzle to solve.
 * Only the {@code generate} command needs this package. Scheduled runs, answer keys and audits do not, and tests for a
 * judge's problem are made in {@code problem.strength}.
 *
 * <p>Start with {@link Generator}, which takes a {@link GenerateRequest}. {@link LevelPicker} chooses the puzzle and
 * size of each level, {@link LevelFinder} finds the level, and {@link LevelWriter} writes it.
 */
@NullMarked
package io.flipbatch.generate;

import org.jspecify.annotations.NullMarked;
