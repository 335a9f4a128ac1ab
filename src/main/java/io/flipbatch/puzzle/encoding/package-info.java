/**
 * Reads puzzles and boards as people spell them: text comes in, and a checked instance goes out. {@link Puzzles} lists
 * the puzzles by name, and {@link BoardEncoding} reads the boards.
 */
@NullMarked
package io.flipbatch.puzzle.encoding;

import org.jspecify.annotations.NullMarked;
