package io.flipbatch.cli.terminal;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.core.spi.ContextAwareBase;

/**
 * Spares Logback the search for a configuration, and a default one that {@link Logging} would only undo. The runnable
 * jar alone names this service, so that the library leaves its users' logging alone.
 */
public final class BlankLogback extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
