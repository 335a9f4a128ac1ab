/**
 * Finds a puzzle by its name or its Baekjoon problem number. Every job needs it. The only class is {@link Puzzles},
 * which is also the place to register a new puzzle.
 */
@NullMarked
package io.flipbatch.puzzle.registry;

import org.jspecify.annotations.NullMarked;
