/**
 * The parts that all commands share: the standard streams, logging, exit codes and common options. Start at {@link
 * Action}, which every command implements.
 */
@NullMarked
package io.flipbatch.cli.common;

import org.jspecify.annotations.NullMarked;
