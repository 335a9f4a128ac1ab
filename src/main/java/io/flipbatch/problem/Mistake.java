package io.flipbatch.problem;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A wrong solution that a real author could write.
 *
 * @param program its answers to the cases of a test
 * @param excuse why no valid input can expose it, or null if one can
 */
public record Mistake(
        String name,
        String description,
        Function<List<Case>, int[]> program,
        @Nullable String excuse) {
    /** The answer of a program that crashes or runs out of time. */
    public static final int NO_ANSWER = Integer.MIN_VALUE;

    /** A mistake that treats each case by itself. */
    public static Mistake of(String name, String description, ToIntFunction<Case> answer) {
        return new Mistake(
                name, description, cases -> cases.stream().mapToInt(answer).toArray(), null);
    }

    public Mistake harmless(String why) {
        return new Mistake(name, description, program, why);
    }

    public boolean isCaughtBy(List<Case> test) {
        return !Arrays.equals(
                program.apply(test), test.stream().mapToInt(Case::answer).toArray());
    }
}
