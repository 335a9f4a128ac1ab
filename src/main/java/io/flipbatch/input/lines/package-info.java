/** TODO */
@NullMarked
package io.flipbatch.input.lines;

import org.jspecify.annotations.NullMarked;
