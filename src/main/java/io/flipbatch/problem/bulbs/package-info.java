/** Problem 2138, "bulbs and switches". */
@NullMarked
package io.flipbatch.problem.bulbs;

import org.jspecify.annotations.NullMarked;
