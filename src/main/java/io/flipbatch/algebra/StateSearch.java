package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the solution with the fewest presses by a breadth-first search over the states of the lamps. It suits a puzzle
 * with few lamps and many switches. For example, 5 lamps with 8 colours have only 8^5 states, while 24 switches can be
 * pressed in 8^24 ways.
 *
 * <p>A <em>state</em> says how each lamp has changed. For example, (2, 0, 1) means that the first lamp has moved on by
 * two colours, the second is unchanged, and the third has moved on by one. A state is packed into one {@code long}, as
 * {@link Modulus} describes.
 *
 * <p>The search meets in the middle. A solution of ten presses is found as two halves of five presses, so the search
 * stops at depth five. In the worst case, it takes (states × switches) steps.
 */
final class StateSearch implements MinimumSearch {
    /**
     * The size limit for the search table, which has one byte for each combination of lamp colours. The limit allows 25
     * lamps with 2 colours, 16 with 3 colours, or 8 with 9 colours. The colours of so few lamps always fit in one
     * {@code long}.
     */
    private static final int MAX_STATES = 44_000_000;

    /**
     * Keeps the tables of all running {@code StateSearch} instances within {@link #MAX_STATES} bytes in total. Each
     * permit is one byte. This class cannot use {@link io.flipbatch.memory.MemoryBudget}, because the caller may
     * already hold a reservation there, and a second reservation could deadlock.
     */
    private static final Semaphore FREE_BYTES = new Semaphore(MAX_STATES, true);

    private final Modulus modulus;
    private final int switches;
    private final int lampCount;
    private final int states;

    /** The numbers of the switches that the search may press. */
    private final int[] usableSwitches;

    /** For each switch in {@link #usableSwitches}, how one press changes the lamps, packed into one word. */
    private final long[] effects;

    /**
     * Prepares the search. One instance serves all boards that have the same switches and lamps.
     *
     * @param trackedLamps the lamps that the search keeps track of. A lamp may be left out if its colour follows from
     *     the tracked lamps, for example because it always changes together with one of them. The array must be short
     *     enough for {@link #fitsInMemory}
     */
    StateSearch(Wiring wiring, int[] usableSwitches, int[] trackedLamps) {
        this.usableSwitches = usableSwitches;
        modulus = wiring.modulus();
        switches = wiring.switches();
        lampCount = trackedLamps.length;
        states = (int) Math.pow(modulus.value(), lampCount);
        effects = IntStream.of(usableSwitches)
                .mapToObj(wiring::effectOf)
                .mapToLong(effect -> modulus.vector(lampCount, lamp -> modulus.get(effect, trackedLamps[lamp]))[0])
                .toArray();
    }

    static boolean fitsInMemory(int colours, int trackedLamps) {
        return Math.pow(colours, trackedLamps) <= MAX_STATES;
    }

    @Override
    public double stepsNeeded(long failedEffort) {
        return (double) states * effects.length;
    }

    /**
     * Returns the shortest solution that has the same effect as {@code solution}, or null if the search needs more than
     * {@code effort} steps. The caller must pass a solution that presses only {@link #usableSwitches}.
     */
    @Override
    public long @Nullable [] findMinimum(long[] solution, long effort, DoubleConsumer progress) {
        if (states > effort) {
            return null;
        }
        long wanted = 0;
        for (int i = 0; i < usableSwitches.length; i++) {
            for (int times = modulus.get(solution, usableSwitches[i]); times > 0; times--) {
                wanted = modulus.add(wanted, effects[i]);
            }
        }
        FREE_BYTES.acquireUninterruptibly(states);
        try {
            return wanted == 0 ? new long[solution.length] : search(wanted, effort);
        } finally {
            FREE_BYTES.release(states);
        }
    }

