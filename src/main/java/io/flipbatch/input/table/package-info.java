/** TODO */
@NullMarked
package io.flipbatch.input.table;

import org.jspecify.annotations.NullMarked;
