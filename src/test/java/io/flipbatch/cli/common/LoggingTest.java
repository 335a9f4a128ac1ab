package io.flipbatch.cli.common;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.RunLog;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.cli.Workspace;
import io.flipbatch.cli.dataset.SolveCommand;
import io.flipbatch.input.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Tests where log lines go, with and without a user's Logback file. */
class LoggingTest extends Workspace {
    private static final Logger LOG = LoggerFactory.getLogger(LoggingTest.class);

    private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    private final Console.Channel stderr = new Console.Channel(terminal, false);

    private Logging withUserSettings(String settings) throws Exception {
        String configuration = """
                <configuration>
                  <appender name="F" class="ch.qos.logback.core.FileAppender">
                    <file>%s</file><encoder><pattern>%%X{run} %%X{input} %%message%%n</pattern></encoder>
                  </appender>
                  <root><appender-ref ref="F"/></root>
                  %s
                </configuration>
                """.formatted(path("own.log"), settings);
        Logging logging = new Logging(
                stderr, new SolveCommand(), write("logback.xml", configuration).toString());
        logging.keepIn(path("flipbatch.log"));
        return logging;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<root level='OFF'/>",
                "<logger name='io.flipbatch' additivity='false'/>",
                "<turboFilter class='ch.qos.logback.classic.turbo.MDCFilter'>"
                        + "<MDCKey>input</MDCKey><Value>b</Value><OnMismatch>DENY</OnMismatch></turboFilter>"
            })
    void aUsersFileSilencesOnlyItsOwnAppenders(String settings) throws Exception {
        Logging logging = withUserSettings(settings);
        try (logging) {
            LOG.info("news");
        }

        assertThat(read("flipbatch.log")).endsWith("INFO  news\n");
        assertThat(read("own.log")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aUsersFileGetsItsLevelAndTheRunAndInputOnEveryThread(int threads) throws Exception {
        write("a.txt", "rgb RXB\nrgb RRR\n");
        Logging logging = withUserSettings("<logger name='io.flipbatch.cli' level='DEBUG'/>");
        MDC.MDCCloseable context = RunLog.about("a.txt");
        try (logging;
                context;
                Batch batch = new Batch(new SolveOptions(ReadOptions.DEFAULTS, OutputOptions.DEFAULTS, 1), threads);
                InputStream records = Files.newInputStream(path("a.txt"))) {
            batch.solve("a.txt", records, OutputStream.nullOutputStream(), result -> LOG.debug("detail"));
        }

        assertThat(read("own.log").strip()).matches("\\d{4}-\\S+Z a.txt detail");
        assertThat(read("flipbatch.log")).isEmpty();
    }

    @Test
    void aLibrarysWarningIsNotShown() throws Exception {
        Logging logging = new Logging(stderr, new SolveCommand());
        try (logging) {
            LoggerFactory.getLogger("org.apache.parquet.CorruptStatistics").warn("harmless");
            LOG.warn("ours");
        }

        assertThat(terminal.toString(StandardCharsets.UTF_8)).isEqualTo("WARN  ours\n");
    }
}
