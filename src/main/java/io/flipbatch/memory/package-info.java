/** TODO */
@NullMarked
package io.flipbatch.memory;

import org.jspecify.annotations.NullMarked;
