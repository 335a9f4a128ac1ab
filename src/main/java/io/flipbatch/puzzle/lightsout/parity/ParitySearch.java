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
 * <p>Create one {@code ParitySearch} for a board size, and reuse it for every board of that size. It is thread-safe.
 * {@link BoardSearch} does the work for a single board.
 */
public final class ParitySearch {
    /**
     * On a board with at most 2^24 solutions, the search sorts all its candidates by their number of presses. Each list
     * then has only about 2^12 entries, so sorting is faster than picking out the best entries.
     */
    private static final int MAX_NULLITY_TO_SORT = 24;

    /**
     * On a board with at most 2^39 solutions, the search always stores its press counts in tables. The tables take at
     * most 12 MiB, and a look-up is faster than counting again.
     */
    private static final int MAX_NULLITY_FOR_SMALL_TABLES = 39;

    /**
     * On a board with more than 2^44 solutions, the search never stores its press counts in tables, because they would
     * be too large. With 2^44 solutions, they already take up to 72 MiB.
     */
    private static final int MAX_NULLITY_FOR_TABLES = 44;

    /** On a board of up to this many cells, counting presses is faster than looking the count up in a large table. */
    private static final int MAX_CELLS_TO_COUNT = 4500;

    /** How many cells the search can check for presses in one step. The user limits the steps with {@code --effort}. */
    private static final int CELLS_PER_STEP = 512;

    private final int cells;
    private final int nullity;
    private final int listLength;

    /**
     * True if the search counts presses on demand, to save memory. False if it computes all the counts in advance and
     * stores them in tables.
     */
    private final boolean streamed;

    private final SolutionNumbering[] numberings;
    private final LinearTable[] translations;

    /**
     * The total number of partial solutions. The search splits the cells into four quarters, and a partial solution is
     * one possible set of presses in one quarter. A 39×39 board has about 2^16 for each quarter.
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
     * Returns the capacity of a {@link Shortlist} for a board with 2^nullity solutions. For large searches, the fourth
     * root of the number of solutions is usually plenty: 2^32 solutions give 2^8 = 256 entries. The capacity affects
     * only the speed. The search finds a shortest solution with any capacity.
     */
    private static int listLength(int nullity) {
        return 1 << (nullity <= MAX_NULLITY_TO_SORT ? nullity / 2 + 1 : (nullity + 3) / 4);
    }

    /**
     * Estimates the cost of a search, in the units of {@code --effort}. This much effort is enough for nearly every
     * board of this size.
     */
    public double usualSteps() {
        double stepsToReadListsTwice = 2.0 * partialSolutions;
        double usualPairsTried = partialSolutions;
        return stepsToReadListsTwice + usualPairsTried * stepsPerPair();
    }

    /**
     * Finds out how to turn a known solution into a shortest solution. The usual cost is {@link #usualSteps}. The work
     * runs on all threads of the caller's fork-join pool.
     *
     * <p>The result covers only the top row, because in Lights Out the top row forces all the other presses. XOR the
     * result with the top row of {@code solution} to get the top row of a shortest solution.
     *
     * @param solution any solution of the board, with one bit for each cell
     * @return one bit for each column, or null if the search needs more than {@code effort} steps
     */
    public @Nullable Bits findMinimum(Bits solution, long effort, DoubleConsumer progress) {
        // `effort` is the most steps that the user allows. A search usually reads every partial solution at least
        // twice, so do not start if even that would take too many steps.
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

    /** Returns how many bytes of memory the search of one board needs. */
    private long bytes() {
        long tables = streamed
                ? 4 * PressCounter.bytes(nullity / 2 + 1, cells / 4)
                : (partialSolutions + cells / 2) * Integer.BYTES;
        long listBytes = (long) listLength * Long.BYTES;
        long shortlists = 6 * listBytes;
        long sortingBuffer = 2 * listBytes;
        long temporaryList = listBytes;
        return tables + shortlists + sortingBuffer + temporaryList;
    }

    SolutionNumbering numbering(int colour) {
        return numberings[colour];
    }

    int listLength() {
        return listLength;
    }

    /**
     * Returns how many steps of {@code --effort} it costs to try one solution, which the search builds from a pair of
     * halves. The cost is 1 if the press counts were computed in advance. If not, the cost grows with the board.
     */
    int stepsPerPair() {
        return streamed ? 1 + cells / 4 / CELLS_PER_STEP : 1;
    }

    /**
     * Converts a solution from the {@link SolutionNumbering} of one chessboard colour to the numbering of the other
     * colour. The search needs this step to count the presses on the white cells after it has chosen the presses on the
     * black cells, and vice versa.
     *
     * <p>Each call converts half of a solution: the even rows or the odd rows. XOR the two results to get the whole, as
     * in {@code translate(0, EVEN, evenId) ^ translate(0, ODD, oddId)}.
     *
     * @param colour the numbering to convert from: 0 for black or 1 for white
     */
    long translate(int colour, int rowParity, long id) {
        return translations[colour].apply(numberings[colour].number(rowParity, id));
    }
}
