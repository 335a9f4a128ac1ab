/**
 * A problem's input format, and the two readers that it drives: bytes go in, and faults come out of the strict one,
 * cases out of the lenient one. Start at {@link io.flipbatch.problem.format.Format}.
 */
@NullMarked
package io.flipbatch.problem.format;

import org.jspecify.annotations.NullMarked;
