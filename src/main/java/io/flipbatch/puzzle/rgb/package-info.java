/**
 * RGB bulbs: a press advances three adjacent bulbs from red to green to blue to red. Rgb makes an instance of one row,
 * and ColourRow solves it.
 */
@NullMarked
package io.flipbatch.puzzle.rgb;

import org.jspecify.annotations.NullMarked;
