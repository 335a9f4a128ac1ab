/** TODO */
@NullMarked
package io.flipbatch.batch.result;

import org.jspecify.annotations.NullMarked;
