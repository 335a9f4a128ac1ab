package io.flipbatch.cli.common;

/** The exit codes that all commands share. Schedulers and CI scripts depend on their numbers. */
public final class Exit {
    /** The command finished, and found nothing wrong. */
    public static final int OK = 0;

    /** The command finished, but a person should look at something, such as a rejected record or a wrong answer key. */
    public static final int ATTENTION = 1;

    /** The options were wrong, so the command did nothing. */
    public static final int USAGE = 2;

    /** The command could not finish. */
    public static final int FAILED = 3;

    /**
     * The program that was reading standard output has stopped, as {@code head} does. A shell uses the same code for
     * SIGPIPE.
     */
    public static final int CLOSED_PIPE = 141;

    private Exit() {}

    public static int attentionIf(boolean needed) {
        return needed ? ATTENTION : OK;
    }
}
