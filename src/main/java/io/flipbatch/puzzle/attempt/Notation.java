package io.flipbatch.puzzle.attempt;

/** What the numbers of an attempt on a grid mean. {@code 0 2} fits all three notations, so the user chooses. */
public enum Notation {
    /** A row and a column for each move. */
    PAIRS,
    /** A cell for each move, counted row by row. */
    INDEXES,
    /** One board of digits: how often each cell is pressed. */
    GRID
}
