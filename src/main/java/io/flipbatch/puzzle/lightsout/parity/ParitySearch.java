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
 * Finds the fewest presses for a classic Lights Out board. A board with nullity d has 2^d solutions, but this
 * meet-in-the-middle search usually takes only a small multiple of 2^(d/2) steps. An instance holds what all boards of
 * one size share, and runs a {@link ParityProof} for each board. This class is thread-safe.
 *
 * <p>Colour the board like a chessboard, and call the cells of one colour a <em>half</em>. Each half consists of two
 * <em>quarters</em>: its cells in even rows, and its cells in odd rows. Every solution is one known solution plus a
 * quiet pattern, which is a set of presses that changes no light. A <em>choice</em> for a quarter is one of the roughly
 * 2^(d/2) ways in which quiet patterns can press that quarter. The <em>weight</em> of a choice is the number of pressed
 * cells minus the number of unpressed cells that it leaves in the quarter. So a <em>lighter</em> choice has fewer
 * presses.
 *
 * <p>Any choice for one quarter of a half can be combined with any choice for the other quarter, and the pair
 * determines the whole solution. A solution that is lighter than the best so far must have a half that weighs less than
 * half of that best. So the search only has to try pairs of light choices, and there are few of those.
 */
public final class ParitySearch {
    /**
     * Up to this nullity, each quarter of the board has so few possible press patterns that sorting them all is faster
     * than selecting the best ones.
     */
    private static final int MAX_NULLITY_TO_SORT = 24;

    /**
     * Up to this nullity, the search always uses {@link TabulatedWeights}. The tables take at most 12 MiB, and a
     * look-up is faster than counting presses.
     */
    private static final int MAX_NULLITY_FOR_SMALL_TABLES = 39;

    /** The highest nullity for which the search may use {@link TabulatedWeights}. The tables then take up to 72 MiB. */
    private static final int MAX_NULLITY_FOR_TABLES = 44;

    /** On a board with more cells than this, counting presses is slower than looking them up, even in a large table. */
    private static final int MAX_CELLS_TO_COUNT = 4500;

    /** Counting the presses on this many cells (eight words) is charged as one step of the user's effort limit. */
    private static final int CELLS_PER_STEP = 512;

    /**
     * The estimate in {@link #usualSteps} assumes this many candidate solutions for each way to press one quarter of
     * the board. Few boards need more.
     */
    private static final int PAIRS_PER_CHOICE = 4;

    private final int cells;
    private final int nullity;
    private final boolean streamed;
    private final int listLength;
    private final ChessboardHalf[] halves;

    /** For each chessboard colour, the map from its numbering of the quiet patterns to the other colour's numbering. */
    private final LinearTable[] translations;

    /** The number of ways in which quiet patterns can press a quarter of the board, added up over the four quarters. */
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
     * Returns true if this search supports boards of this size and nullity. Beyond these limits, its tables would be
     * too large, or its numbers would overflow.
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
     * Returns the length of each {@link Shortlist}, which affects only the speed. For a small nullity, the list holds
     * all the choices of a quarter. Otherwise it holds about the square root of their number, which is usually more
     * than the search needs.
     */
    private static int listLength(int nullity) {
        return 1 << (nullity <= MAX_NULLITY_TO_SORT ? nullity / 2 + 1 : (nullity + 3) / 4);
    }

    /** Returns a number of search steps that is enough for nearly every board of this size. */
    public double usualSteps() {
        return (double) totalChoices * (2 + PAIRS_PER_CHOICE * stepsPerPair() / 4.0);
    }

    /**
     * Returns the top row of the quiet pattern that, added to {@code solution}, gives the fewest presses. Returns null
     * if the proof needs more than {@code effort} steps. The usual cost is {@link #usualSteps}, and the work runs on
     * all threads of the caller's fork-join pool.
     *
     * @param solution any solution of the board, with one bit for each cell
     */
    @Nullable
    public Bits findMinimum(Bits solution, long effort, DoubleConsumer progress) {
        // A proof scans all the choices of each quarter twice. With less effort than that, it would almost certainly
        // fail, so the search gives up at once.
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
     * Returns the memory that the search of one board needs. The factor 9 covers six shortlists, a collector of twice
     * their length, and one array as long as a list.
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
     * Takes the quiet pattern that makes this choice on one quarter and presses nothing on the other quarter of the
     * same half. Returns the number of that pattern in the opposite {@link ChessboardHalf}. Takes O(nullity).
     */
    long translate(int half, int quarter, long choice) {
        return translations[half].apply(halves[half].point(quarter, choice));
    }
}
