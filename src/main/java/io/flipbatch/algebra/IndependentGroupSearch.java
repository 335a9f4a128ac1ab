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
 * Finds the solution with the fewest presses by an exhaustive search, which saves work by searching independent parts
 * of the board separately.
 *
 * <p>A <em>pattern</em> is a combination of presses that changes no lamp. Every solution is one known solution plus
 * some patterns, so the search must decide how often to add each pattern. If two groups of patterns press no switch in
 * common, each group can be decided separately. With 2 colours, two groups of ten patterns then take 2^10 + 2^10 tries
 * instead of 2^20.
 *
 * <p>After one pattern is decided, the rest of its group may fall into smaller groups, and so on recursively. At worst
 * no group ever splits, and the search visits every solution. The groups depend only on the switches, and not
 * on which lamps are lit, so the constructor already knows the cost of the search.
 */
final class IndependentGroupSearch implements MinimumSearch {
    /**
     * The maximum depth of the search tree. Searching a deeper tree would take more than 2^64 steps, which is above any
     * step limit that the user can set.
     */
    private static final int MAX_LEVEL = Long.SIZE;

    private final Kernel kernel;
    private final Modulus modulus;

    /**
     * {@code switchesOf[p]} holds the switches that pattern p presses. A pattern is a combination of presses that
     * leaves every lamp unchanged.
     */
    private final BitSet[] switchesOf;

    /**
     * Says which patterns of presses overlap. Bit q of {@code overlapping[p]} is set if pattern p and pattern q press a
     * common switch.
     */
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
     * Splits the patterns into groups that can be searched separately. A pattern is a combination of presses, and two
     * patterns overlap if they press a common switch. For example, if A overlaps B, B overlaps C, and D overlaps
     * nothing, the groups are {A, B, C} and {D}. Takes O(patterns²), by breadth-first search.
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
     * Returns the pattern of presses that the search should decide first: the one that shares switches with the most
     * other patterns in the list.
     *
     * <p>Deciding that pattern often splits the problem. For example, if B shares switches with A and with C, but A and
     * C share none, then A and C can be searched separately once B is decided.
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
    public double stepsNeeded(long failedEffort) {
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
     * A node of the search tree. Each node decides how often to add its own {@link #pattern} to the solution. (A
     * pattern is a combination of presses that changes no lamp.) With 3 colours, for example, the node tries adding the
     * pattern never, once and twice. After each try, its child nodes decide about their own patterns.
     */
    private final class Group {
        private final int number = allGroups.size();
        private final long[] pattern;
        private final int tries;
        private final Group[] subgroups;

        /** The number of nodes in this subtree, including this node. */
        private final int nodes;

        /**
         * A bit mask of the switches whose presses this node of the search tree counts. A switch is included if this
         * node's {@link #pattern} presses it and no descendant's pattern does, because its press count is then final.
         * For example, if this node presses switches 1 and 2, and its only child presses 2 and 3, this node counts
         * switch 1 and the child counts switches 2 and 3.
         */
        private final long[] settledMask;

        /**
         * The negative of all the presses that the loop in {@link #search} adds to its {@code solution} array. For
         * example, if the loop adds {@link #pattern} twice, this vector is -2 times the pattern. Adding this vector at
         * the end leaves the array as the caller passed it.
         */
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
         * Finds the best number of times to add each pattern of presses in this subtree to the solution. Returns the
         * resulting number of presses, counting only the switches that the subtree's patterns press.
         *
         * @param solution the presses so far. The method changes the array, but restores it before returning
         * @param bestTimes receives the choices. For example, {@code bestTimes[level][7] == 2} means "add the pattern
         *     of node 7 twice". The rows after {@code level} are scratch space
         * @param level the depth of this node in the search tree, from 0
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
