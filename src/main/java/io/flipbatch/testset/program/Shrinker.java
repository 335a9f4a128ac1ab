package io.flipbatch.testset.program;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.cases.RandomCases;
import io.flipbatch.problem.format.Case;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Makes an input on which a user's program fails as small as possible, for {@link CounterexampleSearch}. An input
 * consists of one or more cases, each of which is one board to solve.
 *
 * <p>The shrinker tries fewer cases, smaller boards, simpler moves, and finally fewer lit cells. It keeps each change
 * after which the program still fails. {@link Trials#failure} always holds the input that is being shrunk.
 */
final class Shrinker {
    /** Shrinking stops after this time, because the user is waiting and every attempt runs the program again. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(90);

    /**
     * If a size has at most this many possible boards, all of them are tried. For example, 10 on/off cells give exactly
     * 1024 boards. This applies only to an input with a single board.
     */
    private static final int MOST_EXHAUSTIVE_CASES = 1024;

    /** How many random boards are tried for a small size that has too many boards to try them all. */
    private static final int DRAWS_PER_SMALL_SIZE = 24;

    /** How many boards of each small size are tried at the very start, in the hope of a quick success. */
    private static final int FIRST_DRAWS_PER_SMALL_SIZE = 2;

    /**
     * Only the first few boards of an input are made smaller, because shrinking one board takes many runs of the user's
     * program.
     */
    private static final int MOST_CASES_SHRUNK = 4;

    private final Trials trials;
    private final RandomCases randomCases;
    private final SimplerBoards simpler;
    private final long deadline = System.nanoTime() + TIME_LIMIT.toNanos();

    Shrinker(Trials trials, SimplerBoards simpler) {
        this.trials = trials;
        this.simpler = simpler;
        randomCases = simpler.randomCases();
    }

    /**
     * Shrinks the input, and leaves the smallest failing input in {@link Trials#failure}. Returns false on time-out.
     */
    boolean shrink() throws IOException, Refusal {
        // Small inputs run quickly even in a slow program, so they are tried before the large input is cut down.
        trials.anyFails(smallCases(cells(input()), size -> FIRST_DRAWS_PER_SMALL_SIZE)
                .takeWhile(any -> hasTime())
                .map(randomCases::inputOf));
        if (input().size() > MOST_CASES_SHRUNK) {
            // Try an input with the same number of boards, all of the smallest size. This helps if the bug depends only
            // on how many boards the input has.
            Setup plain = randomCases.boards(randomCases.bounds().smallest()).solvable(randomCases.random());
            trials.fails(Collections.nCopies(input().size(), plain));
        }
        dropCases();
        // An input may hold several boards, and shrinking one board can allow another to shrink. So repeat until
        // nothing gets smaller.
        boolean mayShrinkFurther = true;
        while (mayShrinkFurther) {
            long before = cells(input());
            boolean movesChanged = false;
            for (int index = 0; index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
                movesChanged |= shrinkBoard(index);
            }
            mayShrinkFurther = movesChanged || (cells(input()) < before && input().size() > 1);
        }
        if (cells(input()) <= SimplerBoards.READABLE_CELLS) {
            for (int index = 0; index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
                turnCellsOff(index);
            }
        }
        return hasTime();
    }

    /**
     * Makes one board of the input smaller. If the input also defines what a move does, this method then tries simpler
     * rules, such as "a move flips 2 cells" instead of "a move flips 8 cells". Returns whether this second step changed
     * the input.
     */
    private boolean shrinkBoard(int index) throws IOException, Refusal {
        cutDown(index, false);
        if (randomCases.bounds().isRectangle()) {
            cutDown(index, true);
        }
        int cells = input().get(index).size().cells();
        anyFails(index, any -> smallCases(cells, this::boardsToTry));
        return repeatWhileFailing(index, simpler::withSimplerMoves);
    }

    private int boardsToTry(Size size) {
        boolean mayTryAll = input().size() == 1 && randomCases.hasFewCases(size, MOST_EXHAUSTIVE_CASES);
        return mayTryAll ? MOST_EXHAUSTIVE_CASES : DRAWS_PER_SMALL_SIZE;
    }

    private List<Setup> input() {
        return Case.setups(trials.failure().cases());
    }

    /** Returns the number of cells in all the boards of an input. */
    static long cells(List<Setup> input) {
        return input.stream().mapToLong(setup -> setup.size().cells()).sum();
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }

    /**
     * Tries replacements for the board at {@code index} in the failing input. Returns true as soon as the user's
     * program fails with one of the replacements.
     *
     * @param candidates a function that takes the current board, and returns its replacements
     */
    private boolean anyFails(int index, Function<Setup, Stream<Setup>> candidates) throws IOException, Refusal {
        List<Setup> input = input();
        Stream<Setup> boards = candidates.apply(input.get(index)).takeWhile(any -> hasTime());
        return trials.anyFails(boards.map(board -> {
            List<Setup> changed = new ArrayList<>(input);
            changed.set(index, board);
            return changed;
        }));
    }

    /**
     * Simplifies the board at {@code index} step by step. Each step asks {@code candidates} for simpler boards, and
     * keeps the first on which the user's program still fails. Returns whether any step succeeded.
     */
    private boolean repeatWhileFailing(int index, Function<Setup, Stream<Setup>> candidates)
            throws IOException, Refusal {
        boolean changed = false;
        while (anyFails(index, candidates)) {
            changed = true;
        }
        return changed;
    }

    /**
     * Removes the boards that are not needed to make the program fail. With 16 boards, this method tries removing 8 at
     * a time, then 4, 2 and 1. The number of unsuccessful attempts is limited, because each attempt runs the program.
     */
    private void dropCases() throws IOException, Refusal {
        for (int chunk = (input().size() + 1) / 2; chunk >= 1; chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
            int keptChunks = 0;
            while (keptChunks < 2 * MOST_CASES_SHRUNK && keptChunks * chunk < input().size() && hasTime()) {
                int from = keptChunks * chunk;
                List<Setup> fewer = new ArrayList<>(input());
                fewer.subList(from, Math.min(fewer.size(), from + chunk)).clear();
                if (!trials.fails(fewer)) {
                    keptChunks++;
                }
            }
        }
    }

    /** Removes rows or columns from one board while the program still fails. It removes many at first, then fewer. */
    private void cutDown(int index, boolean cutsRows) throws IOException, Refusal {
        Size size = input().get(index).size();
        for (int step = Integer.highestOneBit(cutsRows ? size.rows() : size.columns()); step >= 1; step /= 2) {
            int cut = step;
            repeatWhileFailing(index, setup -> simpler.cutDown(setup, cutsRows, cut));
        }
    }

    /** Returns small boards with fewer than {@code failingCells} cells, and at most {@code most} of each size. */
    private Stream<Setup> smallCases(long failingCells, ToIntFunction<Size> most) {
        return randomCases
                .smallSizes()
                .filter(size -> size.cells() < failingCells)
                .flatMap(size -> randomCases.upTo(most.applyAsInt(size), size));
    }

    /**
     * Turns off as many lit cells of one board as possible, while the user's program still fails. It tries long runs of
     * cells first, and finally one cell at a time.
     */
    private void turnCellsOff(int index) throws IOException, Refusal {
        int cells = input().get(index).size().cells();
        for (int chunk = cells; chunk >= 1; chunk /= 2) {
            for (int from = 0; from < cells; from += chunk) {
                int start = from;
                int end = Math.min(cells, from + chunk);
                anyFails(index, setup -> simpler.withCellsOff(setup, start, end));
            }
        }
    }
}
