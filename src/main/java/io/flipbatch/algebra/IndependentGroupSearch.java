package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the solution with the fewest presses by an exhaustive search that splits into independent parts (branching on
 * connected components).
 *
 * <p>Every solution is a known solution plus a sum of quiet patterns, which are presses that change no lamp. If two
 * groups of patterns press no switch in common, each group can be searched separately. Two groups of ten patterns then
 * take 2^10 + 2^10 tries instead of 2^20. Within a group, the search tries every multiple of one pattern, and splits
 * the other patterns into groups again.
 *
 * <p>This plan depends only on the patterns, so its cost is known before any board is searched. In the worst case
 * nothing splits, and the search visits every solution.
 */
final class IndependentGroupSearch implements MinimumSearch {
    /**
     * The greatest depth of the search tree. Each level at least doubles the steps of the search. So a deeper search
     * would take more than 2^64 steps, and would never be allowed to run.
     */
    private static final int MAX_LEVEL = Long.SIZE;

    private final Kernel kernel;
    private final Modulus modulus;

    /** For each of the kernel's patterns of presses, a bit mask of the switches that it presses. */
    private final BitSet[] switchesOf;

    /** For each of the kernel's patterns of presses, the indexes of the patterns that share a switch with it. */
    private final BitSet[] overlapping;

    /** Every node of the search tree, in pre-order: each node comes directly before its descendants. */
    private final List<Group> allGroups = new ArrayList<>();

    private final List<Group> topGroups;
    private final double steps;
    private int levels;

    IndependentGroupSearch(Kernel kernel) {
        this.kernel = kernel;
        modulus = kernel.modulus();
        switchesOf = new BitSet[kernel.nullity()];
        overlapping = new BitSet[kernel.nullity()];
        for (int pattern = 0; pattern < kernel.nullity(); pattern++) {
            switchesOf[pattern] = modulus.nonZeroMask(kernel.pattern(pattern));
            overlapping[pattern] = new BitSet();
            for (int earlier = 0; earlier <= pattern; earlier++) {
                if (switchesOf[pattern].intersects(switchesOf[earlier])) {
                    overlapping[pattern].set(earlier);
                    overlapping[earlier].set(pattern);
                }
            }
        }
        topGroups = split(IntStream.range(0, kernel.nullity()).boxed().toList(), 0);
        steps = stepsOf(topGroups);
    }

    /**
     * Splits patterns of presses into groups that can be searched separately. Two patterns are in the same group if
     * they press a common switch, or are linked by a chain of such patterns. The groups are found by breadth-first
     * search, with O(patterns²) overlap tests.
     */
    private List<Group> split(List<Integer> patterns, int level) {
        List<Group> groups = new ArrayList<>();
        List<Integer> ungrouped = new ArrayList<>(patterns);
        while (!ungrouped.isEmpty()) {
            List<Integer> members = new ArrayList<>(List.of(ungrouped.remove(0)));
            for (int i = 0; i < members.size(); i++) {
                BitSet neighbours = overlapping[members.get(i)];
                ungrouped.stream().filter(neighbours::get).forEach(members::add);
                ungrouped.removeIf(neighbours::get);
            }
            groups.add(new Group(members, level));
        }
        return groups;
    }

    /**
     * Returns the pattern of presses that shares switches with the most other patterns in the list. Removing that
     * pattern is the most likely to split the list into groups that share no switch.
     */
    private int mostOverlapping(List<Integer> patterns) {
        BitSet inList = new BitSet();
        patterns.forEach(inList::set);
        return Collections.max(patterns, Comparator.comparingInt(pattern -> {
            BitSet neighbours = (BitSet) overlapping[pattern].clone();
            neighbours.and(inList);
            return neighbours.cardinality();
        }));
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
        byte[][] bestTimes = new byte[levels + 1][allGroups.size()];
        topGroups.forEach(group -> group.search(solution, bestTimes, 0));
        for (Group group : allGroups) {
            for (int times = bestTimes[0][group.number]; times > 0; times--) {
                modulus.add(solution, group.pattern);
            }
        }
        return solution;
    }

    /**
     * A node of the search tree. It holds one pattern of presses that changes no lamp, and tries adding that pattern to
     * the solution 0, 1, 2, ... times. For each try, its subgroups choose how often to add their own patterns.
     */
    private final class Group {
        private final int number = allGroups.size();
        private final long[] pattern;
        private final int tries;
        private final Group[] subgroups;

        /** The number of nodes in this subtree of the search tree, including this node. */
        private final int nodes;

        /**
         * A bit mask of the switches that this node of the search tree can change, but no node below it can. Their
         * presses are final here, so this node counts them.
         */
        private final long[] settledMask;

        /** Adding this vector to the solution cancels all the additions that this node made during its search. */
        private final long[] undo;

        private final double steps;

        Group(List<Integer> members, int level) {
            allGroups.add(this);
            levels = Math.max(levels, level + 1);
            nodes = members.size();
            int chosen = mostOverlapping(members);
            pattern = kernel.pattern(chosen);
            tries = kernel.order(chosen);
            undo = modulus.difference(new long[pattern.length], pattern, tries - 1);

            List<Integer> others =
                    members.stream().filter(member -> member != chosen).toList();
            BitSet settled = (BitSet) switchesOf[chosen].clone();
            others.forEach(other -> settled.andNot(switchesOf[other]));
            settledMask = settled.toLongArray();

            boolean isTooDeep = level >= MAX_LEVEL;
            List<Group> below = isTooDeep ? List.of() : split(others, level + 1);
            subgroups = below.toArray(Group[]::new);
            steps = isTooDeep ? Double.POSITIVE_INFINITY : tries * (kernel.stepsPerSolution() + stepsOf(below));
        }

        /**
         * Searches this subtree, and returns the fewest presses on the switches that the subtree can change. The array
         * {@code solution} is changed during the search, and restored at the end.
         *
         * @param bestTimes receives the best choices. {@code bestTimes[level][n]} says how often to add the pattern of
         *     node number n to the solution
         */
        int search(long[] solution, byte[][] bestTimes, int level) {
            int fewest = Integer.MAX_VALUE;
            for (int times = 0; times < tries; times++) {
                int presses = modulus.sum(solution, settledMask);
                for (int i = 0; i < subgroups.length && presses < fewest; i++) {
                    presses += subgroups[i].search(solution, bestTimes, level + 1);
                }
                if (presses < fewest) {
                    fewest = presses;
                    System.arraycopy(bestTimes[level + 1], number, bestTimes[level], number, nodes);
                    bestTimes[level][number] = (byte) times;
                }
                modulus.add(solution, times + 1 < tries ? pattern : undo);
            }
            return fewest;
        }
    }
}
