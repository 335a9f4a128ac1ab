/** TODO */
@NullMarked
package io.flipbatch.problem.cases;

import org.jspecify.annotations.NullMarked;
