package io.flipbatch.batch.stats;

import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the histogram of board sizes for the summaries. Normally each size, such as 5×5 or 1×100, has its own group.
 * If that would make more than {@link #MOST_GROUPS} groups, similar sizes are merged, such as 1×96 to 1×103.
 *
 * <p>To merge sizes, we compare only the first few binary digits of the height and of the width. For example, 96 to 103
 * are all 1100xxx. The final groups depend only on which sizes occur, and not on the order of the records.
 */
final class SizeTally {
    static final int MOST_GROUPS = 256;

    /**
     * The length of the hash table {@code recent}, which must be a power of two. The table counts the recently seen
     * board sizes, because that is faster than updating the main map for every record.
     */
    private static final int SLOTS = 256;

    /**
     * The most records that one {@link Slot} may count. With more, its sum {@code expectedUnsolvable} could overflow.
     */
    private static final long MOST_IN_SLOT = Long.MAX_VALUE / SizeGroup.UNITS;

    /** Temporary counters for one board size. They are cheap to update, and are added to the main counts later. */
    private static final class Slot {
        private final Size size;
        private final int rows;
        private final int columns;
        private long records;
        private long unsolvable;
        /**
         * How many of these boards we would expect to be unsolvable if they were random. This is a fixed-point number:
         * divide by {@code SizeGroup.UNITS} to get the number of boards.
         */
        private long expectedUnsolvable;

        /** The puzzle for which {@link #cachedChance} was computed. */
        private @Nullable Puzzle cachedPuzzle;

        /** The chance that a random board of this size is unsolvable, multiplied by {@code SizeGroup.UNITS}. */
        private long cachedChance;

        Slot(Size size) {
            this.size = size;
            rows = size.rows();
            columns = size.columns();
        }

        void add(boolean isUnsolvable, long units) {
            records++;
            unsolvable += isUnsolvable ? 1 : 0;
            expectedUnsolvable += units;
        }
    }

    private final @Nullable Slot[] recent = new Slot[SLOTS];
    private Map<Long, SizeGroup> groups = new HashMap<>();
    private int leadingBits = Integer.SIZE - 1;

    @SuppressWarnings("ReferenceEquality") // An equal puzzle that is another object is only asked again.
    void add(Puzzle puzzle, Size size, boolean unsolvable) {
        Slot slot = slot(size);
        if (slot.cachedPuzzle != puzzle) {
            slot.cachedPuzzle = puzzle;
            slot.cachedChance = SizeGroup.units(puzzle.randomUnsolvableRate(size));
        }
        slot.add(unsolvable, slot.cachedChance);
    }

    /**
     * Counts a record with an unusual board, such as a grid with missing cells.
     *
     * @param randomRate the chance that a random board of that shape is unsolvable, which the size alone does not
     *     determine
     */
    void add(Size size, boolean unsolvable, double randomRate) {
        slot(size).add(unsolvable, SizeGroup.units(randomRate));
    }

    private Slot slot(Size size) {
        int rows = size.rows();
        int columns = size.columns();
        int index = (17 * rows + columns) & (SLOTS - 1);
        Slot slot = recent[index];
        if (slot == null || slot.rows != rows || slot.columns != columns || slot.records == MOST_IN_SLOT) {
            fold(index);
            slot = new Slot(size);
            recent[index] = slot;
        }
        return slot;
    }

    /**
     * Adds the temporary counters in {@code recent[index]} to the main counts in {@code groups}, and empties that slot.
     */
    private void fold(int index) {
        Slot slot = recent[index];
        if (slot != null) {
            add(SizeGroup.ofUnits(slot.size, slot.records, slot.unsolvable, slot.expectedUnsolvable));
            recent[index] = null;
        }
    }

    void add(SizeGroup group) {
        while (key(group.smallest()) != key(group.largest())) {
            coarsen();
        }
        groups.merge(key(group.smallest()), group, SizeGroup::plus);
        while (groups.size() > MOST_GROUPS) {
            coarsen();
        }
    }

    /**
     * Reduces the number of groups by making their size ranges twice as wide. For example, 96..99 and 100..103 become
     * 96..103.
     */
    private void coarsen() {
        if (--leadingBits < 0) {
            throw new IllegalArgumentException("a range of sizes that no tally makes");
        }
        Map<Long, SizeGroup> coarser = new HashMap<>();
        groups.values().forEach(group -> coarser.merge(key(group.smallest()), group, SizeGroup::plus));
        groups = coarser;
    }

    private long key(Size size) {
        return leading(size.rows()) * Integer.MAX_VALUE + leading(size.columns());
    }

    /**
     * Maps similar widths or heights to one key, by keeping only their length in binary and their first {@code
     * leadingBits} bits. For example, with four leading bits, 96 to 103 (binary 1100xxx) share a key. The number 12
     * (binary 1100) gets a different key, because it is shorter.
     */
    private long leading(int side) {
        int dropped = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(side) - leadingBits);
        return ((long) dropped << leadingBits) | (side >>> dropped);
    }

    /** Returns the groups, starting with the sizes that have the fewest cells. */
    List<SizeGroup> groups() {
        IntStream.range(0, SLOTS).forEach(this::fold);
        return groups.values().stream()
                .sorted(Comparator.comparingInt(
                                (SizeGroup group) -> group.smallest().cells())
                        .thenComparingInt(group -> group.smallest().rows()))
                .toList();
    }
}
