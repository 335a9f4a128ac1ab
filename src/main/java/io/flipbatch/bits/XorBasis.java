package io.flipbatch.bits;

import java.util.Arrays;

/** A growing basis of vectors of up to 64 bits over GF(2), which expresses other vectors in terms of its own. */
public final class XorBasis {
    private final long[] byTopBit = new long[Long.SIZE];
    private final long[] coordinatesByTopBit = new long[Long.SIZE];
    private final long[] vectors = new long[Long.SIZE];
    private int rank;

    /** Takes {@code vector} as the next basis vector, unless it is a sum of earlier ones. */
    public void add(long vector) {
        long rest = vector;
        long coordinates = 1L << rank;
        while (rest != 0) {
            int top = topBit(rest);
            if (byTopBit[top] == 0) {
                byTopBit[top] = rest;
                coordinatesByTopBit[top] = coordinates;
                vectors[rank++] = vector;
                return;
            }
            rest ^= byTopBit[top];
            coordinates ^= coordinatesByTopBit[top];
        }
    }

    public int rank() {
        return rank;
    }

    /** The basis vectors, in the order in which they were added. */
    public long[] vectors() {
        return Arrays.copyOf(vectors, rank);
    }

    /** The basis vectors that add up to {@code vector}: bit {@code i} stands for vector number {@code i}. */
    public long coordinates(long vector) {
        long rest = vector;
        long coordinates = 0;
        while (rest != 0) {
            int top = topBit(rest);
            if (byTopBit[top] == 0) {
                throw new IllegalArgumentException("not in the span: " + Long.toHexString(vector));
            }
            rest ^= byTopBit[top];
            coordinates ^= coordinatesByTopBit[top];
        }
        return coordinates;
    }

    private static int topBit(long vector) {
        return 63 - Long.numberOfLeadingZeros(vector);
    }
}
