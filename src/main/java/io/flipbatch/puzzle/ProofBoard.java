package io.flipbatch.puzzle;

import io.flipbatch.algebra.UnsolvabilityProof;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Holds an obstruction's weights to the plain rules. As moves are played on it, it keeps only its weighted sum. */
final class ProofBoard extends Board {
    /** The sum of the weights before each cell, modulo the colours. */
    private final byte[] before;

    private final int colours;
    private int sum;

    private ProofBoard(Board start, IntUnaryOperator weight) {
        super(start.size(), start.symbols(), start::state);
        colours = start.symbols().length();
        before = new byte[start.size().cells() + 1];
        for (int cell = 0; cell < start.size().cells(); cell++) {
            before[cell + 1] =
                    (byte) ((before[cell] + (start.state(cell) == HOLE ? 0 : weight.applyAsInt(cell))) % colours);
        }
    }

    /**
     * A digit for each cell, with a slash between a grid's rows.
     *
     * @throws IllegalStateException if a move changes the weighted sum, or a goal has that of the start
     */
    static String verified(Instance instance, UnsolvabilityProof obstruction) {
        Board start = instance.start();
        long[] weights = obstruction.weights();
        Modulus modulus = Modulus.of(start.symbols().length());
        ProofBoard board = new ProofBoard(start, cell -> modulus.get(weights, cell));
        for (int number = 0; board.sum == 0 && number < instance.puzzle().moveCount(start.size()); number++) {
            Move move = instance.moveAt(number);
            if (move != null) {
                move.playOn(board);
            }
        }
        Board target = instance.target();
        IntStream goals = target != null
                ? IntStream.of(board.weigh(target::state))
                : Arrays.stream(instance.puzzle().goalColours()).map(colour -> board.weigh(cell -> colour));
        int ofStart = board.weigh(start::state);
        if (board.sum != 0 || goals.anyMatch(ofGoal -> ofGoal == ofStart)) {
            throw new IllegalStateException("a proof of size " + start.size() + " failed its check");
        }
        String digits = new Board(start.size(), "012345678", cell -> board.weight(cell, cell + 1)).toString();
        return String.join("/", new Setup(start.size(), digits, "").startRows());
    }

    private int weight(int from, int to) {
        return Math.floorMod(before[to] - before[from], colours);
    }

    private int weigh(IntUnaryOperator colour) {
        return Math.floorMod(
                IntStream.range(0, size().cells())
                        .map(cell -> weight(cell, cell + 1) * colour.applyAsInt(cell))
                        .sum(),
                colours);
    }

    @Override
    public void advance(int cell) {
        advance(cell, cell + 1);
    }

    @Override
    public void advance(int from, int to) {
        sum = (sum + weight(from, to)) % colours;
    }
}
