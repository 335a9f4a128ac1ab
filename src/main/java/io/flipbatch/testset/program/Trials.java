package io.flipbatch.testset.program;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Case;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program on generated inputs, and remembers the most recent input on which it failed. No input is run twice.
 * {@link CounterexampleSearch} and {@link Shrinker} share one instance.
 */
final class Trials {
    /** An input on which the program failed, with the verdict of that run. */
    record Failure(List<Case> cases, Verdict verdict) {}

    private final Problem problem;
    private final Program program;
    private final Set<List<Setup>> tried = new HashSet<>();
    private @Nullable Failure failure;
    private boolean hasAnswered;
    private int count;

    Trials(Problem problem, Program program) {
        this.problem = problem;
        this.program = program;
    }

    /**
     * Runs the user's program on an input, and returns whether the program failed. Returns false without running it if
     * the input was tried before or is invalid, or if flipbatch cannot work out an answer that is certain to be right.
     */
    boolean fails(List<Setup> generated) throws IOException, Refusal {
        List<Setup> input = generated.stream().map(problem.format()::writable).toList();
        boolean fits = problem.format().framing().cases().contains(input.size());
        List<Case> cases = fits && tried.add(input) ? problem.solve(input).orElse(null) : null;
        if (cases == null) {
            return false;
        }
        count++;
        Verdict verdict = program.judge(SolvedInput.of(problem, cases));
        hasAnswered |= verdict.isAnswer();
        if (!verdict.isAccepted()) {
            failure = new Failure(cases, verdict);
        }
        return !verdict.isAccepted();
    }

    /** Runs the program on the inputs in order, and returns true as soon as it fails on one. */
    boolean anyFails(Stream<List<Setup>> inputs) throws IOException, Refusal {
        for (Iterator<List<Setup>> rest = inputs.iterator(); rest.hasNext(); ) {
            if (fails(rest.next())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Runs the program on the inputs until it fails, and returns the number of runs. Does nothing if the program has
     * failed before.
     */
    int runUntilFailure(Stream<List<Setup>> inputs) throws IOException, Refusal {
        int before = count;
        if (!hasFailed()) {
            anyFails(inputs);
        }
        return count - before;
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Returns whether the program has printed an answer, right or wrong, for at least one input. */
    boolean hasAnswered() {
        return hasAnswered;
    }

    Failure failure() {
        return requireNonNull(failure);
    }
}
