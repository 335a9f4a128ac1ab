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
 * Counts records by size, in a bounded number of groups. Sizes share a group if they have the same leading bits. The
 * tally uses as many leading bits as the bound allows, so the groups do not depend on the order of the records.
 */
final class SizeTally {
    static final int MOST_GROUPS = 256;

    /**
     * The number of exact sizes that are counted apart before they are merged into the groups. It must be a power of
     * two.
     */
    private static final int SLOTS = 256;

    /** The most records that a slot may hold. The sum of more rates could overflow a long. */
    private static final long MOST_IN_SLOT = Long.MAX_VALUE / SizeGroup.UNITS;

    /** The counts for one exact size that have not yet been merged into the groups. */
    private static final class Slot {
        private final Size size;
        private final int rows;
        private final int columns;
        private long records;
        private long unsolvable;
        private long randomUnits;

        /** The puzzle of the last record. Its random rate at this size is cached with it. */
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

    /** Adds a record that has its own random unsolvable rate, as a board with holes does. */
    void add(Size size, boolean unsolvable, double ownRate) {
        slot(size).add(unsolvable, SizeGroup.units(ownRate));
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
     * Returns a key made of the leading bits of a side's length and the number of bits that were dropped. This is like
     * a floating-point number, but its low bits vary, so it hashes well.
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
