/** Packed bits, text read eight bytes at a time, and linear algebra over GF(2). */
@NullMarked
package io.flipbatch.bits;

import org.jspecify.annotations.NullMarked;
