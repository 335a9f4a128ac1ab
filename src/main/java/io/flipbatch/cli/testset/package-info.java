/** TODO */
@NullMarked
package io.flipbatch.cli.testset;

import org.jspecify.annotations.NullMarked;
