/** TODO */
@NullMarked
package io.flipbatch.testset.judges;

import org.jspecify.annotations.NullMarked;
