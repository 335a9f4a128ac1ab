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
 * Counts records by board size, in at most {@link #MOST_GROUPS} groups. If there are too many different sizes, sizes
 * that start with the same binary digits share a group, such as 96..103. As many binary digits are used as the limit
 * allows, so the groups do not depend on the order of the records.
 */
final class SizeTally {
    static final int MOST_GROUPS = 256;

    /**
     * The size of a small hash table that counts recently seen board sizes, which is faster than updating the groups
     * for every record. It must be a power of two.
     */
    private static final int SLOTS = 256;

    /** The most records that one slot may count. With more records, the slot's sum of rates could overflow a long. */
    private static final long MOST_IN_SLOT = Long.MAX_VALUE / SizeGroup.UNITS;

    /** The counts for one exact size that have not yet been merged into the groups. */
    private static final class Slot {
        private final Size size;
        private final int rows;
        private final int columns;
        private long records;
        private long unsolvable;
        private long randomUnits;

        /**
         * The puzzle of the last record that was counted here. {@code puzzleUnits} caches the chance that a random
         * board of this puzzle and size is unsolvable.
         */
        private @Nullable Puzzle puzzle;

        private long puzzleUnits;

        Slot(Size size) {
            this.size = size;
            rows = size.rows();
            columns = size.columns();
        }

        void add(boolean isUnsolvable, long units) {
            records++;
            unsolvable += isUnsolvable ? 1 : 0;
            randomUnits += units;
        }
    }

    private final @Nullable Slot[] recent = new Slot[SLOTS];
    private Map<Long, SizeGroup> groups = new HashMap<>();
    private int leadingBits = Integer.SIZE - 1;

    @SuppressWarnings("ReferenceEquality") // An equal puzzle that is another object is only asked again.
    void add(Puzzle puzzle, Size size, boolean unsolvable) {
        Slot slot = slot(size);
        if (slot.puzzle != puzzle) {
            slot.puzzle = puzzle;
            slot.puzzleUnits = SizeGroup.units(puzzle.randomUnsolvableRate(size));
        }
        slot.add(unsolvable, slot.puzzleUnits);
    }

    /**
     * Counts a record whose chance of being unsolvable does not follow from its size alone, such as a grid with holes.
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

    /** Moves the counts of one slot of the hash table into the groups, and empties the slot. */
    private void fold(int index) {
        Slot slot = recent[index];
        if (slot != null) {
            add(SizeGroup.ofUnits(slot.size, slot.records, slot.unsolvable, slot.randomUnits));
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

    /** Merges neighbouring groups, by comparing one binary digit fewer of each size. */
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
     * Returns a key that is equal for side lengths that belong in the same group. The key consists of the length's
     * leading bits and the number of bits that were dropped, like a floating-point number.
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
