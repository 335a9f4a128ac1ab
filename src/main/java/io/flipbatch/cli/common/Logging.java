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

/** Sets Logback up for one command: standard error, or the user's own set-up, and a file in the output. */
public final class Logging implements AutoCloseable {
    private static final int MOST_EARLY_LINES = 10_000;

    /**
     * Logback's files can do much, so one is loaded only if the user names it, with Logback's own switch. That is
     * taken from Logback, which would pass over a missing file in silence, and print a stack trace for a faulty one.
     */
    private static final @Nullable String OWN_FILE = System.clearProperty("logback.configurationFile");

    private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final ch.qos.logback.classic.Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
    /** What was logged before the output folder was known to be ours. */
    private final List<ILoggingEvent> early = new ArrayList<>();

    public Logging(StatusLine stderr, CommonOptions options) throws Refusal {
        context.reset();
        context.getStatusManager().clear();
        root.setLevel(Level.INFO);
        // Only flipbatch's own loggers are lowered. At DEBUG, the Parquet library would bury their lines.
        context.getLogger("io.flipbatch").setLevel(options.verbose ? Level.DEBUG : null);
        if (OWN_FILE != null) {
            configure(new File(OWN_FILE));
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

    /** Also logs to {@code file}, from the start of the command on. */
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
