package io.flipbatch.problem.check;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.PressGrids;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.read.WordReader;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks the part of an output that shows which cells to press, for one solvable case. It reads the presses and plays
 * them on the board. {@link Checker} creates a new instance for each grid or list of presses.
 */
final class PressChecker {
    /**
     * Says why the presses in an output are wrong.
     *
     * @param spot the word of the output that the error message points at, or null to point at the end of the output
     */
    record Mistake(@Nullable Word spot, String reason) {}

    private final Problem problem;
    private final WordReader words;
    private final Case testCase;
    private final String author;
    private final int columns;
    private final int[] presses;
    /** True if the output gives each press as one number, and false if it gives a row and a column. */
    private final boolean pressesAreNumbered;

    private @Nullable Word firstWord;
    private @Nullable Word word;

    PressChecker(Problem problem, WordReader words, Case testCase, String author) {
        this.problem = problem;
        this.words = words;
        this.testCase = testCase;
        this.author = author;
        columns = testCase.size().columns();
        pressesAreNumbered = problem.format().moveBounds() != null;
        presses = new int[problem.puzzle().moveCount(testCase.size())];
    }

    /** Reads the grid or list of presses that this template asks for. Returns the mistake, or empty if all is right. */
    Optional<Mistake> check(Template line) throws IOException {
        String expected = line.has(Placeholder.PRESS_GRID) ? readGrid() : readList();
        if (expected == null) {
            return Optional.ofNullable(whyPressesAreWrong()).map(reason -> new Mistake(firstWord, reason));
        }
        String found = word == null ? " ends" : " says " + SafeText.quote(word.text());
        String reason = author + found + " where " + expected + " should be" + minimumRemark();
        return Optional.of(new Mistake(word, reason));
    }

    /**
     * Reads a grid with one digit for each cell into {@code presses}. Returns null on success. At a malformed word, it
     * returns a description of what was expected, such as "the 5 digits of row 2".
     */
    private @Nullable String readGrid() throws IOException {
        int length = problem.format().spaced() ? 1 : columns;
        for (int cell = 0; cell < presses.length; cell += length) {
            String text = next();
            if (text.length() != length || !text.chars().allMatch(c -> c >= '0' && c <= '9')) {
                return length == 1
                        ? "the digit for " + describeCell(cell)
                        : "the " + Phrases.count(length, "digit") + " of row " + (cell / columns + 1);
            }
            for (int i = 0; i < length; i++) {
                presses[cell + i] = text.charAt(i) - '0';
            }
        }
        return null;
    }

    /**
     * Reads a list of presses into {@code presses}. Returns null on success. At a malformed word, it returns a
     * description of what was expected there.
     */
    private @Nullable String readList() throws IOException {
        int rows = testCase.size().rows();
        for (int press = 1; press <= testCase.answer(); press++) {
            long row = pressesAreNumbered ? 1 : ProblemFormat.number(next());
            if (row < 1 || row > rows) {
                return "the row of press " + press + ", from 1 to " + rows + ",";
            }
            long column = ProblemFormat.number(next());
            if (column < 1 || column > columns) {
                String what = pressesAreNumbered ? "press " : "the column of press ";
                return what + press + ", from 1 to " + columns + ",";
            }
            presses[(int) ((row - 1) * columns + column - 1)]++;
        }
        return null;
    }

    private String next() throws IOException {
        word = words.next();
        firstWord = firstWord == null ? word : firstWord;
        return word == null ? "" : word.text();
    }

    /** Returns the reason why the presses that were read are not a right answer, or null if they are right. */
    private @Nullable String whyPressesAreWrong() {
        Instance instance = problem.puzzle().read(testCase.setup());
        for (int cell = 0; cell < presses.length; cell++) {
            if (presses[cell] > 0 && instance.moveAt(cell) == null) {
                return author + " presses " + describeCell(cell) + ", where no press fits";
            }
        }
        int total = Arrays.stream(presses).sum();
        if (!PressGrids.reachGoal(instance, presses)) {
            return "the presses of " + author + " do not reach the goal" + minimumRemark();
        }
        if (problem.answers().anySolution()) {
            Range allowed = problem.answers().has(Placeholder.ANSWER)
                    ? new Range(testCase.answer(), testCase.answer())
                    : new Range(0, problem.answers().limit());
            return allowed.contains(total) ? null : allowed.errorFor("the number of presses", Phrases.number(total));
        }
        if (total != testCase.answer()) {
            return author + " reaches the goal in " + Phrases.number(total) + " presses, but the minimum is "
                    + testCase.answer();
        }
        for (int cell = 0; problem.answers().hasTieBreak() && cell < presses.length; cell++) {
            int least = testCase.presses().charAt(cell) - '0';
            if (presses[cell] != least) {
                return "the presses of " + author + " are shortest, but not the least: those have " + least + " at "
                        + describeCell(cell);
            }
        }
        return null;
    }

    private String minimumRemark() {
        return problem.answers().anySolution() ? "" : "; the minimum is " + testCase.answer();
    }

    private String describeCell(int cell) {
        return pressesAreNumbered
                ? "place " + (cell + 1)
                : "row " + (cell / columns + 1) + ", column " + (cell % columns + 1);
    }
}
