/** TODO */
@NullMarked
package io.flipbatch.testset.store;

import org.jspecify.annotations.NullMarked;
