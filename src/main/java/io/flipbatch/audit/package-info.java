/**
 * Does the work of {@code flipbatch audit}: it finds what is invalid, wrong, repeated or weak in a judge's tests or in
 * a data set. Solving data sets and writing answer keys do not need this package.
 *
 * <p>Start at {@link Audit} for a judge's tests, and at {@link DataSetAudit} for data sets. Both return an {@link
 * AuditResult}, which holds the {@link Finding}s. The package {@code report.audit} turns the results into text, HTML,
 * JSON and XML.
 */
@NullMarked
package io.flipbatch.audit;

import org.jspecify.annotations.NullMarked;
