package io.flipbatch.problem;

import io.flipbatch.problem.read.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Problem#validateAndSolve} found out about a judge's input.
 *
 * @param faults the input's faults, as {@link Problem#faults} returns them
 * @param digest the hash of the input's words, as {@link Problem#digest} returns it
 * @param isWellFormed whether the cases are certainly those that a program would read from the input word by word. If
 *     not, for example because a row is missing, the caller must discard the cases that were solved
 * @param noAnswer the reason why a case could not be answered, or null if every case that was read has an answer
 */
public record Validation(
        List<Fault> faults,
        String digest,
        boolean isWellFormed,
        @Nullable NoAnswer noAnswer) {}
