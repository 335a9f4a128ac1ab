/** TODO */
@NullMarked
package io.flipbatch.problem.check;

import org.jspecify.annotations.NullMarked;
