package io.flipbatch.puzzle.declared;

import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.puzzle.DeclaredMoves;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The wiring of a list of switches. */
final class ListedWiring implements Wiring {
    /** So small a wiring is factored in about the time that the shared cache would take to miss it. */
    private static final int SMALL = 16;

    private final int colours;
    private final int lamps;
    private final DeclaredMoves.Listed list;

    /** Those of a small wiring. They have only final fields, so threads may race to make them. */
    private @Nullable Equations own;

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
    public int[] reach(int number) {
        return list.reach(number);
    }

    @Override
    public <T> T withEquations(Function<Equations, T> use) {
        if (Math.max(lamps, switches()) > SMALL) {
            return Wiring.super.withEquations(use);
        }
        Equations equations = own != null ? own : Equations.forFewStarts(this);
        own = equations;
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
