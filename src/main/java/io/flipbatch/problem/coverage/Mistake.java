package io.flipbatch.problem.coverage;

import io.flipbatch.problem.pool.Origin;
import io.flipbatch.problem.pool.Study;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A wrong solution that a real author could write.
 *
 * @param exposure what a test needs to refute it; its description goes on from "a program that"
 * @param excuse why no valid input can refute it, or null if one can
 */
public record Mistake(Goal exposure, @Nullable String excuse) {
    /** {@code refutes} holds only for cases on which such a program is certain to fail. */
    static Mistake of(String name, String description, Origin origin, Predicate<Study> refutes) {
        return new Mistake(new Goal(name, description, origin, refutes), null);
    }

    Mistake excusedBy(@Nullable String reason) {
        return new Mistake(exposure, reason);
    }

    public String name() {
        return exposure.name();
    }

    public String description() {
        return exposure.description();
    }
}
