/**
 * A judge's test set. A folder or a zip goes in; out come its tests, its problem, missing keys and added tests. Start
 * at {@link io.flipbatch.testset.TestSet}.
 */
@NullMarked
package io.flipbatch.testset;

import org.jspecify.annotations.NullMarked;
