package io.flipbatch.problem;

import io.flipbatch.problem.read.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of validating and solving a judge's input file in one pass, with {@link Problem#validateAndSolve}.
 *
 * @param faults the errors in the input, in line order
 * @param digest a hash of the input that ignores white space
 * @param isWellFormed whether a contestant's program is sure to read the same cases as flipbatch did. If a row is
 *     missing, for example, this is false, and the caller must discard the solved cases
 * @param noAnswer the reason why a case could not be answered, or null if every case that was read has an answer
 */
public record Validation(
        List<Fault> faults,
        String digest,
        boolean isWellFormed,
        @Nullable NoAnswer noAnswer) {}
