package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;

/**
 * Chasing the lights: once the top row's presses are chosen, each light that is still on forces the press below it.
 *
 * @param leftover the lights left on in the bottom row; the presses are a solution if there are none
 */
record LightChase(BitGrid presses, Bits leftover) {
    /**
     * Chases {@code lit} from the presses {@code top}, in O(cells / 64) for a wide board and O(rows) for a narrow one.
     */
    static LightChase of(BitGrid lit, Bits top) {
        return lit.size().columns() <= Long.SIZE ? narrow(lit, top.word(0)) : wide(lit, top.toWords());
    }

    private static LightChase narrow(BitGrid lit, long top) {
        int columns = lit.size().columns();
        int cells = lit.cells().length();
        long inside = Bits.lowest(columns);
        BitsBuilder presses = new BitsBuilder(cells);
        long above = 0;
        long here = top;
        for (int offset = 0; offset < cells; offset += columns) {
            presses.append(here, columns);
            long below = (lit.cells().wordAt(offset) ^ above ^ here ^ (here << 1) ^ (here >>> 1)) & inside;
            above = here;
            here = below;
        }
        return new LightChase(new BitGrid(lit.size(), presses.build()), Bits.wrap(new long[] {here}, columns));
    }

    private static LightChase wide(BitGrid lit, long[] top) {
        int columns = lit.size().columns();
        int cells = lit.cells().length();
        BitsBuilder presses = new BitsBuilder(cells);
        long[] above = new long[top.length];
        long[] here = top;
        for (int offset = 0; offset < cells; offset += columns) {
            long[] below = above;
            for (int w = 0; w < here.length; w++) {
                int width = Math.min(Long.SIZE, columns - w * Long.SIZE);
                presses.append(here[w], width);
                long lights = lit.cells().wordAt(offset + w * Long.SIZE);
                below[w] = (lights ^ above[w] ^ here[w] ^ beside(here, w)) & Bits.lowest(width);
            }
            above = here;
            here = below;
        }
        return new LightChase(new BitGrid(lit.size(), presses.build()), Bits.wrap(here, columns));
    }

    /** Word {@code w} of the sum of a row shifted one cell left and one cell right. */
    static long beside(long[] row, int w) {
        long fromLeft = (row[w] << 1) | (w > 0 ? row[w - 1] >>> 63 : 0);
        long fromRight = (row[w] >>> 1) | (w + 1 < row.length ? row[w + 1] << 63 : 0);
        return fromLeft ^ fromRight;
    }
}
