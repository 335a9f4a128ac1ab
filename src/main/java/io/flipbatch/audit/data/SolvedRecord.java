package io.flipbatch.audit.data;

import io.flipbatch.batch.duplicate.NormalForm;
import io.flipbatch.batch.output.Result;
import org.jspecify.annotations.Nullable;

/**
 * What the audit needs of a record after its chunk is gone.
 *
 * @param form null for a rejected record
 */
record SolvedRecord(Result result, String id, @Nullable NormalForm form) {}
