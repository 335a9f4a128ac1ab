package io.flipbatch.puzzle;

import java.util.Locale;

/**
 * What a field of an input record is used for, such as the starting board or the size. Readers assign a role to each
 * CSV column or JSON key that they use.
 */
public enum Role {
    /** The user's name for the record, which is copied to the results. */
    ID,
    /** The name of the puzzle, or its problem number on the Baekjoon online judge. */
    PUZZLE,
    /** The board before any move is played. */
    START,
    /** The board that the moves must reach. */
    TARGET,
    /** The length of a row, or the rows and columns of a grid. */
    SIZE,
    /** The answer that the input claims is right. flipbatch compares it with its own answer. */
    EXPECTED,
    /** The number of colours that a cell cycles through. */
    COLOURS,
    /** Somebody's solution, which flipbatch grades. */
    ATTEMPT,
    /** The number of neighbouring cells that one move of the {@code window} puzzle changes. */
    WINDOW,
    /** The switches of the {@code switches} puzzle, as a list of lamps for each switch. */
    WIRING,
    /** The switches of the {@code switches} puzzle, as the edges of a graph of lamps. */
    EDGES,
    /** The switches of the {@code switches} puzzle, as a row of 0s and 1s for each switch. */
    MATRIX;

    private final String label = name().toLowerCase(Locale.ROOT);

    /**
     * Returns whether this field is part of the rules: which moves exist, what they do, or what the goal is. For
     * example, the number of colours is part of the rules, but the starting board is not.
     */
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
