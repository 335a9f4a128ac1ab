package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sum of quiet patterns that leaves a solution with the fewest presses.
 *
 * <p>Groups of patterns that share no cell do not affect each other's counts, so each group is searched alone, and
 * their costs add instead of multiplying. In a group that does hang together, every multiple of one pattern is tried,
 * and the rest are split into groups again. This plan depends on the patterns alone, so its cost is known before any
 * board is searched.
 */
final class IndependentGroupSearch implements MinimumSearch {
    /** Each level at least doubles the steps, so no effort pays for a deeper plan. */
    private static final int DEEPEST = Long.SIZE;

    /** The steps that trying one multiple takes, beside one for each word. */
    private static final int STEPS_PER_TRY = 4;

    private final Modulus modulus;
    /** The groups at every level, each just before those that it splits into. */
    private final List<Group> numbered = new ArrayList<>();

    private final List<Group> groups;
    private final double steps;
    private int levels;

    IndependentGroupSearch(Kernel kernel) {
        this(
                kernel.modulus(),
                IntStream.range(0, kernel.nullity())
                        .mapToObj(i -> new QuietPattern(kernel.modulus(), kernel.pattern(i), kernel.order(i)))
                        .toList());
    }

    IndependentGroupSearch(Modulus modulus, List<QuietPattern> patterns) {
        this.modulus = modulus;
        QuietPattern.introduce(patterns);
        groups = split(patterns, 0);
        steps = stepsOf(groups);
    }

    /** Sorts patterns into groups, so that none shares a cell with one of another group. */
    private List<Group> split(List<QuietPattern> patterns, int level) {
        List<Group> found = new ArrayList<>();
        List<QuietPattern> left = new ArrayList<>(patterns);
        while (!left.isEmpty()) {
            List<QuietPattern> joined = new ArrayList<>(List.of(left.remove(0)));
            for (int i = 0; i < joined.size(); i++) {
                QuietPattern member = joined.get(i);
                left.stream().filter(member::overlaps).forEach(joined::add);
                left.removeIf(member::overlaps);
            }
            found.add(new Group(joined, level));
        }
        return found;
    }

    @Override
    public double stepsNeeded(long effort) {
        return steps;
    }

    private static double stepsOf(List<Group> some) {
        return some.stream().mapToDouble(group -> group.steps).sum();
    }

    @Override
    public long @Nullable [] lightest(long[] given, long effort, DoubleConsumer progress) {
        if (steps > (double) effort) {
            return null;
        }
        long[] solution = given.clone();
        byte[][] multiples = new byte[levels + 1][numbered.size()];
        groups.forEach(group -> group.search(solution, multiples, 0));
        for (Group group : numbered) {
            for (int times = multiples[0][group.number]; times > 0; times--) {
                modulus.add(solution, group.own.presses());
            }
        }
        return solution;
    }

    /** One pattern, and the groups into which those that hang together with it fall without it. */
    private final class Group {
        private final int number = numbered.size();
        private final QuietPattern own;
        private final Group[] rest;
        /** How many patterns it has, its own included. */
        private final int count;
        /** All bits of the lanes that its own pattern presses and the rest do not. */
        private final long[] settled;
        /** What takes the last multiple of its own pattern back to none. */
        private final long[] undo;

        private final double steps;

        Group(List<QuietPattern> members, int level) {
            numbered.add(this);
            levels = Math.max(levels, level + 1);
            count = members.size();
            own = QuietPattern.mostEntangled(members);
            List<QuietPattern> others =
                    members.stream().filter(one -> !one.equals(own)).toList();
            // A plan that is cut off here is never run.
            List<Group> below = level < DEEPEST ? split(others, level + 1) : List.of();
            rest = below.toArray(Group[]::new);
            settled = own.switchesWithout(others);
            undo = new long[own.presses().length];
            modulus.subtract(undo, own.presses(), own.order() - 1);
            steps = level < DEEPEST
                    ? own.order() * (STEPS_PER_TRY + undo.length + stepsOf(below))
                    : Double.POSITIVE_INFINITY;
        }

        /**
         * The fewest presses on the cells that only this group changes. The multiples that give them are left in
         * {@code multiples[level]}, and the solution as it was.
         */
        int search(long[] solution, byte[][] multiples, int level) {
            int fewest = Integer.MAX_VALUE;
            for (int times = 0; times < own.order(); times++) {
                int presses = modulus.sum(solution, settled);
                for (int i = 0; i < rest.length && presses < fewest; i++) {
                    presses += rest[i].search(solution, multiples, level + 1);
                }
                if (presses < fewest) {
                    fewest = presses;
                    System.arraycopy(multiples[level + 1], number, multiples[level], number, count);
                    multiples[level][number] = (byte) times;
                }
                modulus.add(solution, times + 1 < own.order() ? own.presses() : undo);
            }
            return fewest;
        }
    }
}
