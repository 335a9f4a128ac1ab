/** Problem 30023, "changing the bulbs' colours". */
@NullMarked
package io.flipbatch.problem.rgb;

import org.jspecify.annotations.NullMarked;
