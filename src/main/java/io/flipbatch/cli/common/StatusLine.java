package io.flipbatch.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/** Standard error with a last line that can be redrawn, so that log lines and the progress bar do not run together. */
public final class StatusLine {
    private static final String ERASE = "\r\u001B[K";

    private final PrintStream err;
    private final boolean redraws;
    private String status = "";

    public StatusLine(Console.Channel channel) {
        // A PrintStream swallows write errors. A log that cannot be written is no reason to give up the results.
        err = new PrintStream(channel.bytes(), true, UTF_8);
        redraws = channel.isSmart();
    }

    public boolean redraws() {
        return redraws;
    }

    synchronized void printAbove(String line) {
        err.print(status.isEmpty() ? line : ERASE + line + status);
    }

    public synchronized void show(String text) {
        if (!text.equals(status)) {
            err.print(ERASE + text);
        }
        status = text;
    }
}
