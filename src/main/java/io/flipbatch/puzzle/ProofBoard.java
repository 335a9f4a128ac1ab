package io.flipbatch.puzzle;

import io.flipbatch.algebra.UnsolvabilityProof;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Checks the proofs of unsolvability that {@link Instance#proof} returns.
 *
 * <p>A proof gives each cell a weight. It claims that, for every move, the weights of the changed cells add up to a
 * multiple of the number of colours. This class extends {@link Board} only to find out which cells a move changes. When
 * a move asks to change a cell, the class adds the weight of that cell to a total instead.
 */
final class ProofBoard extends Board {
    /**
     * Prefix sums of the numbers (weights) that the proof assigns to the cells, modulo the number of colours. With 2
     * colours, the weights 1, 0, 1 give 0, 1, 1, 0.
     */
    private final byte[] weightBefore;

    private final int colours;

    /**
     * How much the moves so far have changed the board's checksum: the sum of each cell's colour times its weight,
     * modulo the number of colours. A proof of unsolvability claims that no move changes this checksum, so any value
     * except 0 shows that the proof is wrong.
     */
    private int sumChange;

    private ProofBoard(Board start, IntUnaryOperator weight) {
        super(start.size(), start.symbols(), start::state);
        colours = start.symbols().length();
        weightBefore = new byte[start.size().cells() + 1];
        for (int cell = 0; cell < start.size().cells(); cell++) {
            int cellWeight = start.state(cell) == HOLE ? 0 : weight.applyAsInt(cell);
            weightBefore[cell + 1] = (byte) ((weightBefore[cell] + cellWeight) % colours);
        }
    }

    /**
     * Checks a proof that the instance has no solution, and returns the proof as text, such as {@code 101/010}. Each
     * digit is the weight of one cell.
     *
     * <p>The weights define a checksum: the sum of each cell's colour times its weight, modulo the number of colours.
     * The proof is valid if no move changes the checksum, and the start and the goal have different checksums.
     *
     * @throws IllegalStateException if the proof is not valid
     */
    static String verified(Instance instance, UnsolvabilityProof proof) {
        Board start = instance.start();
        long[] weights = proof.weights();
        Modulus modulus = Modulus.of(start.symbols().length());
        ProofBoard board = new ProofBoard(start, cell -> modulus.get(weights, cell));
        for (int number = 0; board.sumChange == 0 && number < instance.puzzle().moveCount(start.size()); number++) {
            Move move = instance.moveAt(number);
            if (move != null) {
                move.playOn(board);
            }
        }
        Board target = instance.target();
        IntStream goalSums = target != null
                ? IntStream.of(board.weightedSum(target::state))
                : Arrays.stream(instance.puzzle().goalColours()).map(colour -> board.weightedSum(cell -> colour));
        int startSum = board.weightedSum(start::state);
        if (board.sumChange != 0 || goalSums.anyMatch(goalSum -> goalSum == startSum)) {
            throw new IllegalStateException("a proof of size " + start.size() + " failed its check");
        }
        String digits = new Board(start.size(), "012345678", cell -> board.weight(cell, cell + 1)).toString();
        return String.join("/", new Setup(start.size(), digits, "").startRows());
    }

    private int weight(int from, int to) {
        return Math.floorMod(weightBefore[to] - weightBefore[from], colours);
    }

    private int weightedSum(IntUnaryOperator colour) {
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
        sumChange = (sumChange + weight(from, to)) % colours;
    }
}
