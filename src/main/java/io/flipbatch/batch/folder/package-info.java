/**
 * Manages the output folder of {@code flipbatch solve}: each input's results, the summaries, the history and the
 * metrics. A run may be killed at any moment without leaving a half-written file or destroying a user's file.
 *
 * <p>Scheduled runs over data sets need this package. You can skip it if you only generate answer keys or audit test
 * cases. Start at {@link FolderRun}, which lists the steps of a run. {@link ReplacePolicy} decides which existing files
 * may be replaced, and {@link Summary} converts statistics to and from JSON.
 */
@NullMarked
package io.flipbatch.batch.folder;

import org.jspecify.annotations.NullMarked;
