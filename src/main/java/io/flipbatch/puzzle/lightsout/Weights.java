package io.flipbatch.puzzle.lightsout;

/**
 * The weight of one half of a board at every point: its tapped cells less its untapped ones. Fewer taps mean less
 * weight. Cells that no quiet pattern taps are left out, which centres the weights of both halves on zero.
 */
final class Weights {
    private final int[] even;
    private final int[] odd;
    private final int evenRank;

    /** Takes over two tables that hold, for each signature of a class, the weight of the cells that have it. */
    Weights(int[] even, int[] odd) {
        this.even = transform(even);
        this.odd = transform(odd);
        evenRank = Integer.numberOfTrailingZeros(even.length);
    }

    /**
     * The Walsh-Hadamard transform. A pattern negates a cell's weight if it shares an odd number of bits with the
     * cell's signature, which is just the sign that the transform gives that pair.
     */
    private static int[] transform(int[] table) {
        table[0] = 0;
        for (int stride = 1; stride < table.length; stride *= 2) {
            for (int block = 0; block < table.length; block += 2 * stride) {
                for (int i = block; i < block + stride; i++) {
                    int kept = table[i];
                    int negated = table[i + stride];
                    table[i] = kept + negated;
                    table[i + stride] = kept - negated;
                }
            }
        }
        return table;
    }

    int even(int choice) {
        return even[choice];
    }

    int odd(int choice) {
        return odd[choice];
    }

    int at(long point) {
        return even[(int) point & (even.length - 1)] + odd[(int) (point >>> evenRank)];
    }

    int[] evenChoicesLightestFirst() {
        return lightestFirst(even);
    }

    int[] oddChoicesLightestFirst() {
        return lightestFirst(odd);
    }

    /** A counting sort of the table's indexes by their weights. */
    private static int[] lightestFirst(int[] table) {
        int least = 0;
        int most = 0;
        for (int weight : table) {
            least = Math.min(least, weight);
            most = Math.max(most, weight);
        }
        int[] next = new int[most - least + 2];
        for (int weight : table) {
            next[weight - least + 1]++;
        }
        for (int i = 1; i < next.length; i++) {
            next[i] += next[i - 1];
        }
        int[] order = new int[table.length];
        for (int choice = 0; choice < table.length; choice++) {
            order[next[table[choice] - least]++] = choice;
        }
        return order;
    }
}
