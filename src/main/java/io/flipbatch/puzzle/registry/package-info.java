/** TODO */
@NullMarked
package io.flipbatch.puzzle.registry;

import org.jspecify.annotations.NullMarked;
