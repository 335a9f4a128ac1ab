/**
 * Finds what is invalid, wrong, repeated or weak. Start at {@link Audit} for a test set, and at {@link DataSetAudit}
 * for data sets; both give an {@link AuditResult}. A run of the command is a list of {@link AuditPart}s.
 */
@NullMarked
package io.flipbatch.audit;

import org.jspecify.annotations.NullMarked;
