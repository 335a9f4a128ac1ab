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
     * Up to this nullity, the search simply sorts all its candidates by their number of presses. Nullity 24 means 2^24
     * solutions, but only about 2^12 candidates in each list. For such short lists, sorting is faster than selecting.
     */
    private static final int MAX_NULLITY_TO_SORT = 24;

    /**
     * Up to this nullity (2^39 solutions), the search always counts presses in advance and keeps the counts in tables.
     * The tables take at most 12 MiB, and a look-up is faster than counting.
     */
    private static final int MAX_NULLITY_FOR_SMALL_TABLES = 39;

    /**
     * Above this nullity (2^44 solutions), tables of press counts would be too large, so the search counts presses as
     * it goes. At nullity 44, the tables already take up to 72 MiB.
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
     * Returns how many promising candidates the search keeps in each {@link Shortlist}. For example, a board with 2^32
     * solutions (nullity 32) gets lists of 256, which is usually plenty. The length affects only speed, not the
     * minimum.
     */
    private static int listLength(int nullity) {
        return 1 << (nullity <= MAX_NULLITY_TO_SORT ? nullity / 2 + 1 : (nullity + 3) / 4);
    }

    /** Returns a number of search steps that is enough for nearly every board of this size. */
    public double usualSteps() {
        // A typical search reads every partial solution twice, at one step per read. It also tries about as many pairs
        // as there are partial solutions.
        return (double) partialSolutions * (2 + stepsPerPair());
    }

    /**
     * Searches for a shortest solution, starting from any known solution. The usual cost is {@link #usualSteps}. The
     * work runs on all threads of the caller's fork-join pool.
     *
     * @param solution the known solution, with one bit for each cell
     * @return the top-row presses to toggle in {@code solution} to make it shortest, or null if the search needs more
     *     than {@code effort} steps. One row is enough, because in Lights Out each row of presses forces the next row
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
     * Returns the cost of trying one pair of partial solutions, in steps. The user limits the total steps of a search
     * with {@code --effort}.
     */
    int stepsPerPair() {
        return streamed ? 1 + cells / 4 / CELLS_PER_STEP : 1;
    }

    /**
     * Converts half of a solution's number from one {@link SolutionNumbering} to the other. Every solution has two
     * numbers: one encodes its presses on the black cells of a chessboard, and one its presses on the white cells.
     *
     * <p>For example, if the black number (colour 0) has the halves e and o, for the even and the odd rows, then the
     * white number is {@code translate(0, EVEN, e) ^ translate(0, ODD, o)}.
     */
    long translate(int colour, int rowParity, long id) {
        return translations[colour].apply(numberings[colour].number(rowParity, id));
    }
}
