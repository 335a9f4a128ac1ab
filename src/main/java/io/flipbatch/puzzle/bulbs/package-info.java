/** Bulbs and switches: a switch toggles its own bulb and both neighbours. */
@NullMarked
package io.flipbatch.puzzle.bulbs;

import org.jspecify.annotations.NullMarked;
