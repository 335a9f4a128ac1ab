/**
 * Packs rows of bits into 64-bit words, and reads text eight bytes at a time. The parsers and solvers use this package
 * for speed, and it knows nothing about puzzles. You can skip it unless you work on those fast paths. Start reading at
 * {@link Bits}.
 */
@NullMarked
package io.flipbatch.bits;

import org.jspecify.annotations.NullMarked;
