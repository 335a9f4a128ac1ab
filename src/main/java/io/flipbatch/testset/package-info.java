/** A judge's test set as it lies in a folder or a zip: its layout, its keys, and adding tests to it. */
@NullMarked
package io.flipbatch.testset;

import org.jspecify.annotations.NullMarked;
