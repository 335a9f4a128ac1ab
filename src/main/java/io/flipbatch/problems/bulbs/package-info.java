/** Problem 2138, "bulbs and switches". */
@NullMarked
package io.flipbatch.problems.bulbs;

import org.jspecify.annotations.NullMarked;
