package io.flipbatch.input;

/** The file formats of a data set. The constants are the values of {@code --format}. */
public enum InputFormat {
    /** A header and rows with separators between the fields, such as CSV or TSV. */
    TABLE,
    /** A header and rows whose columns are lined up with spaces. */
    ALIGNED,
    /** A JSON document or JSON Lines. The rows of a Parquet file are read as JSON too. */
    JSON,
    /** One record on each line, without a header, as in {@code bulbs 000 010}. */
    LINES,
    /** Boards that are drawn with one row on each line, and a blank line after each board. */
    GRIDS,
    /** The input file of a test case, in the format that an online judge's problem prescribes. */
    JUDGE
}
