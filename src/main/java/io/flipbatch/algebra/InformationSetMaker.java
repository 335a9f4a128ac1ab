package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes information sets one after another, from switches that no earlier one has, as far as those reach. */
final class InformationSetMaker {
    private final Kernel kernel;
    private final Modulus modulus;
    private long[][] patterns = {};

    /** All bits of the lanes that some pattern presses. */
    private long[] pressed = {};

    /** The switches among those that no set has yet, shuffled. */
    private int[] unused = {};

    private @Nullable InformationSet last;
    private int borrowed;

    InformationSetMaker(Kernel kernel) {
        this.kernel = kernel;
        modulus = kernel.modulus();
    }

    /** About how many more sets are worth making, at most. */
    int setsLeft() {
        return ((last == null ? kernel.switches() : unused.length) + kernel.nullity() / 2) / kernel.nullity();
    }

    InformationSet next() {
        int[] fallback = last == null ? begin() : last.pivots();
        IntStream candidates = IntStream.concat(
                Arrays.stream(unused).limit(InformationSetCosts.mostCandidates(kernel)), Arrays.stream(fallback));
        last = new InformationSet(modulus, patterns, candidates.toArray());
        BitSet taken = new BitSet();
        Arrays.stream(last.pivots()).forEach(taken::set);
        int[] rest = Arrays.stream(unused).filter(number -> !taken.get(number)).toArray();
        borrowed = last.pivots().length - (unused.length - rest.length);
        // A set that has to borrow most of its switches adds little, and those after it would add less.
        unused = 2 * borrowed > last.pivots().length ? new int[0] : rest;
        return last;
    }

    /** How many switches of the last set belong to earlier ones. */
    int borrowed() {
        return borrowed;
    }

    /** A solution's presses on the switches that no pattern presses, once a set has been made. */
    int fixedPresses(long[] solution) {
        return modulus.sum(solution) - modulus.sum(solution, pressed);
    }

    /** Gets ready for the first set, and returns some switches that fix a solution, for it to fall back on. */
    private int[] begin() {
        patterns = kernel.allPatterns();
        pressed = new long[patterns[0].length];
        HowellForm form = new HowellForm(modulus, kernel.switches());
        for (long[] pattern : patterns) {
            Arrays.setAll(pressed, w -> pressed[w] | modulus.nonZeroLanes(pattern[w]));
            form.add(pattern.clone());
        }
        unused = IntStream.range(0, kernel.switches())
                .filter(number -> modulus.get(pressed, number) != 0)
                .toArray();
        shuffle(unused);
        return IntStream.range(0, kernel.switches())
                .filter(number -> form.order(number) > 1)
                .toArray();
    }

    /**
     * In their own order, one set would use up all the switches of some pattern. The seed is fixed, and so the moves.
     */
    private static void shuffle(int[] switches) {
        Random random = new Random(1);
        for (int i = switches.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int number = switches[other];
            switches[other] = switches[i];
            switches[i] = number;
        }
    }
}
