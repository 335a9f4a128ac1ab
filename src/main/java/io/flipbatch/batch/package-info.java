/** The parallel job: one input's records in, its result rows and its tally out. */
@NullMarked
package io.flipbatch.batch;

import org.jspecify.annotations.NullMarked;
