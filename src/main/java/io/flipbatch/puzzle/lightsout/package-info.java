/** Lights Out: a tap toggles a cell and its four edge neighbours. */
@NullMarked
package io.flipbatch.puzzle.lightsout;

import org.jspecify.annotations.NullMarked;
