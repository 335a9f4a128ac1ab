/** TODO */
@NullMarked
package io.flipbatch.puzzle.declared;

import org.jspecify.annotations.NullMarked;
