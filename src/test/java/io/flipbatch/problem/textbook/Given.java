package io.flipbatch.problem.textbook;

import io.flipbatch.problem.format.Case;
import io.flipbatch.puzzle.DeclaredMoves;
import java.util.stream.IntStream;

/**
 * One case in the plain form that the programs of this package read. It includes the right answer, so that a wrong
 * program can return that answer wherever its mistake has no effect.
 *
 * @param n the number of columns
 * @param presses the number of presses of each cell in the answer key, as digits. It is empty if the key has none
 * @param k the window length, or 0 if the problem has no window
 * @param reach a bit mask of the lamps of each switch, if the case lists its switches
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
    static Given of(Case testCase) {
        return new Given(
                testCase.name(),
                testCase.size().columns(),
                testCase.setup().start(),
                testCase.setup().target(),
                testCase.answer(),
                testCase.presses(),
                testCase.setup().declaredMoves() instanceof DeclaredMoves.Width width ? width.k() : 0,
                testCase.setup().declaredMoves() instanceof DeclaredMoves.Listed list
                        ? IntStream.range(0, list.switches())
                                .mapToLong(number -> IntStream.of(list.lampsOf(number))
                                        .mapToLong(lamp -> 1L << lamp)
                                        .sum())
                                .toArray()
                        : new long[0],
                testCase.solutions().longValueExact());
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

    /** Returns a bit mask of the lit cells for each row of the start board. The first column is the lowest bit. */
    int[] litRows() {
        int[] rows = new int[rows()];
        for (int cell = 0; cell < start.length(); cell++) {
            rows[cell / n] |= ("1O".indexOf(start.charAt(cell)) < 0 ? 0 : 1) << (cell % n);
        }
        return rows;
    }

    /** Converts one bit mask for each row to a string with one digit for each cell. */
    String digits(int[] rows) {
        StringBuilder digits = new StringBuilder();
        IntStream.range(0, start.length()).forEach(cell -> digits.append((rows[cell / n] >> (cell % n)) & 1));
        return digits.toString();
    }
}
