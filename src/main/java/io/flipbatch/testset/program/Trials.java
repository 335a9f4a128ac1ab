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

/** Tries one program on inputs, each only once, and remembers the last that it failed. */
final class Trials {
    /** An input, and how the program failed on it. */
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

    /** Whether this is a new input that the problem allows, with a proven answer, and the program fails on it. */
    boolean fails(List<Setup> made) throws IOException, Refusal {
        List<Setup> input = made.stream().map(problem.format()::writable).toList();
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

    /** Tries inputs until one fails. */
    boolean anyFails(Stream<List<Setup>> inputs) throws IOException, Refusal {
        for (Iterator<List<Setup>> rest = inputs.iterator(); rest.hasNext(); ) {
            if (fails(rest.next())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the program has got as far as an answer on any input. */
    boolean hasAnswered() {
        return hasAnswered;
    }

    Failure failure() {
        return requireNonNull(failure);
    }

    /** How many inputs the program has been run on. */
    int count() {
        return count;
    }
}
