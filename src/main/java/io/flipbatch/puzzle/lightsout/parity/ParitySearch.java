package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.bits.Bits;
import io.flipbatch.memory.MemoryBudget;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest presses for a classic Lights Out board that has too many solutions to try. For a board with n
 * solutions, this meet-in-the-middle search usually takes a small multiple of √n steps. An instance serves all boards
 * of one size, and is thread-safe. {@link ParityProof} searches one board.
 *
 * <p>Colour the board like a chessboard, and suppose that the best solution so far has 100 presses. Any better solution
 * has fewer than 50 presses on the black cells, or fewer than 50 on the white cells. The presses on one colour
 * determine the whole solution, so each colour can be searched by itself.
 *
 * <p>The cells of one colour are split again, into even rows and odd rows. Each of these quarters of the board can be
 * pressed in only about √n ways. The search combines a way for the even rows with a way for the odd rows, but only if
 * the two have fewer than 50 presses together. Such pairs are rare.
 *
 * <p>In the code, {@code half} is a chessboard colour, and {@code choice} is the number of one way to press a quarter.
 * A {@code weight} is the pressed cells minus the unpressed cells, so a lower weight means fewer presses.
 */
public final class ParitySearch {
    /**
     * Boards with at most 2^24 solutions get a simpler search, which sorts all partial solutions by their number of
     * presses. For such short lists, that is faster than picking out only the best entries.
     */
    private static final int MAX_NULLITY_TO_SORT = 24;

    /**
     * For a board with at most 2^39 solutions, the search always computes its press counts in advance and keeps them in
     * tables. The tables take at most 12 MiB, and a look-up is faster than counting.
     */
    private static final int MAX_NULLITY_FOR_SMALL_TABLES = 39;

    /**
     * For a board with more than 2^44 solutions, the search never keeps its press counts in tables. At this limit, the
     * tables already take up to 72 MiB.
     */
    private static final int MAX_NULLITY_FOR_TABLES = 44;

    /**
     * The largest board, in cells, on which counting a candidate's presses is faster than looking the count up in a
     * large table. This limit helps to decide whether such tables are built.
     */
    private static final int MAX_CELLS_TO_COUNT = 4500;

    /** Counting the presses on this many cells (eight words) is charged as one step of the user's effort limit. */
    private static final int CELLS_PER_STEP = 512;

    /**
     * A factor for estimating the cost of the search. The search combines partial solutions, each of which covers a
     * quarter of the cells. If there are 1,000 partial solutions for each quarter, the search is expected to check
     * about 4,000 complete solutions. Few boards need more.
     */
    private static final int PAIRS_PER_CHOICE = 4;

    private final int cells;
    private final int nullity;
    private final boolean streamed;
    private final int listLength;
    private final ChessboardHalf[] halves;

    /**
     * Two tables that convert between the two numbers that identify a solution, one table for each direction. If the
     * board is coloured like a chessboard, one number describes the presses on the black cells, and the other describes
     * the presses on the white cells.
     */
    private final LinearTable[] translations;

    /**
     * The total number of partial solutions that the search goes through, which is used to estimate its cost. The cells
     * are divided into four groups, and a partial solution is one way to press the cells of one group.
     */
    private final long totalChoices;

    /**
     * Prepares the search for boards of one size, in O(cells + columns · nullity). {@link #supports} must be true for
     * the size.
     *
     * @param quietTops the top rows of a basis of the quiet patterns, which are the sets of presses that change no
     *     light
     */
    public ParitySearch(Size.Grid size, List<Bits> quietTops) {
        this(size, quietTops, isStreamed(size, quietTops.size()), listLength(quietTops.size()));
    }

    ParitySearch(Size.Grid size, List<Bits> quietTops, boolean streamed, int listLength) {
        cells = size.cells();
        nullity = quietTops.size();
        this.streamed = streamed;
        this.listLength = listLength;
        halves = new ChessboardHalf[] {new ChessboardHalf(0, size, quietTops), new ChessboardHalf(1, size, quietTops)};
        translations = new LinearTable[] {halves[0].translationTo(halves[1]), halves[1].translationTo(halves[0])};
        totalChoices = Arrays.stream(halves)
                .mapToLong(half -> (1L << half.rank(0)) + (1L << half.rank(1)))
                .sum();
    }

