package io.flipbatch.puzzle;

import java.util.Locale;

/** What a field of a record is for. */
public enum Role {
    ID,
    PUZZLE,
    START,
    TARGET,
    SIZE,
    EXPECTED,
    COLOURS,
    ATTEMPT,
    WINDOW,
    WIRING,
    EDGES,
    MATRIX;

    private final String label = name().toLowerCase(Locale.ROOT);

    /** Returns whether a value in this role changes the question that is asked about a start, and so the answer. */
    public boolean changesRules() {
        return switch (this) {
            case PUZZLE, TARGET, COLOURS, WINDOW, WIRING, EDGES, MATRIX -> true;
            case ID, START, SIZE, EXPECTED, ATTEMPT -> false;
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
