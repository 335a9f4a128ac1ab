/** RGB bulbs: a press advances three adjacent bulbs from red to green to blue to red. */
@NullMarked
package io.flipbatch.puzzles.rgb;

import org.jspecify.annotations.NullMarked;
