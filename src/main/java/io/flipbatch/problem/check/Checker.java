package io.flipbatch.problem.check;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.problem.read.WordReader;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Judges a key or a program's output as judges do: word by word, whatever white space is between. Presses are judged
 * by playing them. The output may be any bytes, of any length.
 *
 * <p>Give it each case in order with {@link #check}, and then ask for the {@link #verdict}.
 */
public final class Checker {
    /** Whether {@code impossible} will do for {@code IMPOSSIBLE}. */
    public enum LetterCase {
        COUNTS,
        IGNORED;

        boolean matches(String given, String right) {
            return this == COUNTS ? given.equals(right) : given.equalsIgnoreCase(right);
        }
    }

    private final Problem problem;
    private final WordReader words;
    private final String author;
    private final LetterCase letterCase;

    /** Whether every answer has as many words, so that those after a wrong one can still be found. */
    private final boolean keepsStep;

    private @Nullable WrongAnswer first;
    private long wrong;
    private int secondWrong;
    private int lastWrong;

    /** Messages call the output's author {@code author}: "the key", "the program". The stream is left open. */
    public Checker(Problem problem, InputStream output, String author, LetterCase letterCase) throws IOException {
        this.problem = problem;
        this.letterCase = letterCase;
        this.author = author;
        words = new WordReader(output);
        AnswerFormat answers = problem.answers();
        keepsStep = !answers.hasPresses() && wordCount(answers.output()) == wordCount(answers.impossible());
    }

    /**
     * Judges a whole output, in which letter case counts. Empty means that it is right.
     *
     * @throws NoAnswer if the input has none
     */
    public static Optional<WrongAnswer> judge(Problem problem, InputStream input, InputStream output, String author)
            throws IOException {
        Checker checker = new Checker(problem, output, author, LetterCase.COUNTS);
        problem.forEachCase(input, checker::check);
        return checker.verdict();
    }

    private static int wordCount(List<Template> lines) {
        return lines.stream().mapToInt(line -> line.words().size()).sum();
    }

    /** Reads the answer to the next case. */
    public void check(Case testCase) throws IOException {
        if (first != null && !keepsStep) {
            return;
        }
        Case claimed = testCase;
        for (Template line : problem.answers().lines(testCase)) {
            if (line.isPresses()) {
                new PressChecker(problem, words, claimed, author)
                        .check(line)
                        .ifPresent(objection -> note(testCase, objection.spot(), objection.reason()));
                continue;
            }
            for (Template expected : line.words()) {
                Word word = words.next();
                if (problem.answers().anySolution() && testCase.isSolvable() && expected.has(Placeholder.ANSWER)) {
                    claimed = claim(testCase, expected, word);
                }
                checkWord(claimed, line, expected, word);
            }
        }
    }

    /** Where any solution will do, the output says how many presses it has. */
    private Case claim(Case testCase, Template expected, @Nullable Word word) {
        List<Template.Value> values = word == null ? null : expected.match(word.text());
        long count = values == null
                ? -1
                : ProblemFormat.number(values.get(expected.placeholders().indexOf(Placeholder.ANSWER))
                        .text());
        if (count >= 0 && count <= problem.answers().limit()) {
            return testCase.withAnswer((int) count);
        }
        note(
                testCase,
                word,
                said(word) + ", but there is a solution of " + Phrases.count(testCase.answer(), "move")
                        + (count < 0
                                ? ""
                                : ", and at most "
                                        + Phrases.number(problem.answers().limit()) + " are allowed"));
        return testCase;
    }

    private String said(@Nullable Word word) {
        return author + (word == null ? " has no answer" : " says " + SafeText.quote(word.text()));
    }

    private void checkWord(Case testCase, Template line, Template expected, @Nullable Word word) {
        if (word == null || !letterCase.matches(word.text(), AnswerFormat.fill(expected, testCase))) {
            // Only the first fault is told, and a long wrong output has millions.
            String reason = first != null
                    ? ""
                    : said(word) + ", but the right answer is " + SafeText.text(AnswerFormat.fill(line, testCase));
            note(testCase, word, reason);
        }
    }

    private void note(Case testCase, @Nullable Word word, String reason) {
        if (first == null) {
            first = new WrongAnswer(testCase, fault(word, "case " + Phrases.number(testCase.number()) + ": " + reason));
        }
        if (testCase.number() != lastWrong) {
            lastWrong = testCase.number();
            secondWrong = ++wrong == 2 ? lastWrong : secondWrong;
        }
    }

    private Fault fault(@Nullable Word word, String message) {
        if (word == null) {
            return new Fault(FaultCode.WRONG_ANSWER, words.lastLine() + 1, 1, message, null);
        }
        return word.line().fault(FaultCode.WRONG_ANSWER, word.from(), word.to(), message);
    }

    /** What is wrong with the output, once every case has been checked. Empty means that it is right. */
    public Optional<WrongAnswer> verdict() throws IOException {
        Word surplus = words.next();
        if (first == null && surplus != null) {
            String message = author + " goes on with " + SafeText.quote(surplus.text()) + " after the last case";
            return Optional.of(new WrongAnswer(null, fault(surplus, message)));
        }
        if (first == null) {
            // A judge's checker would take the mark for a part of the first answer.
            Fault mark = Fault.of(FaultCode.BOM, author + " starts with a byte order mark");
            return words.hasByteOrderMark() ? Optional.of(new WrongAnswer(null, mark)) : Optional.empty();
        }
        String others = " (" + Phrases.number(wrong) + " differ; the next is case " + Phrases.number(secondWrong) + ")";
        return Optional.of(
                wrong == 1 ? first : new WrongAnswer(first.of(), first.fault().adding(others)));
    }
}
