/** TODO */
@NullMarked
package io.flipbatch.problem.format;

import org.jspecify.annotations.NullMarked;
