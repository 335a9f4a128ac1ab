package io.flipbatch.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/**
 * Writes to standard error, and keeps a status such as the progress bar on the last line. It erases the status before
 * it prints a log line, and draws it again afterwards, so that the two never mix.
 */
public final class StatusLine {
    private static final String ERASE = "\r\u001B[K";

    private final PrintStream err;
    private final boolean redraws;
    private String status = "";

    StatusLine(Console.Channel channel) {
        // A PrintStream ignores write errors, so a run still writes its results when standard error is closed.
        err = new PrintStream(channel.bytes(), true, UTF_8);
        redraws = channel.understandsEscapeCodes();
    }

    public boolean redraws() {
        return redraws;
    }

    synchronized void printAbove(String line) {
        err.print(status.isEmpty() ? line : ERASE + line + status);
    }

    /** Replaces the status with {@code text}. An empty text removes the status. */
    public synchronized void show(String text) {
        if (!text.equals(status)) {
            err.print(ERASE + text);
        }
        status = text;
    }
}
