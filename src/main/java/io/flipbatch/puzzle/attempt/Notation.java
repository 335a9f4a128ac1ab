package io.flipbatch.puzzle.attempt;

/**
 * The ways to write a solution for a grid as plain numbers. The user must choose one with {@code --notation}, because a
 * text such as {@code 0 2} is valid in all three.
 */
public enum Notation {
    /** Each move is two numbers: a row and then a column. */
    PAIRS,
    /** Each move is one number: the position of a cell, counted row by row. */
    INDEXES,
    /** The attempt is a board of digits, and each digit says how often its cell is pressed. */
    GRID
}
