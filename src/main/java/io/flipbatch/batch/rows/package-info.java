/** TODO */
@NullMarked
package io.flipbatch.batch.rows;

import org.jspecify.annotations.NullMarked;
