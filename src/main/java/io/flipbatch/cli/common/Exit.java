package io.flipbatch.cli.common;

/** The exit codes that all commands share. */
public enum Exit {
    OK,
    ATTENTION,
    USAGE,
    FAILED;

    public int code() {
        return switch (this) {
            case OK -> 0;
            case ATTENTION -> 1;
            case USAGE -> 2;
            case FAILED -> 3;
        };
    }

    public static int attentionIf(boolean needed) {
        return (needed ? ATTENTION : OK).code();
    }
}
