/** A run of the job over many inputs, safe to leave unattended: the output folder, its lock and its history. */
@NullMarked
package io.flipbatch.batch.run;

import org.jspecify.annotations.NullMarked;
