package io.flipbatch.bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** A square linear map over GF(2), factored once so that each preimage costs one matrix product. */
public final class LinearSystem {
    private final int size;
    /** {@code inverse[w][j]} is word {@code w} of what bit {@code j} of an image adds to its preimage. */
    private final long[][] inverse;

    private final List<Bits> kernel = new ArrayList<>();

    /** Factors the map that sends unit vector {@code j} to {@code images.get(j)}, in O(n³/64). */
    public LinearSystem(List<Bits> images) {
        size = images.size();
        int words = Bits.wordsFor(size);
        // A row is an image followed by its preimage. Adding rows keeps that true.
        long[][] rows = new long[size][];
        for (int j = 0; j < size; j++) {
            rows[j] = Arrays.copyOf(images.get(j).toWords(), 2 * words);
            rows[j][words + (j >>> 6)] = 1L << j;
        }
        int[] pivots = reduce(rows, words);
        inverse = new long[words][size];
        for (int j = 0; j < size; j++) {
            if (pivots[j] < 0) {
                kernel.add(Bits.wrap(Arrays.copyOfRange(rows[j], words, 2 * words), size));
            } else {
                for (int w = 0; w < words; w++) {
                    inverse[w][pivots[j]] = rows[j][words + w];
                }
            }
        }
    }

    /** Gauss-Jordan elimination. Returns each row's pivot, a bit that no other image has, or -1 for a zero image. */
    private static int[] reduce(long[][] rows, int words) {
        int[] pivots = new int[rows.length];
        for (int j = 0; j < rows.length; j++) {
            long[] row = rows[j];
            int pivot = BitSet.valueOf(Arrays.copyOf(row, words)).nextSetBit(0);
            pivots[j] = pivot;
            for (int k = 0; pivot >= 0 && k < rows.length; k++) {
                if (k != j && ((rows[k][pivot >>> 6] >>> pivot) & 1) != 0) {
                    add(row, rows[k]);
                }
            }
        }
        return pivots;
    }

    private static void add(long[] row, long[] sum) {
        for (int w = 0; w < sum.length; w++) {
            sum[w] ^= row[w];
        }
    }

    /** A basis of the vectors that map to zero. */
    public List<Bits> kernel() {
        return Collections.unmodifiableList(kernel);
    }

    /** A vector that maps to {@code image}, if any does; otherwise an arbitrary one. */
    public Bits preimage(Bits image) {
        long[] words = new long[inverse.length];
        for (int w = 0; w < words.length; w++) {
            long[] terms = inverse[w];
            long sum = 0;
            for (int j = 0; j < terms.length; j++) {
                // Negating a bit gives a mask of all ones or none, which spares a branch that cannot be predicted.
                sum ^= terms[j] & -image.bit(j);
            }
            words[w] = sum;
        }
        return Bits.wrap(words, size);
    }
}
