/** Finds the inputs: the arguments of a command come in, and named files go out. Start at {@link Inputs}. */
@NullMarked
package io.flipbatch.input.source;

import org.jspecify.annotations.NullMarked;
