/**
 * The small helpers that both kinds of report share. The reports of {@code solve} are in {@code report.run}, and the
 * reports of {@code audit} are in {@code report.audit}. Start in one of those packages.
 */
@NullMarked
package io.flipbatch.report;

import org.jspecify.annotations.NullMarked;
