/** TODO */
@NullMarked
package io.flipbatch.input.record;

import org.jspecify.annotations.NullMarked;
