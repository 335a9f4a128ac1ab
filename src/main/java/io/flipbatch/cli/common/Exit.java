package io.flipbatch.cli.common;

/** The exit codes that all commands share. Schedulers and CI scripts depend on their numbers. */
public enum Exit {
    /** The command finished, and found nothing wrong. */
    OK,
    /** The command finished, but a person should look at something, such as a rejected record or a wrong answer key. */
    ATTENTION,
    /** The options were wrong, so the command did nothing. */
    USAGE,
    /** The command could not finish. */
    FAILED,
    /**
     * Standard output is a pipe that the next program has closed, as {@code head} does. The exit code is the same as a
     * shell reports for SIGPIPE.
     */
    CLOSED_PIPE;

    public int code() {
        return switch (this) {
            case OK -> 0;
            case ATTENTION -> 1;
            case USAGE -> 2;
            case FAILED -> 3;
            case CLOSED_PIPE -> 141;
        };
    }

    public static int attentionIf(boolean needed) {
        return (needed ? ATTENTION : OK).code();
    }
}
