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
 * Proves a minimum while visiting about the square root of a board's 2^nullity solutions. It holds what the boards of
 * one size share, and makes a {@link ParityProof} for each. Thread-safe.
 */
public final class ParitySearch {
    /** Up to this nullity, sorting all of a quarter's choices is quicker than collecting the lightest. */
    private static final int SORTED_WHOLE = 24;

    /** Up to this nullity, tables of all weights take 12 MiB at most, and are quicker than counting. */
    private static final int SMALL_TABLES = 39;

    /** Up to this nullity, they take 72 MiB at most. */
    private static final int LARGEST_TABLES = 44;

    /** On a board of more cells, counting a quarter's presses is slower than looking them up in a large table. */
    private static final int QUICKLY_COUNTED = 4500;

    /** Counting so many of a quarter's cells is one step. */
    private static final int CELLS_PER_STEP = 512;

    /** Few boards need more pairs than this many for each choice of a quarter. */
    private static final int PAIRS_PER_CHOICE = 4;

    private final int cells;
    private final int nullity;
    private final boolean streamed;
    private final int listLength;
    private final ChessboardHalf[] halves;
    private final LinearTable[] translations;
    /** The choices of all four quarters. */
    private final long choices;

    /** Takes the top rows of a basis of the quiet patterns, which must be {@linkplain #reaches within reach}. */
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
        choices = Arrays.stream(halves)
                .mapToLong(half -> (1L << half.rank(0)) + (1L << half.rank(1)))
                .sum();
    }

    /** Whether enough effort proves every board of this size. */
    public static boolean reaches(Size.Grid size, int nullity) {
        return nullity <= LARGEST_TABLES || (nullity <= Long.SIZE && size.cells() <= StreamedWeights.MOST_CELLS);
    }

    private static boolean isStreamed(Size.Grid size, int nullity) {
        return nullity > (size.cells() <= QUICKLY_COUNTED ? SMALL_TABLES : LARGEST_TABLES);
    }

    /** The square root of a quarter's choices is more than are light enough. A small quarter is listed whole. */
    private static int listLength(int nullity) {
        return 1 << (nullity <= SORTED_WHOLE ? nullity / 2 + 1 : (nullity + 3) / 4);
    }

    /** The steps that are enough for nearly every board. */
    public double usualSteps() {
        return (double) choices * (2 + PAIRS_PER_CHOICE * stepsPerPair() / 4.0);
    }

    /**
     * The top row of the quiet pattern that takes {@code solution} to the fewest presses, or null if that cannot be
     * proven within the effort.
     */
    @Nullable
    public Bits lightest(Bits solution, long effort, DoubleConsumer progress) {
        // A proof scans each quarter twice. Refusing at once spares the wait for a failure that is nearly certain.
        if (2 * choices > effort) {
            return null;
        }
        return MemoryBudget.<@Nullable Bits>holding(bytes(), () -> {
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

    /** At most six shortlists, a collector of twice their length, and one list's points are held at once. */
    private long bytes() {
        long weights =
                streamed ? 4 * PressCounter.bytes(nullity / 2 + 1, cells / 4) : (choices + cells / 2) * Integer.BYTES;
        return weights + 9L * listLength * Long.BYTES;
    }

    ChessboardHalf half(int half) {
        return halves[half];
    }

    int listLength() {
        return listLength;
    }

    int stepsPerPair() {
        return streamed ? 1 + cells / 4 / CELLS_PER_STEP : 1;
    }

    /** A choice for one quarter of a half, as a point of the other half. */
    long translate(int half, int quarter, long choice) {
        return translations[half].apply(halves[half].point(quarter, choice));
    }
}
