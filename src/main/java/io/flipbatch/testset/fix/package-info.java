/** TODO */
@NullMarked
package io.flipbatch.testset.fix;

import org.jspecify.annotations.NullMarked;
