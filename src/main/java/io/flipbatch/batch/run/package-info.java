/**
 * One run of the job: inputs come in and are solved one after another, their results go to a {@link Destination}, and
 * a {@link RunResult} goes out. Start at {@link Run}.
 */
@NullMarked
package io.flipbatch.batch.run;

import org.jspecify.annotations.NullMarked;
