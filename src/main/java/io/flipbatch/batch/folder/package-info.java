/**
 * The output folder, safe to leave unattended: results come in, and are published whole or not at all, under a lock,
 * with a summary and a history. Start at {@link FolderDestination}.
 */
@NullMarked
package io.flipbatch.batch.folder;

import org.jspecify.annotations.NullMarked;
