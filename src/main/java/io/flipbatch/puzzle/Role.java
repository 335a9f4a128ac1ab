package io.flipbatch.puzzle;

import java.util.Locale;

/** What a cell of a record is for. */
public enum Role {
    ID,
    PUZZLE,
    START,
    TARGET,
    SIZE,
    EXPECTED;

    private final String label = name().toLowerCase(Locale.ROOT);

    @Override
    public String toString() {
        return label;
    }
}
