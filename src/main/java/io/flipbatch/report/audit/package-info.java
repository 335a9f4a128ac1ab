/**
 * Shows an audit's result: as terminal text, an HTML page, JSON and JUnit XML, with a class for each. Start at {@link
 * io.flipbatch.report.audit.AuditText}.
 */
@NullMarked
package io.flipbatch.report.audit;

import org.jspecify.annotations.NullMarked;
