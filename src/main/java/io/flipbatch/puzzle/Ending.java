package io.flipbatch.puzzle;

import java.util.stream.IntStream;

/** Says which boards count as solved when an instance has no target board. Each {@link SwitchPuzzle} has one. */
public enum Ending {
    /** Every cell must have the first colour, which means "off". */
    DARK,
    /** Every cell must have the last colour, which means "on" if there are two colours. */
    LIT,
    /** All cells must have the same colour, which can be any colour. */
    UNIFORM;

    /**
     * Returns the colours that a solved board may be filled with, in a puzzle with {@code count} colours. For example,
     * with three colours LIT gives [2] and UNIFORM gives [0, 1, 2].
     */
    int[] colours(int count) {
        return switch (this) {
            case DARK -> new int[] {0};
            case LIT -> new int[] {count - 1};
            case UNIFORM -> IntStream.range(0, count).toArray();
        };
    }
}
