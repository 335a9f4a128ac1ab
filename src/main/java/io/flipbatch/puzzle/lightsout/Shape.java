package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.LinearSystem;
import io.flipbatch.bits.SmallLinearMap;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.parity.ParitySearch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that boards of one size share. What a chase leaves in the bottom row is linear in the top row's presses, so that
 * map is factored once. Its kernel gives the quiet patterns: sets of presses that change nothing. The solutions of a
 * board are any one solution plus any sum of quiet patterns.
 */
final class Shape {
    private final Size.Grid size;
    private final Bits noPresses;
    private final LinearSystem leftovers;
    private final int nullity;
    /** At most one of the two searches is there. A shape with neither is beyond any effort. */
    private final @Nullable GrayWalk walk;

    private final @Nullable ParitySearch paritySearch;
    /** For a board of up to 128 cells, both chases in one look-up table. */
    private final @Nullable SmallLinearMap shortcut;

    /** The quiet patterns of a board that has a shortcut. */
    private final List<Bits> smallPatterns;

    Shape(Size.Grid size) {
        this.size = size;
        noPresses = Bits.zeros(size.columns());
        leftovers = new LinearSystem(leftoversOfSinglePresses(size));
        nullity = leftovers.kernel().size();
        boolean small = size.cells() <= SmallLinearMap.MAX_BITS;
        shortcut = small
                ? new SmallLinearMap(
                        size.cells(),
                        lit -> bestChase(new Grid(size, lit)).presses().cells())
                : null;
        smallPatterns = IntStream.range(0, small ? nullity : 0)
                .mapToObj(i -> quietPattern(i).cells())
                .toList();
        walk = GrayWalk.suits(size, nullity)
                ? new GrayWalk(
                        IntStream.range(0, nullity).mapToObj(this::quietPattern).toList())
                : null;
        paritySearch =
                walk == null && ParitySearch.reaches(size, nullity) ? new ParitySearch(size, leftovers.kernel()) : null;
    }

    /**
     * What each single press in the top row leaves of a dark board, from one chase. The map is a polynomial in "add
     * both neighbours", so it commutes with that step, which takes press j to presses j-1 and j+1.
     */
    private static List<Bits> leftoversOfSinglePresses(Size.Grid size) {
        int columns = size.columns();
        List<Bits> leftovers = new ArrayList<>();
        Bits before = Bits.zeros(columns);
        Bits here =
                Chase.of(Grid.dark(size), Bits.wrap(new long[] {1}, columns)).leftover();
        while (leftovers.size() < columns) {
            leftovers.add(here);
            long[] row = here.toWords();
            long[] next = before.toWords();
            for (int w = 0; w < next.length; w++) {
                next[w] ^= Chase.beside(row, w);
            }
            before = here;
            here = Bits.wrap(next, columns);
        }
        return leftovers;
    }

    Size.Grid size() {
        return size;
    }

    int nullity() {
        return nullity;
    }

    /** A generous estimate of the memory that this shape holds on to. */
    long bytes() {
        long matrices = 2L * size.columns() * (Bits.wordsFor(size.columns()) + 2);
        long patterns = walk != null
                ? (long) nullity * Bits.wordsFor(size.cells())
                : 1024 + 64L * nullity + 2L * size.columns();
        return (matrices + patterns + 32) * Long.BYTES + (shortcut == null ? 0 : shortcut.bytes());
    }

    /** Basis pattern number {@code index}, below the nullity. */
    Grid quietPattern(int index) {
        return quietPattern(leftovers.kernel().get(index));
    }

    private Grid quietPattern(Bits top) {
        return Chase.of(Grid.dark(size), top).presses();
    }

    /** Some presses that put out {@code lit}, or null if none do. */
    @Nullable
    Grid anySolution(Grid lit) {
        if (shortcut == null) {
            Chase chase = bestChase(lit);
            return chase.leftover().isZero() ? chase.presses() : null;
        }
        // The matrix of presses is symmetric, so a board is solvable just if it is orthogonal to the kernel.
        for (int i = 0; i < smallPatterns.size(); i++) {
            if (smallPatterns.get(i).dot(lit.cells()) != 0) {
                return null;
            }
        }
        return new Grid(size, shortcut.apply(lit.cells()));
    }

    /** All sets of presses that put out {@code lit}, made as they are asked for. */
    Stream<Grid> allSolutions(Grid lit) {
        Grid any = anySolution(lit);
        if (any == null) {
            return Stream.empty();
        }
        return LongStream.range(0, (long) Math.scalb(1.0, nullity)).mapToObj(choice -> {
            Bits top = BitSet.valueOf(new long[] {choice}).stream()
                    .mapToObj(leftovers.kernel()::get)
                    .reduce(noPresses, Bits::xor);
            return any.xor(quietPattern(top));
        });
    }

    /** Chases once to learn the right top row, and again from it. The presses are linear in the lights. */
    private Chase bestChase(Grid lit) {
        return Chase.of(lit, leftovers.preimage(Chase.of(lit, noPresses).leftover()));
    }

    /**
     * The fewest presses with the same effect as {@code solution}, or null if they cannot be proven within the effort.
     */
    @Nullable
    Grid lightest(Grid solution, long effort, DoubleConsumer progress) {
        if (walk != null) {
            return walk.steps() > effort ? null : walk.lightest(solution);
        }
        Bits top = paritySearch == null ? null : paritySearch.lightest(solution.cells(), effort, progress);
        return top == null ? null : solution.xor(quietPattern(top));
    }

    /** About how many steps would do for a board that this effort did not prove. */
    double stepsNeeded(long effort) {
        if (paritySearch == null) {
            return walk != null ? walk.steps() : Double.POSITIVE_INFINITY;
        }
        return Math.max(paritySearch.usualSteps(), 2.0 * (double) effort);
    }
}
