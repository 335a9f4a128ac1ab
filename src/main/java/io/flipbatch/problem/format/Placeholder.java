package io.flipbatch.problem.format;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A name in braces in a {@link Template} line of a problem file, such as <code>{n}</code> or <code>{answer}</code>. It
 * marks where a value appears in a judge's input or output. The manual's page on problem files describes each name.
 */
public enum Placeholder {
    N,
    ROWS,
    COLUMNS,
    /**
     * The number of cases, given on the first line of an input. This placeholder is internal, so users cannot write it
     * in a problem file.
     */
    CASES,
    WINDOW,
    LINKS,
    /**
     * The first number in an edge of a graph, such as the 1 in "1 3". {@link #LINKED} is the second number. Both are
     * internal, so users cannot write them in a problem file.
     */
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
                .orElseThrow(() -> new Refusal(SafeText.quote(text) + " is not a placeholder"));
    }

    public boolean isSize() {
        return this == N || this == ROWS || this == COLUMNS;
    }

    /**
     * Returns whether this placeholder stands for a number in an input file, such as N, and not for a board or a name.
     */
    boolean isNumber() {
        return isSize() || this == WINDOW || this == LINKS || this == CASE;
    }

    /** Returns the words that an error message uses for this value, such as "the number of rows". */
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

    /** Returns this placeholder's name without braces, such as {@code press-grid}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns this placeholder as it is written in a problem file, such as <code>{press-grid}</code>. */
    @Override
    public String toString() {
        return "{" + word() + "}";
    }
}
