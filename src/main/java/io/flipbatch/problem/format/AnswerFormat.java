package io.flipbatch.problem.format;

import static io.flipbatch.problem.format.Placeholder.ANSWER;
import static io.flipbatch.problem.format.Placeholder.CASE;
import static io.flipbatch.problem.format.Placeholder.NAME;
import static java.util.Objects.requireNonNull;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The output format of a problem. It is used both to write answer keys and to check a program's output.
 *
 * @param output the lines to print for a case that has a solution
 * @param impossible the lines to print for a case that has no solution
 * @param mostMoves the problem's limit on moves, if any. A case that needs more moves counts as having no solution
 * @param hasTieBreak true if the problem file says {@code tie-break = "least"}. If several solutions are equally
 *     short, only the first in dictionary order is then accepted
 * @param anySolution whether a solution is accepted even if it is not the shortest
 */
public record AnswerFormat(
        List<Template> output,
        List<Template> impossible,
        OptionalInt mostMoves,
        boolean hasTieBreak,
        boolean anySolution) {
    public boolean has(Placeholder placeholder) {
        return Template.indexOf(output, placeholder) >= 0;
    }

    /** Returns whether the answer shows which cells to press, either as a grid or as a list. */
    public boolean hasPresses() {
        return has(Placeholder.PRESS_GRID) || has(Placeholder.PRESS_LIST);
    }

    /** Returns whether the problem asks for a shortest solution or its length, and not just for any solution. */
    public boolean asksMinimum() {
        return !anySolution && (has(Placeholder.ANSWER) || hasPresses());
    }

    /**
     * Solves a board. If the problem does not ask for the fewest moves, the solution may not be the shortest, because
     * any solution is much faster to find.
     */
    public Outcome solve(Instance instance, long effort) {
        Outcome outcome = instance.solve(asksMinimum() ? effort : 0);
        if (asksMinimum() || !(outcome instanceof Outcome.Unproven)) {
            return outcome;
        }
        // Any solution will do, so take the first. Search for the shortest only if the first has too many moves.
        int[] presses = instance.everySolution().findFirst().orElseThrow();
        List<Move> moves = new ArrayList<>();
        for (int number = 0; number < presses.length; number++) {
            for (int left = presses[number]; left > 0; left--) {
                moves.add(requireNonNull(instance.moveAt(number)));
            }
        }
        return moves.size() <= limit() ? new Outcome.Solved(moves.size(), moves::stream) : instance.solve(effort);
    }

    /** Returns the number of solutions of a board, or 0 if the problem does not ask for that number. */
    public BigInteger solutions(Instance instance) {
        return has(Placeholder.SOLUTIONS) ? instance.solutionCount().orElse(BigInteger.ZERO) : BigInteger.ZERO;
    }

    /** Returns the most moves that a solution may have, or {@code Integer.MAX_VALUE} if the problem sets no limit. */
    public int limit() {
        return mostMoves.orElse(Integer.MAX_VALUE);
    }

    /** Returns the number to print for a case: its fewest moves, or -1 if that exceeds the problem's limit. */
    public int answer(int minimum) {
        return minimum > limit() ? -1 : minimum;
    }

    /**
     * Applies a rule such as "print -1 if more than 6 moves are needed" to the solver's result. Returns "unsolvable" if
     * the board needs too many moves, and otherwise returns the result unchanged. A lower bound is enough to decide: a
     * board that needs between 37 and 120 moves cannot be solved in 6.
     */
    public Outcome withMoveLimit(Outcome outcome) {
        boolean needsTooMany = (outcome instanceof Outcome.Solved solved && solved.minimum() > limit())
                || (outcome instanceof Outcome.Unproven unproven && unproven.atLeast() > limit());
        return needsTooMany ? Outcome.UNSOLVABLE : outcome;
    }

    /**
     * Returns the lines to print for a case, such as "{answer}" if it has a solution and "IMPOSSIBLE" if it has none.
     */
    public List<Template> lines(Case testCase) {
        return testCase.isSolvable() ? output : impossible;
    }

    /** Returns the text of one case's answer as it appears in the answer key, including the last line end. */
    public String text(Case testCase, ProblemFormat format) {
        StringBuilder text = new StringBuilder();
        int columns = testCase.size().columns();
        for (Template line : lines(testCase)) {
            if (line.has(Placeholder.PRESS_LIST)) {
                for (int cell = 0; cell < testCase.presses().length(); cell++) {
                    // A press is printed as "row column", or as a single number if the input defines the moves.
                    String row = format.moveBounds() == null ? (cell / columns + 1) + " " : "";
                    String press = row + (cell % columns + 1) + "\n";
                    text.append(press.repeat(testCase.presses().charAt(cell) - '0'));
                }
            } else if (line.has(Placeholder.PRESS_GRID)) {
                text.append(format.rows(testCase.presses(), testCase.size())).append('\n');
            } else {
                text.append(fill(line, testCase)).append('\n');
            }
        }
        return text.toString();
    }

    /**
     * Fills in a line or word of the expected output. For example, <code>Case #{case}: {answer}</code> becomes "Case
     * #2: 5". This method cannot fill in a grid or list of the cells to press.
     */
    public static String fill(Template template, Case testCase) {
        return template.fill(placeholder -> switch (placeholder) {
            case NAME -> testCase.name();
            case CASE -> Integer.toString(testCase.number());
            case ANSWER -> Integer.toString(testCase.answer());
            case SOLUTIONS -> testCase.solutions().toString();
            default -> Integer.toString(ProblemFormat.side(placeholder, testCase.size()));
        });
    }
}
