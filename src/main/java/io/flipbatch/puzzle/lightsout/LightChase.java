package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;

/**
 * The result of light chasing, the standard method for classic Lights Out, which {@link ChasedGrid} uses. Once the
 * presses in one row are chosen, a light that is still on in that row can only be turned off by pressing the cell below
 * it. So the top row forces all the other presses.
 *
 * @param presses the cells that were pressed
 * @param leftover the lights that are still on in the bottom row. The presses are a solution if and only if there are
 *     none
 */
record LightChase(BitGrid presses, Bits leftover) {
    /**
     * Makes the given presses in the top row, and then works down the board, pressing the cell below each light that is
     * still on. Afterwards, only the bottom row can have lights on. Takes O(cells/64 + rows).
     *
     * @param topPresses one bit for each column, which is 1 to press the top cell of that column
     */
    static LightChase of(BitGrid board, Bits topPresses) {
        return board.size().columns() <= Long.SIZE
                ? narrow(board, topPresses.word(0))
                : wide(board, topPresses.toWords());
    }

    /**
     * Turns off the lights row by row, by pressing the cell below each lit cell. {@code top} gives the presses in the
     * top row. This version is for at most 64 columns, so that each row fits in one word.
     */
    private static LightChase narrow(BitGrid lit, long top) {
        int columns = lit.size().columns();
        int cells = lit.cells().length();
        long rowMask = Bits.lowMask(columns);
        BitsBuilder presses = new BitsBuilder(cells);
        long above = 0;
        long current = top;
        for (int offset = 0; offset < cells; offset += columns) {
            presses.append(current, columns);
            long below = (lit.cells().wordAt(offset) ^ above ^ current ^ (current << 1) ^ (current >>> 1)) & rowMask;
            above = current;
            current = below;
        }
        return new LightChase(new BitGrid(lit.size(), presses.build()), Bits.wrap(new long[] {current}, columns));
    }

    /**
     * Turns off the lights row by row, by pressing the cell below each lit cell. {@code top} gives the presses in the
     * top row, and is overwritten. This version is for more than 64 columns.
     */
    private static LightChase wide(BitGrid lit, long[] top) {
        int columns = lit.size().columns();
        int cells = lit.cells().length();
        BitsBuilder presses = new BitsBuilder(cells);
        long[] above = new long[top.length];
        long[] current = top;
        for (int offset = 0; offset < cells; offset += columns) {
            // To avoid a new array for each row, the presses of the next row overwrite those of the previous row. That
            // is safe because the loop reads above[w] only once, just before it writes below[w].
            long[] below = above;
            for (int w = 0; w < current.length; w++) {
                int width = Math.min(Long.SIZE, columns - w * Long.SIZE);
                presses.append(current[w], width);
                long lights = lit.cells().wordAt(offset + w * Long.SIZE);
                below[w] = (lights ^ above[w] ^ current[w] ^ neighbourSum(current, w)) & Bits.lowMask(width);
            }
            above = current;
            current = below;
        }
        return new LightChase(new BitGrid(lit.size(), presses.build()), Bits.wrap(current, columns));
    }

    /**
     * Returns the XOR of the left and right neighbours of each cell. For example, the row 00100 gives 01010. Each
     * {@code long} holds 64 cells, and only the result for the cells in {@code row[w]} is returned.
     */
    static long neighbourSum(long[] row, int w) {
        long fromLeft = (row[w] << 1) | (w > 0 ? row[w - 1] >>> 63 : 0);
        long fromRight = (row[w] >>> 1) | (w + 1 < row.length ? row[w + 1] << 63 : 0);
        return fromLeft ^ fromRight;
    }
}
