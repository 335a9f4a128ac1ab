package io.flipbatch.problem.format;

import static io.flipbatch.problem.format.Placeholder.ANSWER;
import static io.flipbatch.problem.format.Placeholder.CASE;
import static io.flipbatch.problem.format.Placeholder.NAME;
import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Coset;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What a problem wants printed for a case.
 *
 * @param output the lines of an answer
 * @param impossible the lines where there is no solution
 * @param mostMoves a larger minimum counts as no solution
 * @param leastPresses whether only the least of the shortest press grids is right, and not any of them
 * @param anySolution whether presses need not be the fewest
 */
public record AnswerFormat(
        List<Template> output,
        List<Template> impossible,
        OptionalInt mostMoves,
        boolean leastPresses,
        boolean anySolution) {
    public boolean has(Placeholder placeholder) {
        for (Template line : output) {
            if (line.has(placeholder)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasPresses() {
        return has(Placeholder.PRESS_GRID) || has(Placeholder.PRESS_LIST);
    }

    /** Whether an answer shows the minimum, and not just a solution, their number, or that there is one. */
    public boolean asksMinimum() {
        return !anySolution && (has(Placeholder.ANSWER) || hasPresses());
    }

    /**
     * Solves an instance as far as the answer needs. Unless that is the minimum, any solution within the limit does.
     */
    public Outcome solve(Instance instance, long effort) {
        Outcome outcome = instance.solve(asksMinimum() ? effort : 0);
        if (asksMinimum() || !(outcome instanceof Outcome.Unproven)) {
            return outcome;
        }
        int[] presses = instance.everySolution().findFirst().orElseThrow();
        List<Move> moves = IntStream.range(0, presses.length)
                .boxed()
                .flatMap(number -> Collections.nCopies(presses[number], number).stream())
                .map(number -> requireNonNull(instance.moveAt(number)))
                .toList();
        return moves.size() <= limit() ? new Outcome.Solved(moves.size(), moves::stream) : instance.solve(effort);
    }

    /** As {@link Case#solutions}. */
    public BigInteger solutions(Instance instance) {
        return has(Placeholder.SOLUTIONS) && instance.solutions().orElse(null) instanceof Coset coset
                ? coset.count()
                : BigInteger.ZERO;
    }

    /** The largest minimum that is an answer. */
    public int limit() {
        return mostMoves.orElse(Integer.MAX_VALUE);
    }

    /** The answer of a case with this minimum. */
    public int answer(int minimum) {
        return minimum > limit() ? -1 : minimum;
    }

    /**
     * Returns what the problem makes of a board's outcome: a board that needs too many moves counts as unsolvable. That
     * takes no exact minimum. A board that needs between 37 and 120 moves is unsolvable within 6.
     */
    public Outcome counted(Outcome outcome) {
        boolean needsTooMany = (outcome instanceof Outcome.Solved solved && solved.minimum() > limit())
                || (outcome instanceof Outcome.Unproven unproven && unproven.atLeast() > limit());
        return needsTooMany ? Outcome.UNSOLVABLE : outcome;
    }

    public List<Template> lines(Case testCase) {
        return testCase.isSolvable() ? output : impossible;
    }

    /** The lines of a case's answer, as its key has them. */
    public String text(Case testCase, ProblemFormat format) {
        StringBuilder text = new StringBuilder();
        int columns = testCase.size().columns();
        for (Template line : lines(testCase)) {
            if (line.has(Placeholder.PRESS_LIST)) {
                for (int cell = 0; cell < testCase.presses().length(); cell++) {
                    String row = format.wires() == null ? (cell / columns + 1) + " " : "";
                    String press = row + (cell % columns + 1) + "\n";
                    text.append(press.repeat(testCase.presses().charAt(cell) - '0'));
                }
            } else {
                text.append(line.isPresses() ? format.rows(testCase.presses(), testCase.size()) : fill(line, testCase))
                        .append('\n');
            }
        }
        return text.toString();
    }

    /** A line or word that holds no presses, as it is for this case. */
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
