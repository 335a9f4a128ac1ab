/** Problems 14939 and 14927, two editions of Lights Out. */
@NullMarked
package io.flipbatch.problems.lightsout;

import org.jspecify.annotations.NullMarked;
