/** RGB bulbs: a press advances three adjacent bulbs from red to green to blue to red. */
@NullMarked
package io.flipbatch.puzzle.rgb;

import org.jspecify.annotations.NullMarked;
