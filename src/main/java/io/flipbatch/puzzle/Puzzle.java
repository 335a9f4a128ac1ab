package io.flipbatch.puzzle;

import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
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
    private final Target target;
    private final Size smallest;

    protected Puzzle(String name, Target target, Size smallest) {
        this.name = name;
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

    public final Target target() {
        return target;
    }

    /** The least size that the rules allow. Its type tells whether the cells form a row or a grid. */
    public final Size smallest() {
        return smallest;
    }

    /**
     * Checks and packs an instance, in time linear in its text.
     *
     * @param goal the target, or empty for none
     * @param flatShape the shape of a grid whose text does not separate its rows
     */
    public final Instance read(Span start, Span goal, Size.@Nullable Grid flatShape) throws BadRecord {
        if (start.isEmpty()) {
            throw new BadRecord(Cause.MISSING_CELL, Role.START, "start is empty");
        }
        if (target == Target.REQUIRED && goal.isEmpty()) {
            throw new BadRecord(Cause.MISSING_CELL, Role.TARGET, "target is empty; " + name + " needs one");
        }
        if (target == Target.NONE && !goal.isEmpty()) {
            String reason = "target is " + Visible.quote(goal) + "; " + name + " takes none";
            throw new BadRecord(Cause.EXTRA_CELL, Role.TARGET, reason);
        }
        return pack(start, goal, flatShape);
    }

    /** Reads a setup that is known to be valid. */
    public final Instance read(Setup setup) {
        try {
            return read(
                    Span.of(setup.start()),
                    Span.of(setup.target()),
                    setup.size().asGrid());
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }

    /**
     * The puzzle's own part of reading, for cells that are present as {@link #target} demands. It must refuse a comma
     * or a semicolon anywhere in them, which the table reader relies on.
     */
    protected abstract Instance pack(Span start, Span target, Size.@Nullable Grid flatShape) throws BadRecord;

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
