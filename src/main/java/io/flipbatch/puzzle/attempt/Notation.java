package io.flipbatch.puzzle.attempt;

/**
 * Says what the numbers of an attempt on a grid mean. A text such as {@code 0 2} is valid in all three notations, so
 * the user must choose with {@code --notation}.
 */
public enum Notation {
    /** Each move is two numbers: a row and then a column. */
    PAIRS,
    /** Each move is one number: the position of a cell, counted row by row. */
    INDEXES,
    /** The attempt is a board of digits, and each digit says how often its cell is pressed. */
    GRID
}
