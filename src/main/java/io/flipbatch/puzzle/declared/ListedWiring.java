package io.flipbatch.puzzle.declared;

import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.puzzle.DeclaredMoves;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the solver which lamps each switch changes, for puzzles whose input lists the switches one by one. */
final class ListedWiring implements Wiring {
    /**
     * Puzzles with up to this many lamps and switches bypass the shared cache of equations. For such a small puzzle,
     * solving the equations takes about as long as adding them to the cache.
     */
    private static final int LARGEST_UNSHARED = 16;

    private final int colours;
    private final int lamps;
    private final DeclaredMoves.Listed list;

    /**
     * The linear equations of this puzzle, created on first use. Only small puzzles use this field; larger puzzles use
     * a shared cache. No lock is needed: equations have only final fields, so at worst two threads create them twice.
     */
    private @Nullable Equations cachedEquations;

    ListedWiring(int colours, int lamps, DeclaredMoves.Listed list) {
        this.colours = colours;
        this.lamps = lamps;
        this.list = list;
    }

    @Override
    public int colours() {
        return colours;
    }

    @Override
    public int lamps() {
        return lamps;
    }

    @Override
    public int switches() {
        return list.switches();
    }

    @Override
    public int[] lampsOf(int number) {
        return list.lampsOf(number);
    }

    @Override
    public <T> T withEquations(Function<Equations, T> use) {
        if (Math.max(lamps, switches()) > LARGEST_UNSHARED) {
            return Wiring.super.withEquations(use);
        }
        Equations equations = cachedEquations != null ? cachedEquations : Equations.forFewStarts(this);
        cachedEquations = equations;
        return use.apply(equations);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ListedWiring wiring
                && colours == wiring.colours
                && lamps == wiring.lamps
                && list.equals(wiring.list);
    }

    @Override
    public int hashCode() {
        return 31 * list.hashCode() + lamps;
    }
}
