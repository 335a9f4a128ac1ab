package io.flipbatch.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.joran.JoranConfigurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.joran.spi.JoranException;
import ch.qos.logback.core.status.Status;
import io.flipbatch.fault.Refusal;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Configures Logback for the duration of one command. Log lines go to standard error, unless the user has named a
 * Logback file. The {@code solve} command also sends them to {@code flipbatch.log} in its output folder.
 */
public final class Logging implements AutoCloseable {
    private static final int MOST_EARLY_LINES = 10_000;

    /**
     * The Logback file that the user named with {@code -Dlogback.configurationFile}, or null. The property is cleared
     * so that Logback does not load the file by itself, because Logback ignores a missing file and prints a stack trace
     * for a faulty file.
     */
    private static final @Nullable String USER_CONFIGURATION = System.clearProperty("logback.configurationFile");

    private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final ch.qos.logback.classic.Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
    /** The events that were logged before the log file could be opened. {@link #keepIn} writes them to that file. */
    private final List<ILoggingEvent> early = new ArrayList<>();

    public Logging(StatusLine stderr, CommonOptions options) throws Refusal {
        context.reset();
        context.getStatusManager().clear();
        root.setLevel(Level.INFO);
        // --verbose turns on DEBUG only for flipbatch's own loggers. The Parquet library would otherwise flood the log.
        context.getLogger("io.flipbatch").setLevel(options.verbose ? Level.DEBUG : null);
        if (USER_CONFIGURATION != null) {
            configure(new File(USER_CONFIGURATION));
        } else {
            attach("stderr", event -> {
                if (!options.quiet || event.getLevel().isGreaterOrEqual(Level.WARN)) {
                    stderr.printAbove(line(event));
                }
            });
        }
        attach("early", event -> {
            if (early.size() < MOST_EARLY_LINES) {
                early.add(event);
            }
        });
    }

    private void configure(File file) throws Refusal {
        JoranConfigurator configurator = new JoranConfigurator();
        configurator.setContext(context);
        try {
            configurator.doConfigure(file);
        } catch (JoranException e) {
            throw new Refusal(file + ": " + requireNonNullElse(e.getCause(), e).getMessage());
        }
        for (Status status : context.getStatusManager().getCopyOfStatusList()) {
            if (status.getLevel() == Status.ERROR) {
                throw new Refusal(file + ": " + status.getMessage());
            }
        }
    }

    private void attach(String name, Consumer<ILoggingEvent> action) {
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                action.accept(event);
            }
        };
        appender.setName(name);
        appender.setContext(context);
        appender.start();
        root.addAppender(appender);
    }

    /** Starts logging to {@code file} as well, and first writes everything that this command has logged so far. */
    public void keepIn(Path file) {
        PatternLayoutEncoder lines = new PatternLayoutEncoder();
        lines.setContext(context);
        lines.setCharset(UTF_8);
        lines.setPattern("%date{yyyy-MM-dd'T'HH:mm:ssX,UTC} %-5level %message\n");
        lines.start();
        FileAppender<ILoggingEvent> appender = new FileAppender<>();
        appender.setContext(context);
        appender.setName("file");
        appender.setFile(file.toString());
        appender.setEncoder(lines);
        appender.start();
        root.detachAppender("early");
        early.forEach(appender::doAppend);
        root.addAppender(appender);
    }

    private static String line(ILoggingEvent event) {
        String level = event.getLevel().toString();
        return level + " ".repeat("ERROR ".length() - level.length()) + event.getFormattedMessage() + "\n";
    }

    @Override
    public void close() {
        root.detachAndStopAllAppenders();
    }
}
