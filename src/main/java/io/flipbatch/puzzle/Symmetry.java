package io.flipbatch.puzzle;

/**
 * The eight ways to rotate or mirror a rectangle. They are used to recognise a level that is a rotated copy of another
 * level. Each symmetry first transposes the board or not, and then may reverse the order of the rows and of the
 * columns.
 */
public enum Symmetry {
    IDENTITY(false, false, false),
    QUARTER_TURN(true, false, true),
    HALF_TURN(false, true, true),
    THREE_QUARTER_TURN(true, true, false),
    LEFT_RIGHT(false, false, true),
    TOP_BOTTOM(false, true, false),
    DIAGONAL(true, false, false),
    ANTIDIAGONAL(true, true, true);

    private final boolean transposes;
    private final boolean upsideDown;
    private final boolean rightToLeft;

    Symmetry(boolean transposes, boolean upsideDown, boolean rightToLeft) {
        this.transposes = transposes;
        this.upsideDown = upsideDown;
        this.rightToLeft = rightToLeft;
    }

    /** Returns whether this symmetry turns a board of R rows and C columns into a board of C rows and R columns. */
    public boolean transposes() {
        return transposes;
    }

    /** Returns whether this symmetry is a reflection, and not a rotation or the identity. */
    public boolean mirrors() {
        return transposes ^ upsideDown ^ rightToLeft;
    }

    /**
     * Returns the number of the original cell that this symmetry moves to the given row and column. The arguments
     * {@code rows} and {@code columns} give the size of the original board.
     */
    public int source(int row, int column, int rows, int columns) {
        int newRows = transposes ? columns : rows;
        int newColumns = transposes ? rows : columns;
        int down = upsideDown ? newRows - 1 - row : row;
        int right = rightToLeft ? newColumns - 1 - column : column;
        return transposes ? right * columns + down : down * columns + right;
    }

    /** Applies this symmetry to an offset between two cells, and returns the new offset as {@code {down, right}}. */
    public int[] turn(int down, int right) {
        int newDown = transposes ? right : down;
        int newRight = transposes ? down : right;
        return new int[] {upsideDown ? -newDown : newDown, rightToLeft ? -newRight : newRight};
    }
}
