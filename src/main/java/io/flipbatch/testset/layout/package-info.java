/**
 * Finds the tests in a folder or a zip. A {@link io.flipbatch.testset.layout.Store} gives the files' names and bytes,
 * and {@link io.flipbatch.testset.layout.Layout}, the place to start, pairs each input with its key by their names.
 */
@NullMarked
package io.flipbatch.testset.layout;

import org.jspecify.annotations.NullMarked;
