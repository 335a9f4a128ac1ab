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
 * Finds the fewest presses for a classic Lights Out board that has too many solutions to try. For a board with n
 * solutions, this meet-in-the-middle search usually takes a small multiple of √n steps. The package's comment explains
 * the method with an example.
 *
 * <p>An instance holds what all boards of one size share, and is thread-safe. {@link BoardSearch} searches one board.
 */
public final class ParitySearch {
    /**
     * For a board with at most 2^24 solutions, the search sorts all its candidates by their presses. For such short
     * lists, that is faster than picking out only the best candidates.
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

    /** True if presses are counted on demand, and false if all the counts are stored in tables. */
    private final boolean streamed;

    private final SolutionNumbering[] numberings;
    private final LinearTable[] translations;

    /** The number of ways in which solutions can press a quarter of the board, added up over the four quarters. */
    private final long partialSolutions;

    /**
     * Prepares the search for boards of one size, in O(cells + columns · quietTops.size()). {@link #supports} must be
     * true for the size.
     *
     * @param quietTops the top rows of a basis of the sets of presses that change no light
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
     * Returns true if this search supports a board of this size that has 2^nullity solutions. For larger boards, its
     * tables would be too large, or its numbers would overflow.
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
     * Returns a number of search steps that is enough for nearly every board of this size. A typical search looks twice
     * at each way to press a quarter of the board, and tries about one whole solution for each way.
     */
    public double usualSteps() {
        return (double) partialSolutions * (2 + stepsPerPair());
    }

    /**
     * Finds a shortest solution, and returns the top row of its difference (XOR) from {@code solution}. The top row
     * determines the other rows. Returns null if the search needs more than {@code effort} steps.
     *
     * <p>The usual cost is {@link #usualSteps}. The work runs on all threads of the caller's fork-join pool.
     *
     * @param solution any solution of the board, with one bit for each cell
     */
    public @Nullable Bits findMinimum(Bits solution, long effort, DoubleConsumer progress) {
        // Give up at once if the step limit is clearly too low. A search usually looks twice at each way to press a
        // quarter of the board, and each look is one step.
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

    /** Returns the steps that are charged for counting the presses of one candidate solution. */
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
