package io.flipbatch.problem.format;

import static io.flipbatch.problem.format.Placeholder.COLUMNS;
import static io.flipbatch.problem.format.Placeholder.N;
import static io.flipbatch.problem.format.Placeholder.NAME;
import static io.flipbatch.problem.format.Placeholder.PRESS_GRID;
import static io.flipbatch.problem.format.Placeholder.PRESS_LIST;
import static io.flipbatch.problem.format.Placeholder.ROWS;
import static io.flipbatch.problem.format.Placeholder.START;
import static io.flipbatch.problem.format.Placeholder.TARGET;

import java.util.Locale;

/** What can stand in braces in the lines of a problem's input and output. */
public enum Placeholder {
    N,
    ROWS,
    COLUMNS,
    NAME,
    START,
    TARGET,
    CASE,
    ANSWER,
    PRESS_GRID,
    PRESS_LIST;

    public boolean isSize() {
        return this == N || this == ROWS || this == COLUMNS;
    }

    public boolean isBoard() {
        return this == START || this == TARGET;
    }

    public boolean isPresses() {
        return this == PRESS_GRID || this == PRESS_LIST;
    }

    /** What a message about an input calls the value. */
    String noun() {
        return switch (this) {
            case N -> "N";
            case ROWS, COLUMNS -> "the number of " + word();
            case NAME -> "the name";
            default -> word();
        };
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** As a problem file writes it: {@code {press-grid}}. */
    @Override
    public String toString() {
        return "{" + word() + "}";
    }
}
