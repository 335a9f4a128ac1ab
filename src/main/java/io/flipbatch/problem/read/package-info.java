/** TODO */
@NullMarked
package io.flipbatch.problem.read;

import org.jspecify.annotations.NullMarked;
