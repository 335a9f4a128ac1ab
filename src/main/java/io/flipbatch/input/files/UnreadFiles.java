package io.flipbatch.input.files;

import java.util.List;

/**
 * The files that a run found, and did not read although they may hold data.
 *
 * @param notRead those whose names are of no format that flipbatch reads
 * @param deferred those that changed too recently, and are left to a later run
 */
public record UnreadFiles(List<String> notRead, List<String> deferred) {}
