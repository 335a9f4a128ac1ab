package io.flipbatch.bits;

/** Fills a row of bits of known length from its low end. */
public final class BitsBuilder {
    private long[] words;
    private int length;

    public BitsBuilder(int capacity) {
        words = new long[Bits.wordsFor(capacity)];
    }

    /** Appends {@code count} bits, 1 to 64. The higher bits of {@code value} must be zero. */
    public void append(long value, int count) {
        int index = length >>> 6;
        int used = length & 63;
        words[index] |= value << used;
        if (used + count > Long.SIZE) {
            words[index + 1] = value >>> -used;
        }
        length += count;
    }

    /** Hands over the words, as many as the capacity needs. */
    public long[] words() {
        return words;
    }

    public Bits build() {
        return Bits.wrap(words, length);
    }
}
