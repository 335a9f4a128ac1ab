package io.flipbatch.input.files;

import java.util.List;

/**
 * The files that a run found but did not read, although they may hold data. The summary lists these files, so that no
 * data is lost silently.
 *
 * @param notRead the files whose extension belongs to no format that flipbatch reads
 * @param deferred the files that changed too recently, and are left for a later run
 */
public record UnreadFiles(List<String> notRead, List<String> deferred) {}
