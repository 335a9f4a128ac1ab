package io.flipbatch.input;

/** The ways in which a file can hold records. */
public enum InputFormat {
    TABLE,
    ALIGNED,
    JSON,
    LINES,
    GRIDS,
    JUDGE
}
