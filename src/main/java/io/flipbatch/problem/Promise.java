package io.flipbatch.problem;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import java.util.Locale;

/** What a statement guarantees of every case, so that a right program may rely on it. */
public enum Promise {
    SOLVABLE("the case has no solution, but the problem promises one"),
    UNSOLVED("the case starts at its goal, but the problem promises that none does");

    private final String complaint;

    Promise(String complaint) {
        this.complaint = complaint;
    }

    boolean isBrokenBy(Instance instance, AnswerFormat answers) {
        if (this == UNSOLVED) {
            return instance.isGoal(instance.start());
        }
        // Whether there is a solution takes no search. Only whether it is within most-moves does.
        long effort = answers.mostMoves().isPresent() ? Instance.DEFAULT_EFFORT : 0;
        return answers.counted(instance.solve(effort)) instanceof Outcome.Unsolvable;
    }

    /** The fault of a case that breaks it, and starts on this line. */
    Fault fault(long line) {
        return new Fault(FaultCode.BROKEN_PROMISE, line, 1, complaint, null);
    }

    /** What to say of a case that breaks it. */
    public String complaint() {
        return complaint;
    }

    /** As a problem file writes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
