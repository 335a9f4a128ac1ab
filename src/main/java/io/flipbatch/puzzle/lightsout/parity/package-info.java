/** TODO */
@NullMarked
package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.NullMarked;
