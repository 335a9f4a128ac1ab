/** Reads boards as people spell them: text comes in, and a checked instance goes out. Start at {@link Spelling}. */
@NullMarked
package io.flipbatch.puzzle.spelling;

import org.jspecify.annotations.NullMarked;
