/**
 * Rows of bits packed into words, text read eight bytes at a time, and linear algebra over GF(2). Bytes or words come
 * in, and Bits come out. Nothing here knows of puzzles. Start at Bits.
 */
@NullMarked
package io.flipbatch.bits;

import org.jspecify.annotations.NullMarked;
