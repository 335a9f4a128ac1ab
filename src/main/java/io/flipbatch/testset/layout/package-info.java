/** Finds the tests in a folder or a zip, and pairs each input with its key. Start at {@link Layout}. */
@NullMarked
package io.flipbatch.testset.layout;

import org.jspecify.annotations.NullMarked;
