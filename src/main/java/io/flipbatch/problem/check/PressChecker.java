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

/** Reads the presses that an output gives for one solvable case, and says why they are not right. */
final class PressChecker {
    /** Why the presses are refused, and the word to point at; none stands for the end of the output. */
    record Objection(@Nullable Word spot, String reason) {}

    private final Problem problem;
    private final WordReader words;
    private final Case testCase;
    private final String author;
    private final int columns;
    private final int[] presses;
    private final boolean byNumber;
    private @Nullable Word firstWord;
    private @Nullable Word word;

    PressChecker(Problem problem, WordReader words, Case testCase, String author) {
        this.problem = problem;
        this.words = words;
        this.testCase = testCase;
        this.author = author;
        columns = testCase.size().columns();
        byNumber = problem.format().wires() != null;
        presses = new int[problem.puzzle().moveCount(testCase.size())];
    }

    Optional<Objection> check(Template line) throws IOException {
        String expected = line.has(Placeholder.PRESS_GRID) ? readGrid() : readList();
        if (expected == null) {
            return Optional.ofNullable(objection()).map(reason -> new Objection(firstWord, reason));
        }
        String found = word == null ? " ends" : " says " + SafeText.quote(word.text());
        String reason = author + found + " where " + expected + " should be" + minimum();
        return Optional.of(new Objection(word, reason));
    }

    /** Returns what should have stood in the place of the last word read, or null if all is well. */
    private @Nullable String readGrid() throws IOException {
        int length = problem.format().spaced() ? 1 : columns;
        for (int cell = 0; cell < presses.length; cell += length) {
            String text = next();
            if (text.length() != length || !text.chars().allMatch(c -> c >= '0' && c <= '9')) {
                return length == 1
                        ? "the digit for " + place(cell)
                        : "the " + Phrases.count(length, "digit") + " of row " + (cell / columns + 1);
            }
            for (int i = 0; i < length; i++) {
                presses[cell + i] = text.charAt(i) - '0';
            }
        }
        return null;
    }

    private @Nullable String readList() throws IOException {
        for (int press = 1; press <= testCase.answer(); press++) {
            long row = byNumber ? 1 : ProblemFormat.number(next());
            if (row < 1 || row > testCase.size().rows()) {
                return "the row of press " + press + ", from 1 to "
                        + testCase.size().rows() + ",";
            }
            long column = ProblemFormat.number(next());
            if (column < 1 || column > columns) {
                return (byNumber ? "press " : "the column of press ") + press + ", from 1 to " + columns + ",";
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

    private @Nullable String objection() {
        Instance instance = problem.puzzle().read(testCase.setup());
        for (int cell = 0; cell < presses.length; cell++) {
            if (presses[cell] > 0 && instance.moveAt(cell) == null) {
                return author + " presses " + place(cell) + ", where no press fits";
            }
        }
        int total = Arrays.stream(presses).sum();
        if (!PressGrids.reachGoal(instance, presses)) {
            return "the presses of " + author + " do not reach the goal" + minimum();
        }
        if (problem.answers().anySolution()) {
            Range allowed = problem.answers().has(Placeholder.ANSWER)
                    ? new Range(testCase.answer(), testCase.answer())
                    : new Range(0, problem.answers().limit());
            return allowed.contains(total) ? null : allowed.refusal("the number of presses", Phrases.number(total));
        }
        if (total != testCase.answer()) {
            return author + " reaches the goal in " + Phrases.number(total) + " presses, but the minimum is "
                    + testCase.answer();
        }
        for (int cell = 0; problem.answers().leastPresses() && cell < presses.length; cell++) {
            int least = testCase.presses().charAt(cell) - '0';
            if (presses[cell] != least) {
                return "the presses of " + author + " are shortest, but not the least: those have " + least + " at "
                        + place(cell);
            }
        }
        return null;
    }

    private String minimum() {
        return problem.answers().anySolution() ? "" : "; the minimum is " + testCase.answer();
    }

    private String place(int cell) {
        return byNumber ? "place " + (cell + 1) : "row " + (cell / columns + 1) + ", column " + (cell % columns + 1);
    }
}
