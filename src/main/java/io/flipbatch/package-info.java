/**
 * The root of flipbatch. It holds only {@link io.flipbatch.Flipbatch}, the entry point for Java programs that use
 * flipbatch as a library. The command line starts in {@code io.flipbatch.cli}, and does not need this package.
 */
@NullMarked
package io.flipbatch;

import org.jspecify.annotations.NullMarked;
