package io.flipbatch.puzzle;

import java.util.stream.IntStream;

/** The goal of a puzzle, such as "all lights off". It applies when the input gives no target board to reach. */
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
