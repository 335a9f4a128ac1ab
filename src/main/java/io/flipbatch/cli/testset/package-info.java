/**
 * The commands that work with a judge's problems and tests, such as {@code key}, {@code audit}, {@code strengthen},
 * {@code validate} and {@code check}. Each command class declares its options and prints its results, and leaves the
 * work to the packages {@code testset}, {@code audit} and {@code problem}. A run over data sets does not need this
 * package.
 *
 * <p>Start at {@link KeyCommand} for writing answer keys, and at {@link AuditCommand} and {@link AuditRun} for
 * auditing.
 */
@NullMarked
package io.flipbatch.cli.testset;

import org.jspecify.annotations.NullMarked;
