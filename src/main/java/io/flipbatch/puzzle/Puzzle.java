package io.flipbatch.puzzle;

import io.flipbatch.text.Span;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The rules of one puzzle, at any size. Puzzles are immutable and thread-safe. */
public abstract class Puzzle {
    /** Whether an instance has a target beside its start. */
    public enum Target {
        REQUIRED,
        OPTIONAL,
        NONE
    }

    private final String name;
    private final Span spelling;
    private final String symbols;
    private final Target target;
    private final Size smallest;

    protected Puzzle(String name, String symbols, Target target, Size smallest) {
        this.name = name;
        this.symbols = symbols;
        this.target = target;
        this.smallest = smallest;
        spelling = Span.of(name);
    }

    public final String name() {
        return name;
    }

    /** The name as bytes, ready to be copied into a row. */
    public final Span spelling() {
        return spelling;
    }

    /** The symbol of each colour, from dark upward, in upper case. */
    public final String symbols() {
        return symbols;
    }

    public final Target target() {
        return target;
    }

    /** The least size that the rules allow. Its type tells whether the cells form a row or a grid. */
    public final Size smallest() {
        return smallest;
    }

    /**
     * The instance with this start and target. They have one size, and the target is as {@link #target} demands.
     *
     * @throws BadRecord if the rules do not allow these boards
     */
    public abstract Instance of(Board start, @Nullable Board target) throws BadRecord;

    /**
     * A shortcut past {@link #of} for the usual spelling, in which most records come. Null stands for any other text,
     * valid or not.
     *
     * @param target empty for none
     */
    public @Nullable Instance packUsual(Span start, Span target) {
        return null;
    }

    /** Reads a setup that is known to be valid. */
    public final Instance read(Setup setup) {
        try {
            Size size = setup.size();
            Board goal = setup.target().isEmpty() ? null : Board.of(size, symbols, setup.target());
            return of(Board.of(size, symbols, setup.start()), goal);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }

    /** The share of uniformly random instances of this size that have no solution. */
    public abstract double randomUnsolvableRate(Size size);

    /** A uniformly random one of the solvable instances of this size. */
    public abstract Setup solvable(Size size, Random random);

    /** Changes a solvable setup so that it has no solution. The size must have unsolvable instances. */
    public abstract Setup spoil(Setup solvable, Random random);

    @Override
    public final String toString() {
        return name;
    }
}
