package io.flipbatch.bits;

/**
 * Builds a row of {@link Bits} by appending up to 64 bits at a time. Parsers and solvers use it to assemble a board row
 * by row. The capacity is fixed in advance.
 */
public final class BitsBuilder {
    private long[] words;
    private int length;

    public BitsBuilder(int capacity) {
        words = new long[Bits.wordsFor(capacity)];
    }

    /**
     * Appends the lowest {@code count} bits of {@code value}, for a count from 1 to 64. All higher bits of the value
     * must be zero.
     */
    public void append(long value, int count) {
        int index = length >>> 6;
        int used = length & 63;
        words[index] |= value << used;
        if (used + count > Long.SIZE) {
            words[index + 1] = value >>> -used;
        }
        length += count;
    }

    /**
     * Returns the builder's own array, without copying it. The array covers the whole capacity, even if fewer bits were
     * appended.
     */
    public long[] words() {
        return words;
    }

    public Bits build() {
        return Bits.wrap(words, length);
    }
}
