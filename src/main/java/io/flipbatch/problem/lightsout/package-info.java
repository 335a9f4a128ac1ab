/** Problems 14939 and 14927, two editions of Lights Out. */
@NullMarked
package io.flipbatch.problem.lightsout;

import org.jspecify.annotations.NullMarked;
