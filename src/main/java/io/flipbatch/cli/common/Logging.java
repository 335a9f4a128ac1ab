package io.flipbatch.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.joran.JoranConfigurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.joran.spi.JoranException;
import ch.qos.logback.core.status.Status;
import io.flipbatch.batch.RunLog;
import io.flipbatch.fault.Refusal;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.slf4j.Marker;

/**
 * Configures Logback for the duration of one command. Log lines go to standard error, unless the user has named a
 * Logback file. The {@code solve} command also sends them to {@code flipbatch.log} in its output folder.
 *
 * <p>The user's Logback file configures a second, separate Logback context, which receives a copy of each event. So no
 * level, filter or additivity in that file can keep a line out of {@code flipbatch.log}.
 */
public final class Logging implements AutoCloseable {
    private static final int MOST_EARLY_LINES = 10_000;
    private static final String OWN_LOGGERS = "io.flipbatch";

    /**
     * The Logback file that the user named with {@code -Dlogback.configurationFile}, or null. The property is cleared
     * so that Logback does not load the file by itself, because Logback ignores a missing file and prints a stack trace
     * for a faulty file.
     */
    private static final @Nullable String USER_CONFIGURATION = System.clearProperty("logback.configurationFile");

    private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final LoggerContext userContext = new LoggerContext();
    private final Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
    private final String run = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    private final FileAppender<ILoggingEvent> logFile = new FileAppender<>();
    private final StatusLine stderr;
    private final BaseCommand options;
    private final boolean hasUserConfiguration;

    /** The events that were logged before the log file could be opened. {@link #keepIn} writes them to that file. */
    private final List<ILoggingEvent> early = new ArrayList<>();

    public Logging(Console.Channel err, BaseCommand options) throws Refusal {
        this(err, options, USER_CONFIGURATION);
    }

    Logging(Console.Channel err, BaseCommand options, @Nullable String userConfiguration) throws Refusal {
        this.options = options;
        stderr = new StatusLine(err);
        hasUserConfiguration = userConfiguration != null;
        context.reset();
        setDefaultLevels(context);
        if (userConfiguration != null) {
            configure(new File(userConfiguration));
        }
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                publish(event);
            }
        };
        appender.setContext(context);
        appender.start();
        root.addAppender(appender);
    }

    /** Returns the object with which a command draws a progress bar below the log messages on standard error. */
    public StatusLine statusLine() {
        return stderr;
    }

    /** Sends an event to {@code flipbatch.log}, and either to the user's appenders or to the terminal. */
    private void publish(ILoggingEvent event) {
        if (isWanted(event)) {
            keep(event);
        }
        boolean isLoudEnough = !options.quiet || event.getLevel().isGreaterOrEqual(Level.WARN);
        if (hasUserConfiguration) {
            forward(event);
        } else if (isWanted(event) && isLoudEnough && !RunLog.NOT_FOR_TERMINAL.equals(marker(event))) {
            String level = event.getLevel().toString();
            stderr.printAbove(
                    level + " ".repeat("ERROR ".length() - level.length()) + event.getFormattedMessage() + "\n");
        }
    }

    private void setDefaultLevels(LoggerContext loggers) {
        loggers.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.INFO);
        // --verbose turns on DEBUG only for flipbatch's own loggers. The Parquet library would otherwise flood the log.
        loggers.getLogger(OWN_LOGGERS).setLevel(options.verbose ? Level.DEBUG : null);
    }

    /**
     * Returns whether an event belongs in the terminal and in {@code flipbatch.log}. A library's warnings appear only
     * with {@code --verbose}, because users cannot act on them. For example, the Parquet library warns about harmless
     * details of the files that Polars writes.
     */
    private boolean isWanted(ILoggingEvent event) {
        boolean isOwn = event.getLoggerName().startsWith(OWN_LOGGERS);
        Level ownLevel = options.verbose ? Level.DEBUG : Level.INFO;
        Level libraryLevel = options.verbose ? Level.WARN : Level.ERROR;
        return event.getLevel().isGreaterOrEqual(isOwn ? ownLevel : libraryLevel);
    }

    private void configure(File file) throws Refusal {
        userContext.setMDCAdapter(MDC.getMDCAdapter());
        userContext.start();
        setDefaultLevels(userContext);
        JoranConfigurator configurator = new JoranConfigurator();
        configurator.setContext(userContext);
        try {
            configurator.doConfigure(file);
        } catch (JoranException e) {
            throw new Refusal(file + ": " + requireNonNullElse(e.getCause(), e).getMessage());
        }
        for (Status status : userContext.getStatusManager().getCopyOfStatusList()) {
            if (status.getLevel() == Status.ERROR) {
                throw new Refusal(file + ": " + status.getMessage());
            }
        }
        // If the user's Logback file asks for more detail, such as DEBUG, lower the level in the main Logback context
        // too. Every event passes through the main context first, and would be dropped there.
        for (Logger wanted : userContext.getLoggerList()) {
            Logger source = context.getLogger(wanted.getName());
            if (!wanted.getEffectiveLevel().isGreaterOrEqual(source.getEffectiveLevel())) {
                source.setLevel(wanted.getEffectiveLevel());
            }
        }
    }

    /** Passes an event to the user's appenders, if the user's levels and filters accept it. */
    private void forward(ILoggingEvent event) {
        // Let the user's log pattern show when the run started, as %X{run}. Each thread has its own MDC, so the value
        // is set for every event.
        MDC.put("run", run);
        Logger logger = userContext.getLogger(event.getLoggerName());
        if (logger.isEnabledFor(marker(event), event.getLevel())) {
            logger.callAppenders(event);
        }
    }

    private static @Nullable Marker marker(ILoggingEvent event) {
        List<Marker> markers = event.getMarkerList();
        return markers == null || markers.isEmpty() ? null : markers.get(0);
    }

    private synchronized void keep(ILoggingEvent event) {
        if (logFile.isStarted()) {
            logFile.doAppend(event);
        } else if (early.size() < MOST_EARLY_LINES || event.getLevel().equals(Level.ERROR)) {
            early.add(event);
        }
    }

    /** Starts logging to {@code file} as well, and first writes everything that this command has logged so far. */
    public synchronized void keepIn(Path file) {
        PatternLayoutEncoder lines = new PatternLayoutEncoder();
        lines.setContext(context);
        lines.setCharset(UTF_8);
        lines.setPattern("%date{yyyy-MM-dd'T'HH:mm:ssX,UTC} %-5level %message\n");
        lines.start();
        logFile.setContext(context);
        logFile.setName("flipbatch.log");
        logFile.setFile(file.toString());
        logFile.setEncoder(lines);
        logFile.start();
        early.forEach(logFile::doAppend);
    }

    @Override
    public void close() {
        root.detachAndStopAllAppenders();
        logFile.stop();
        userContext.stop();
    }
}
