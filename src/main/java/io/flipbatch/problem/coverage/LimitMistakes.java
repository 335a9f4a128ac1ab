package io.flipbatch.problem.coverage;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.pool.Boards;
import io.flipbatch.problem.pool.SizeGroup;
import io.flipbatch.problem.pool.Study;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Wrong solutions with a right method, let down by their limits or their output.
 *
 * @param heaviest the largest minimum that was found
 */
record LimitMistakes(Problem problem, SizeGroup any, int heaviest) {
    private static final long STEPS_IN_TIME = 2_000_000_000L;
    private static final int STACK_FRAMES = 50_000;

    List<Mistake> all() {
        List<Mistake> mistakes = new ArrayList<>(inAnswers());
        Bounds bounds = problem.format().bounds();
        Size largest = bounds.largest();
        if (!bounds.columns().isFixed()) {
            String room = Words.count(largest.columns() - 1, bounds.shape() == Bounds.Shape.ROW ? "cell" : "column");
            mistakes.add(ofSize(
                    "one-column-short", "has room for only " + room, size -> size.columns() == largest.columns()));
            mistakes.add(ofSize(
                    "needs-one-column-more",
                    "reads a column that the narrowest board lacks",
                    size -> size.columns() == bounds.columns().min()));
        }
        if (bounds.shape() == Bounds.Shape.RECTANGLE && !bounds.rows().isFixed()) {
            mistakes.add(ofSize(
                    "one-row-short",
                    "has room for only " + Words.count(largest.rows() - 1, "row"),
                    size -> size.rows() == largest.rows()));
        }
        for (int bits : List.of(Integer.SIZE, Long.SIZE)) {
            mistakes.add(Mistake.of(
                    "board-in-" + bits + "-bits",
                    "holds a board in " + bits + " bits",
                    any.where(size -> size.cells() > bits),
                    study -> study.answer() > 0
                            && IntStream.range(bits, study.size().cells()).anyMatch(study::isWrong)));
        }
        mistakes.add(ofSize(
                "deep-recursion",
                "recurses once for each cell, and overflows its stack",
                size -> size.cells() > STACK_FRAMES));
        mistakes.add(Mistake.of(
                "quadratic",
                "copies or searches the whole board for each move, and runs out of time",
                any.where(size -> size.cells() > Math.sqrt(STEPS_IN_TIME) / 2),
                study -> (long) study.size().cells() * study.answer() > STEPS_IN_TIME));
        return mistakes;
    }

    private List<Mistake> inAnswers() {
        Bounds bounds = problem.format().bounds();
        boolean alwaysSolvable = bounds.isFixed()
                && problem.answers().mostMoves().isEmpty()
                && problem.puzzle().randomUnsolvableRate(bounds.largest()) == 0
                && Boards.goalColours(problem.format()).length > 0;
        int largest = Math.min(heaviest, problem.answers().mostMoves().orElse(heaviest));
        List<Mistake> mistakes = new ArrayList<>(List.of(
                of("zero-is-failure", "takes an answer of 0 for no solution", study -> study.answer() == 0),
                of("zero-for-impossible", "prints 0 where there is no solution", study -> study.answer() < 0)
                        .excusedBy(alwaysSolvable ? "every " + bounds.largest() + " board can be solved" : null),
                atLeast(
                        "small-infinity",
                        "takes a count of " + Words.number(largest) + " or more for no solution",
                        Math.max(1, largest)),
                atLeast("count-in-a-byte", "counts moves in 8 bits", 1 << Byte.SIZE),
                atLeast("count-in-a-short", "counts moves in 16 bits", 1 << Short.SIZE)));
        problem.answers()
                .mostMoves()
                .ifPresent(most -> mistakes.add(of(
                        "allows-one-move-more",
                        "allows one move more than most-moves",
                        study -> study.one().minimum() - 1 == most)));
        return mistakes;
    }

    private Mistake atLeast(String name, String description, int count) {
        SizeGroup roomy = any.where(size ->
                count <= heaviest && size.cells() * problem.puzzle().symbols().length() > count);
        return Mistake.of(name, description, roomy, study -> study.answer() >= count);
    }

    private Mistake ofSize(String name, String description, Predicate<Size> sizes) {
        return Mistake.of(name, description, any.where(sizes), study -> true);
    }

    private Mistake of(String name, String description, Predicate<Study> refutes) {
        return Mistake.of(name, description, any, refutes);
    }
}
