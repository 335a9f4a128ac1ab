/** The judges' problems. */
@NullMarked
package io.flipbatch.problems;

import org.jspecify.annotations.NullMarked;
