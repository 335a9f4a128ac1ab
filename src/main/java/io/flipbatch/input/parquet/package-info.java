/** TODO */
@NullMarked
package io.flipbatch.input.parquet;

import org.jspecify.annotations.NullMarked;
