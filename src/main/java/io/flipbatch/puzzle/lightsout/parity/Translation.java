package io.flipbatch.puzzle.lightsout.parity;

/** Takes a point of one half to the point that names the same quiet pattern in the other, a byte at a time. */
final class Translation {
    private static final int VALUES = 1 << Byte.SIZE;

    /** What each value of each byte adds. */
    private final long[] table;

    /** Takes what each bit of a point adds. */
    Translation(long[] images) {
        table = new long[(images.length + Byte.SIZE - 1) / Byte.SIZE * VALUES];
        for (int bit = 0; bit < images.length; bit++) {
            int first = bit / Byte.SIZE * VALUES;
            int mask = 1 << (bit % Byte.SIZE);
            for (int value = 0; value < mask; value++) {
                table[first + mask + value] = table[first + value] ^ images[bit];
            }
        }
    }

    long apply(long point) {
        long image = 0;
        long rest = point;
        for (int first = 0; first < table.length; first += VALUES) {
            image ^= table[first + ((int) rest & (VALUES - 1))];
            rest >>>= Byte.SIZE;
        }
        return image;
    }
}
