/**
 * Lights Out and its variants. Rules and a Board come in, and an Instance comes out. Start at LightsOut. A
 * ClassicBoard is solved here, by the Chase; a VariantBoard is handed to puzzle.linear.
 */
@NullMarked
package io.flipbatch.puzzle.lightsout;

import org.jspecify.annotations.NullMarked;
