package io.flipbatch.puzzle.lightsout.parity;

import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.EVEN;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.ODD;

import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.bits.Bits;
import io.flipbatch.memory.MemoryBudget;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shortest solution of a classic Lights Out board without comparing all its solutions one by one. A solvable
 * 39×39 board, for example, has 2^32 solutions. With n solutions, this meet-in-the-middle search usually takes a small
 * multiple of √n steps. {@code package-info.java} in this directory has a worked example.
 *
 * <p>An instance holds what all boards of one size share, and is thread-safe. {@link BoardSearch} searches one board.
 */
public final class ParitySearch {
    /**
     * For a board with at most 2^24 solutions, the search sorts its lists of partial solutions in full. Each list
     * covers a quarter of the board, and has only about 2^12 entries. Sorting so few entries is faster than picking out
     * the best.
     */
    private static final int MAX_NULLITY_TO_SORT = 24;

    /**
     * For a board with at most 2^39 solutions, the search always counts presses in advance and keeps the counts in
     * tables. The tables take at most 12 MiB, and a look-up is faster than counting.
     */
    private static final int MAX_NULLITY_FOR_SMALL_TABLES = 39;

    /**
     * For a board with more than 2^44 solutions, the search never keeps its press counts in tables. At this limit, the
     * tables already take up to 72 MiB.
     */
    private static final int MAX_NULLITY_FOR_TABLES = 44;

    /** On a board of up to this many cells, counting presses is faster than looking the count up in a large table. */
    private static final int MAX_CELLS_TO_COUNT = 4500;

    /** Counting the presses on this many cells (eight words) is charged as one step of the user's step limit. */
    private static final int CELLS_PER_STEP = 512;

    private final int cells;
    private final int nullity;
    private final int listLength;

    /**
     * True if the search saves memory by counting the presses of a partial solution whenever it needs the count. False
     * if it counts them all in advance, and stores the counts in tables.
     */
    private final boolean streamed;

    private final SolutionNumbering[] numberings;
    private final LinearTable[] translations;

    /**
     * The total length of the four lists that the search reads. Each list belongs to one quarter of the board, and has
     * an entry for each set of cells that a solution can press there. On a 39×39 board, the total is about 4 × 2^16.
     */
    private final long partialSolutions;

    /**
     * Prepares the search for boards of one size, in O(cells + columns · quietTops.size()). {@link #supports} must be
     * true for the size.
     *
     * @param quietTops a basis for the quiet patterns, which are the sets of presses that change no light. Each pattern
     *     is given by its top row, which determines its other rows
     */
    public ParitySearch(Size.Grid size, List<Bits> quietTops) {
        this(size, quietTops, isStreamed(size, quietTops.size()), listLength(quietTops.size()));
    }

    ParitySearch(Size.Grid size, List<Bits> quietTops, boolean streamed, int listLength) {
        cells = size.cells();
        nullity = quietTops.size();
        this.streamed = streamed;
        this.listLength = listLength;
        SolutionNumbering black = new SolutionNumbering(0, size, quietTops);
        SolutionNumbering white = new SolutionNumbering(1, size, quietTops);
        numberings = new SolutionNumbering[] {black, white};
        translations = new LinearTable[] {black.translationTo(white), white.translationTo(black)};
        partialSolutions = Arrays.stream(numberings)
                .mapToLong(numbering -> (1L << numbering.idBits(EVEN)) + (1L << numbering.idBits(ODD)))
                .sum();
    }

    /**
     * Returns true if the board is small enough for this search. On a larger board, the search would need too much
     * memory, or its arithmetic would overflow.
     *
     * @param nullity the base-2 logarithm of the number of solutions, such as 32 for a 39×39 board
     */
    public static boolean supports(Size.Grid size, int nullity) {
        return nullity <= MAX_NULLITY_FOR_TABLES || (nullity <= Long.SIZE && size.cells() <= StreamedQuarter.MAX_CELLS);
    }

    private static boolean isStreamed(Size.Grid size, int nullity) {
        return nullity > (size.cells() <= MAX_CELLS_TO_COUNT ? MAX_NULLITY_FOR_SMALL_TABLES : MAX_NULLITY_FOR_TABLES);
    }

    /**
     * Returns the length of a {@link Shortlist} for a board with 2^nullity solutions. The length affects only the speed
     * of the search. With 2^32 solutions it is 2^8, the fourth root, which is usually more than the search needs.
     */
    private static int listLength(int nullity) {
        return 1 << (nullity <= MAX_NULLITY_TO_SORT ? nullity / 2 + 1 : (nullity + 3) / 4);
    }

    /**
     * Returns a number of search steps that is enough for nearly every board of this size.
     *
     * <p>A typical search reads each partial solution (the presses in one quarter of the board) twice: once to find the
     * best few, and once to look for partners for those few. It also tries about as many pairs as there are partial
     * solutions.
     */
    public double usualSteps() {
        return (double) partialSolutions * (2 + stepsPerPair());
    }

    /**
     * Finds out how to change the given solution into a shortest solution. The usual cost is {@link #usualSteps}. The
     * work runs on all threads of the caller's fork-join pool.
     *
     * @param solution any solution of the board, with one bit for each cell
     * @return the top-row cells in which the two solutions differ, or null if the search needs more than {@code effort}
     *     steps. The caller can work out the differences in the other rows from the top row
     */
    public @Nullable Bits findMinimum(Bits solution, long effort, DoubleConsumer progress) {
        // Give up at once if the step limit is clearly too low. A search usually reads every partial solution twice,
        // and each read costs one step.
        if (2 * partialSolutions > effort) {
            return null;
        }
        return MemoryBudget.<@Nullable Bits>withReserved(bytes(), () -> {
            Quarter[][] quarters = {quarters(numberings[0], solution), quarters(numberings[1], solution)};
            try {
                return new BoardSearch(this, quarters, effort, progress).run();
            } catch (ParallelScans.OutOfSteps e) {
                return null;
            }
        });
    }

    private Quarter[] quarters(SolutionNumbering numbering, Bits solution) {
        return streamed ? StreamedQuarter.of(numbering, solution) : TabulatedQuarter.of(numbering, solution);
    }

    /**
     * Returns the bytes of memory needed to search one board. Besides its tables, the search needs room for nine lists:
     * six sorted lists, a sorting buffer of double length, and one temporary list.
     */
    private long bytes() {
        long tables = streamed
                ? 4 * PressCounter.bytes(nullity / 2 + 1, cells / 4)
                : (partialSolutions + cells / 2) * Integer.BYTES;
        return tables + 9L * listLength * Long.BYTES;
    }

    SolutionNumbering numbering(int colour) {
        return numberings[colour];
    }

    int listLength() {
        return listLength;
    }

    /**
     * Returns the cost of trying one pair of partial solutions, in steps. The user limits the total steps of a search
     * with {@code --effort}.
     */
    int stepsPerPair() {
        return streamed ? 1 + cells / 4 / CELLS_PER_STEP : 1;
    }

    /**
     * Works out the presses on the white cells of a chessboard from the presses on the black cells, or the other way
     * round. The argument {@code id} describes only the even rows or only the odd rows. XOR the results for both kinds
     * of row to get a number that the other colour's {@link SolutionNumbering} can decode.
     */
    long translate(int colour, int rowParity, long id) {
        return translations[colour].apply(numberings[colour].number(rowParity, id));
    }
}