    /**
     * Returns the shortest solution, or null if the search needs more than {@code effort} steps. The board must be
     * solvable, and not solved already.
     *
     * @param wanted the goal minus the start, for each lamp, packed into one {@code long}. For example, a lamp that
     *     must go from colour 1 to colour 3 has the value 2
     */
    private long @Nullable [] search(long wanted, long effort) {
        // This table holds the fewest presses that reach each state, or -1 if the state has not been reached yet.
        byte[] distances = new byte[states];
        Arrays.fill(distances, 1, states, (byte) -1);
        long steps = 0;
        long[] best = null;
        // Build the solution from two halves. The first pass lists every change to the lamps that 1 press can make, the
        // second pass does the same for 2 presses, and so on. If two listed changes add up to "wanted", they form a
        // solution. At the start of each pass, every solution is known to need more than 2 * depth presses.
        for (int depth = 0; best == null; depth++) {
            for (int index = 0; index < states; index++) {
                if (distances[index] != depth) {
                    continue;
                }
                steps += effects.length;
                if (steps > effort) {
                    return null;
                }
                long state = stateAt(index);
                for (long effect : effects) {
                    long half = modulus.add(state, effect);
                    int halfIndex = indexOf(half);
                    if (distances[halfIndex] >= 0) {
                        continue;
                    }
                    distances[halfIndex] = (byte) (depth + 1);
                    int rest = distances[indexOf(minus(wanted, half))];
                    if (rest == depth) {
                        return pressesFor(distances, half, minus(wanted, half));
                    }
                    // The two halves form a solution, but a solution with one press fewer may still turn up in this
                    // pass, so keep looking. For example, the pass with depth = 2 finds new halves of 3 presses. Here
                    // the other half is also new, which makes 3 + 3 presses. A later half may pair with an older half,
                    // which makes 3 + 2.
                    if (rest > depth && best == null) {
                        best = pressesFor(distances, half, minus(wanted, half));
                    }
                }
            }
        }
        return best;
    }

    /**
     * Turns the two halves of a solution into presses, and returns how often to press each switch in total.
     *
     * <p>The search records only how many presses reach each state of the lamps, and not which presses. So this method
     * traces each half backwards. From a state that takes 3 presses, it finds a switch that leads back to a state that
     * takes 2 presses, and so on down to 0.
     *
     * @param distances the fewest presses that reach each state, indexed by {@link #indexOf}
     * @param halves two changes to the lamps that together solve the board
     */
    private long[] pressesFor(byte[] distances, long... halves) {
        int[] presses = new int[switches];
        for (long half : halves) {
            long state = half;
            for (int distance = distances[indexOf(half)] - 1; distance >= 0; distance--) {
                int last = 0;
                while (distances[indexOf(minus(state, effects[last]))] != distance) {
                    last++;
                }
                state = minus(state, effects[last]);
                presses[usableSwitches[last]]++;
            }
        }
        // Each count in the result must be below the number of colours. With 3 colours, 4 presses of a switch are
        // stored as 1 press, which has the same effect.
        return modulus.vector(switches, number -> presses[number] % modulus.value());
    }

    private long minus(long state, long effect) {
        long difference = state;
        for (int times = 1; times < modulus.value(); times++) {
            difference = modulus.add(difference, effect);
        }
        return difference;
    }

    /**
     * Returns the position of a state in the table. With 3 colours, for example, the lamp values (2, 0, 1) are read as
     * a number in base 3, which gives 2 + 0·3 + 1·9 = 11.
     */
    private int indexOf(long state) {
        long[] digits = {state};
        int index = 0;
        for (int lamp = lampCount - 1; lamp >= 0; lamp--) {
            index = index * modulus.value() + modulus.get(digits, lamp);
        }
        return index;
    }

    private long stateAt(int index) {
        long[] digits = {0};
        for (int lamp = 0, rest = index; rest > 0; lamp++, rest /= modulus.value()) {
            modulus.put(digits, lamp, rest % modulus.value());
        }
        return digits[0];
    }
}
