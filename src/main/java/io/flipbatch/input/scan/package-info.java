/** TODO */
@NullMarked
package io.flipbatch.input.scan;

import org.jspecify.annotations.NullMarked;