    /**
     * Returns true if this search supports a board of this size that has 2^nullity solutions. For larger boards, its
     * tables would be too large, or its numbers would overflow.
     */
    public static boolean supports(Size.Grid size, int nullity) {
        return nullity <= MAX_NULLITY_FOR_TABLES || (nullity <= Long.SIZE && size.cells() <= StreamedWeights.MAX_CELLS);
    }

    /**
     * Returns true if press counts should be computed on demand ({@link StreamedWeights}) instead of being kept in
     * tables.
     */
    private static boolean isStreamed(Size.Grid size, int nullity) {
        return nullity > (size.cells() <= MAX_CELLS_TO_COUNT ? MAX_NULLITY_FOR_SMALL_TABLES : MAX_NULLITY_FOR_TABLES);
    }

    /**
     * Returns how many partial solutions the search keeps in each of its lists of the most promising ones. The length
     * affects only the speed. If the board has few solutions, the lists hold every partial solution. Otherwise they
     * hold about the square root of that number, which is usually more than the search needs.
     */
    private static int listLength(int nullity) {
        return 1 << (nullity <= MAX_NULLITY_TO_SORT ? nullity / 2 + 1 : (nullity + 3) / 4);
    }

    /** Returns a number of search steps that is enough for nearly every board of this size. */
    public double usualSteps() {
        return (double) totalChoices * (2 + PAIRS_PER_CHOICE * stepsPerPair() / 4.0);
    }

    /**
     * Finds a shortest solution, and returns the top row of its difference (XOR) from {@code solution}. The top row
     * determines the other rows. Returns null if the search needs more than {@code effort} steps.
     *
     * <p>The usual cost is {@link #usualSteps}. The work runs on all threads of the caller's fork-join pool.
     *
     * @param solution any solution of the board, with one bit for each cell
     */
    @Nullable
    public Bits findMinimum(Bits solution, long effort, DoubleConsumer progress) {
        // Give up at once if the step limit is clearly too low. A search usually looks twice at each of its
        // totalChoices partial solutions, and each look is one step.
        if (2 * totalChoices > effort) {
            return null;
        }
        return MemoryBudget.<@Nullable Bits>withReserved(bytes(), () -> {
            try {
                return new ParityProof(this, List.of(weigh(0, solution), weigh(1, solution)), effort, progress).run();
            } catch (ParallelScans.OutOfSteps e) {
                return null;
            }
        });
    }

    private List<QuarterWeights> weigh(int half, Bits solution) {
        return streamed ? StreamedWeights.of(halves[half], solution) : TabulatedWeights.of(halves[half], solution);
    }

    /**
     * Returns the bytes of memory needed to search one board. The search needs its tables of press counts, and room for
     * nine lists of {@code listLength} candidates. Six lists are sorted results, the buffer for sorting counts as two,
     * and one list holds renumbered candidates.
     */
    private long bytes() {
        long weights = streamed
                ? 4 * PressCounter.bytes(nullity / 2 + 1, cells / 4)
                : (totalChoices + cells / 2) * Integer.BYTES;
        return weights + 9L * listLength * Long.BYTES;
    }

    ChessboardHalf half(int half) {
        return halves[half];
    }

    int listLength() {
        return listLength;
    }

    /** Returns the steps that are charged for counting the presses of one candidate solution. */
    int stepsPerPair() {
        return streamed ? 1 + cells / 4 / CELLS_PER_STEP : 1;
    }

    /**
     * Converts a number that describes a solution's presses on the black cells into the number that describes its
     * presses on the white cells, or the other way round. (The board is coloured like a chessboard.) The search needs
     * both numbers to count all the presses. Takes O(bits of the number).
     *
     * @param half the colour to convert from, 0 or 1
     * @param quarter which bit field of the number is given: 0 for the even rows, or 1 for the odd rows
     * @param choice the value of that field. The other field is taken as zero
     */
    long translate(int half, int quarter, long choice) {
        return translations[half].apply(halves[half].point(quarter, choice));
    }
}
