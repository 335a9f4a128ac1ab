package io.flipbatch.problem;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import java.util.Locale;

/**
 * A guarantee that a problem statement gives about every case, so that a correct program may rely on it. A problem file
 * lists these under the key {@code promise}. An input that breaks a promise is invalid.
 */
public enum Promise {
    /** Every case has a solution. */
    SOLVABLE("the case has no solution, but the problem promises one"),
    /** No case starts with a board that is already solved. */
    UNSOLVED("the case starts at its goal, but the problem promises that none does");

    private final String complaint;

    Promise(String complaint) {
        this.complaint = complaint;
    }

    boolean isBrokenBy(Instance instance, AnswerFormat answers) {
        if (this == UNSOLVED) {
            return instance.isGoal(instance.start());
        }
        // Check that the board has a solution. Usually any solution will do, so the search for the shortest is turned
        // off (effort 0). The search is needed only if the problem limits the moves, as in "solvable in at most 6
        // moves".
        long effort = answers.mostMoves().isPresent() ? Instance.DEFAULT_EFFORT : 0;
        return answers.withMoveLimit(instance.solve(effort)) instanceof Outcome.Unsolvable;
    }

    /**
     * Returns the error for a case that breaks this guarantee of the problem statement. The error points at {@code
     * line}, the first line of the case in the input file.
     */
    Fault fault(long line) {
        return new Fault(FaultCode.BROKEN_PROMISE, line, 1, complaint, null);
    }

    /** Returns the error message for a case that breaks this guarantee of the problem statement. */
    public String complaint() {
        return complaint;
    }

    /** Returns the word for this promise in a problem file, such as {@code solvable}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
