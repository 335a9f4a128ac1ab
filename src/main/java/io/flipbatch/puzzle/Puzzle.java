package io.flipbatch.puzzle;

import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The rules of one puzzle, at any size. Implementations are immutable and thread-safe. */
public interface Puzzle {
    /** Whether an instance has a target beside its start. */
    enum Target {
        REQUIRED,
        OPTIONAL,
        NONE
    }

    String name();

    Target target();

    /** The least size that the rules allow. Its type tells whether the cells form a row or a grid. */
    Size smallest();

    /**
     * Checks and packs an instance, in time linear in its text.
     *
     * @param target empty for none
     * @param flatShape the shape of a grid whose text does not separate its rows
     */
    default Instance read(Span start, Span target, Size.@Nullable Grid flatShape) throws BadRecord {
        if (start.isEmpty()) {
            throw new BadRecord(Cause.MISSING_CELL, Role.START, "start is empty");
        }
        if (target.isEmpty() && target() == Target.REQUIRED) {
            throw new BadRecord(Cause.MISSING_CELL, Role.TARGET, "target is empty; " + name() + " needs one");
        }
        if (!target.isEmpty() && target() == Target.NONE) {
            String reason = "target is " + Visible.quote(target) + "; " + name() + " takes none";
            throw new BadRecord(Cause.EXTRA_CELL, Role.TARGET, reason);
        }
        return pack(start, target, flatShape);
    }

    /** Reads a setup that is known to be valid. */
    default Instance read(Setup setup) {
        try {
            Size.Grid shape = setup.size() instanceof Size.Grid grid ? grid : null;
            return read(Span.of(setup.start()), Span.of(setup.target()), shape);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** The puzzle's own part of {@link #read}, for cells that are present as {@link #target} demands. */
    Instance pack(Span start, Span target, Size.@Nullable Grid flatShape) throws BadRecord;

    /** The share of uniformly random instances of this size that have no solution. */
    double randomUnsolvableRate(Size size);

    /** A uniformly random one of the solvable instances of this size. */
    Setup solvable(Size size, Random random);

    /** Changes a solvable setup so that it has no solution. The size must have unsolvable instances. */
    Setup spoil(Setup solvable, Random random);
}
