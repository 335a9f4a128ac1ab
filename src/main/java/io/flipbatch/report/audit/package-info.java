/**
 * The reports of the {@code audit} command: the text for the terminal, {@code audit.html}, {@code audit.json} and the
 * JUnit file {@code audit.xml}. Start at {@link AuditOverview}. The scheduled job does not use this package.
 */
@NullMarked
package io.flipbatch.report.audit;

import org.jspecify.annotations.NullMarked;
