package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the solution with the fewest presses by an exhaustive search that splits into independent parts (branching on
 * connected components). It is the default {@link MinimumSearch} of a kernel.
 *
 * <p>Every solution is a known solution plus a sum of quiet patterns, which are presses that change no lamp. If two
 * groups of patterns press no switch in common, the choice in one group does not affect the number of presses in the
 * other. So each group is searched separately, and the costs of the groups add up instead of multiplying. Within a
 * connected group, the search tries every multiple of one pattern, and splits the other patterns into groups again.
 *
 * <p>This plan depends only on the patterns, so its cost is known before any board is searched. In the worst case
 * nothing splits, and the search visits all K^nullity solutions, for K colours.
 */
final class IndependentGroupSearch implements MinimumSearch {
    /**
     * The greatest depth of the search tree. Each level at least doubles the steps of the search. So a deeper search
     * would take more than 2^64 steps, and would never be allowed to run.
     */
    private static final int MAX_LEVEL = Long.SIZE;

    /**
     * A constant for estimating the search's running time. Trying one candidate solution counts as this many steps,
     * plus one step for each 64-bit word of the solution.
     */
    private static final int STEPS_PER_TRY = 4;

    private final Modulus modulus;

    /** Every node of the search tree, in pre-order: each node comes directly before its descendants. */
    private final List<Group> allGroups = new ArrayList<>();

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
        QuietPattern.findOverlaps(patterns);
        groups = split(patterns, 0);
        steps = stepsOf(groups);
    }

    /**
     * Splits patterns of presses into groups that can be searched separately. Two patterns are in the same group if
     * they press a common switch, or are linked by a chain of such patterns. The groups are found by breadth-first
     * search, with O(patterns²) overlap tests.
     */
    private List<Group> split(List<QuietPattern> patterns, int level) {
        List<Group> found = new ArrayList<>();
        List<QuietPattern> ungrouped = new ArrayList<>(patterns);
        while (!ungrouped.isEmpty()) {
            List<QuietPattern> connected = new ArrayList<>(List.of(ungrouped.remove(0)));
            for (int i = 0; i < connected.size(); i++) {
                QuietPattern member = connected.get(i);
                ungrouped.stream().filter(member::overlaps).forEach(connected::add);
                ungrouped.removeIf(member::overlaps);
            }
            found.add(new Group(connected, level));
        }
        return found;
    }

    @Override
    public double stepsNeeded(long effort) {
        return steps;
    }

    private static double stepsOf(List<Group> groups) {
        return groups.stream().mapToDouble(group -> group.steps).sum();
    }

    @Override
    public long @Nullable [] findMinimum(long[] given, long effort, DoubleConsumer progress) {
        if (steps > (double) effort) {
            return null;
        }
        long[] solution = given.clone();
        byte[][] multiples = new byte[levels + 1][allGroups.size()];
        groups.forEach(group -> group.search(solution, multiples, 0));
        for (Group group : allGroups) {
            for (int times = multiples[0][group.number]; times > 0; times--) {
                modulus.add(solution, group.branchPattern.presses());
            }
        }
        return solution;
    }

    /**
     * A node of the search tree. It holds quiet patterns (sets of presses that change no lamp) that are linked by
     * shared switches, and so must be searched together. The search picks one pattern, and tries adding it to the
     * solution 0, 1, 2, ... times. The remaining patterns are split into subgroups, which are searched separately.
     */
    private final class Group {
        private final int number = allGroups.size();
        private final QuietPattern branchPattern;
        private final Group[] subgroups;

        /** The number of nodes in this subtree of the search tree, including this node. */
        private final int patternCount;

        /**
         * A bit mask of the switches whose presses are counted at this node of the search tree. This node can change
         * how often these switches are pressed, but no node below it can, so their counts are final here.
         */
        private final long[] settledMask;

        /**
         * The vector that restores the solution after this node has been searched. The search adds the same presses to
         * the solution several times, to try each alternative. Adding this vector cancels all those additions.
         */
        private final long[] undo;

        private final double steps;

        Group(List<QuietPattern> members, int level) {
            allGroups.add(this);
            levels = Math.max(levels, level + 1);
            patternCount = members.size();
            branchPattern = QuietPattern.mostOverlapping(members);
            List<QuietPattern> others = members.stream()
                    .filter(member -> !member.equals(branchPattern))
                    .toList();
            // Stop building the search tree at depth MAX_LEVEL. A deeper search could never finish, so the code below
            // gives it an infinite cost, and it is never run.
            List<Group> groupsBelow = level < MAX_LEVEL ? split(others, level + 1) : List.of();
            subgroups = groupsBelow.toArray(Group[]::new);
            settledMask = branchPattern.maskWithout(others);
            undo = new long[branchPattern.presses().length];
            modulus.subtract(undo, branchPattern.presses(), branchPattern.order() - 1);
            steps = level < MAX_LEVEL
                    ? branchPattern.order() * (STEPS_PER_TRY + undo.length + stepsOf(groupsBelow))
                    : Double.POSITIVE_INFINITY;
        }

        /**
         * Searches this subtree for the shortest solution, and returns its number of presses. Each node holds a pattern
         * of presses that changes no lamp, so adding the pattern to {@code solution} gives another solution. The method
         * tries every combination of the subtree's patterns, and counts presses only on the switches that these
         * patterns touch.
         *
         * <p>The best combination is stored in {@code multiples[level]}, as the number of times to add each pattern.
         * {@code solution} is changed during the search, and restored at the end.
         */
        int search(long[] solution, byte[][] multiples, int level) {
            int fewest = Integer.MAX_VALUE;
            for (int times = 0; times < branchPattern.order(); times++) {
                int presses = modulus.sum(solution, settledMask);
                for (int i = 0; i < subgroups.length && presses < fewest; i++) {
                    presses += subgroups[i].search(solution, multiples, level + 1);
                }
                if (presses < fewest) {
                    fewest = presses;
                    System.arraycopy(multiples[level + 1], number, multiples[level], number, patternCount);
                    multiples[level][number] = (byte) times;
                }
                modulus.add(solution, times + 1 < branchPattern.order() ? branchPattern.presses() : undo);
            }
            return fewest;
        }
    }
}
