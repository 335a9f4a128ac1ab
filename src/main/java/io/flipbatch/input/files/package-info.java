/**
 * Decides which files a run reads, and decompresses them. Scheduled runs over folders depend on this package, and
 * audits use it for data sets. It does not parse records. Start reading at {@link InputFinder}.
 */
@NullMarked
package io.flipbatch.input.files;

import org.jspecify.annotations.NullMarked;
