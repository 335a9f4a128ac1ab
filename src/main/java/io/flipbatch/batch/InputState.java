package io.flipbatch.batch;

import java.util.Locale;

/** Says whether a run solved an input, skipped it as unchanged, or failed on it. Summaries store these names. */
public enum InputState {
    DONE,
    SKIPPED,
    FAILED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
