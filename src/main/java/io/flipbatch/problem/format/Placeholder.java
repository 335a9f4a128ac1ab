package io.flipbatch.problem.format;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.Locale;
import java.util.stream.Stream;

/** What can stand in braces in the lines of a problem's input and output. */
public enum Placeholder {
    N,
    ROWS,
    COLUMNS,
    /** T, the number of cases. Its line follows from the framing, so no problem file writes it. */
    CASES,
    WINDOW,
    LINKS,
    /** The two ends of a link. Their lines follow from {@link #EDGES} or {@link #ARROWS}. */
    LAMP,
    LINKED,
    EDGES,
    ARROWS,
    NAME,
    START,
    TARGET,
    CASE,
    ANSWER,
    SOLUTIONS,
    PRESS_GRID,
    PRESS_LIST;

    static Placeholder parse(String text) throws Refusal {
        return Stream.of(values())
                .filter(placeholder -> placeholder.toString().equals(text))
                .findFirst()
                .orElseThrow(() -> new Refusal(SafeText.quote(text) + " is no placeholder"));
    }

    public boolean isSize() {
        return this == N || this == ROWS || this == COLUMNS;
    }

    /** Whether it stands for a number in an input. */
    boolean isNumber() {
        return isSize() || this == WINDOW || this == LINKS || this == CASE;
    }

    /** What a message about an input calls the value. */
    public String noun() {
        return switch (this) {
            case N -> "N";
            case CASES -> "T";
            case ROWS, COLUMNS, LINKS -> "the number of " + word();
            case NAME, WINDOW, LAMP -> "the " + word();
            case LINKED -> "the linked lamp";
            case CASE -> "the case's number";
            default -> word();
        };
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** As a problem file writes it: {@code {press-grid}}. */
    @Override
    public String toString() {
        return "{" + word() + "}";
    }
}
