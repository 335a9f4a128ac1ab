/** TODO */
@NullMarked
package io.flipbatch.algebra.modular;

import org.jspecify.annotations.NullMarked;
