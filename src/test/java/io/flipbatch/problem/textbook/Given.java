package io.flipbatch.problem.textbook;

import io.flipbatch.problem.format.Case;
import io.flipbatch.puzzle.DeclaredMoves;
import java.util.stream.IntStream;

/**
 * A case as a wrong program sees it, with the right answer for the parts that it gets right.
 *
 * @param n the number of columns
 * @param presses the key's digit for each cell, if it shows presses
 * @param k the window's length, if there is one
 * @param reach a bit for each lamp of each switch, if the case lists them
 */
record Given(
        String name,
        int n,
        String start,
        String target,
        int answer,
        String presses,
        int k,
        long[] reach,
        long solutions) {
    static Given of(Case one) {
        return new Given(
                one.name(),
                one.size().columns(),
                one.setup().start(),
                one.setup().target(),
                one.answer(),
                one.presses(),
                one.setup().wires() instanceof DeclaredMoves.Width width ? width.k() : 0,
                one.setup().wires() instanceof DeclaredMoves.Listed list
                        ? IntStream.range(0, list.switches())
                                .mapToLong(number -> IntStream.of(list.reach(number))
                                        .mapToLong(lamp -> 1L << lamp)
                                        .sum())
                                .toArray()
                        : new long[0],
                one.solutions().longValueExact());
    }

    static Given row(int n, String start, String target) {
        return new Given("", n, start, target, 0, "", 0, new long[0], 0);
    }

    boolean isSolvable() {
        return answer >= 0;
    }

    int rows() {
        return start.length() / n;
    }

    /** A number for each row of the start, with a bit for each lit cell. The first column is the lowest bit. */
    int[] litRows() {
        int[] rows = new int[rows()];
        for (int cell = 0; cell < start.length(); cell++) {
            rows[cell / n] |= ("1O".indexOf(start.charAt(cell)) < 0 ? 0 : 1) << (cell % n);
        }
        return rows;
    }

    /** Rows of that kind as a digit for each cell. */
    String digits(int[] rows) {
        StringBuilder digits = new StringBuilder();
        IntStream.range(0, start.length()).forEach(cell -> digits.append((rows[cell / n] >> (cell % n)) & 1));
        return digits.toString();
    }
}
