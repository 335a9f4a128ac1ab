/** The library's front door: {@link io.flipbatch.Flipbatch}. */
@NullMarked
package io.flipbatch;

import org.jspecify.annotations.NullMarked;
