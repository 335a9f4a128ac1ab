/** Bulbs and switches: a switch toggles its own bulb and both neighbours. */
@NullMarked
package io.flipbatch.puzzles.bulbs;

import org.jspecify.annotations.NullMarked;
