/**
 * Bulbs and switches: a switch toggles its own bulb and both neighbours. Bulbs makes an instance of two rows, and
 * BulbRow solves it.
 */
@NullMarked
package io.flipbatch.puzzle.bulbs;

import org.jspecify.annotations.NullMarked;
