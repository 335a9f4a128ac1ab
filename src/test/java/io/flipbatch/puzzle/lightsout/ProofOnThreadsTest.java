package io.flipbatch.puzzle.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Oracles;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Tests that the search for a minimum gives the same result on any number of threads. A 65×65 board is large enough for
 * its search to be divided among threads.
 */
@Tag("slow")
class ProofOnThreadsTest {
    private static final Instance BOARD =
            LightsOut.PUZZLE.read(new BoardGenerator(LightsOut.PUZZLE, new Size.Grid(65, 65)).solvable(new Random(1)));

    private static <T> T onThreads(int threads, Supplier<T> work) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return CompletableFuture.supplyAsync(work, pool).join();
        } finally {
            pool.shutdown();
        }
    }

    /** Returns the moves of the solution as text, or the outcome if this effort is too small to prove a minimum. */
    private static String result(long effort) {
        Outcome outcome = BOARD.solve(effort);
        return outcome instanceof Outcome.Solved solved
                ? solved.moves().stream().map(Move::notation).toList().toString()
                : outcome.toString();
    }

    @Test
    void movesAndFailuresAreTheSameOnAnyNumberOfThreads() {
        Supplier<List<String>> results = () -> LongStream.of(19, 21, 23, 25, 40)
                .mapToObj(millions -> result(millions * 1_000_000))
                .toList();
        List<String> onOneThread = onThreads(1, results);

        assertThat(onOneThread.get(0)).startsWith("unproven");
        assertThat(onOneThread.get(4)).startsWith("[r1c");
        assertThat(onThreads(5, results)).isEqualTo(onOneThread);
    }

    @Test
    void manyProofsInOneParallelStreamDoNotDeadlock() {
        int expected = Oracles.solved(BOARD);

        assertThat(onThreads(
                        8,
                        () -> IntStream.range(0, 12)
                                .parallel()
                                .mapToObj(i -> Oracles.solved(BOARD))
                                .toList()))
                .hasSize(12)
                .containsOnly(expected);
    }

    @Test
    void progressRisesOnTheCallingThread() {
        Thread caller = Thread.currentThread();
        List<Double> shares = new ArrayList<>();
        BOARD.solve(
                Instance.DEFAULT_EFFORT,
                share -> shares.add(Thread.currentThread().equals(caller) ? share : -1));

        assertThat(shares)
                .hasSizeGreaterThan(10)
                .isSorted()
                .allMatch(share -> share > 0)
                .endsWith(1.0);
    }
}
