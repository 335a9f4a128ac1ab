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
 * Checks an answer key or a program's output against the solved cases of an input. The audit and the {@code check}
 * command use it, as does every run of a user's program.
 *
 * <p>Like most judges, it compares word by word and ignores the white space between words. If an answer shows which
 * cells to press, the presses are played on the board, because several solutions may be right. The output may contain
 * any bytes and have any length.
 *
 * <p>Call {@link #check} for each case in order, and then call {@link #verdict}.
 */
public final class Checker {
    /**
     * Says how the checker treats upper and lower case. If the answer is "YES", then the output "yes" is wrong with
     * {@code COUNTS} and right with {@code IGNORED}.
     */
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

    /**
     * True if every answer has the same number of words. The checker can then continue after a wrong answer, because it
     * knows where the next answer starts.
     */
    private final boolean answersHaveEqualLength;

    private @Nullable WrongAnswer firstMistake;
    private long wrongCases;
    private int secondWrongCase;
    private int lastWrongCase;

    /**
     * Creates a checker that reads from the stream and leaves it open.
     *
     * @param author the words that messages use for the source of the output, such as "the key" or "the program"
     */
    public Checker(Problem problem, InputStream output, String author, LetterCase letterCase) throws IOException {
        this(problem, new WordReader(output), author, letterCase);
    }

    /**
     * Creates a checker that reads the output from {@code words}. This lets the caller share one reader with {@link
     * KeyWhiteSpaceCheck}, so that answers and white space are checked in a single pass over the file.
     */
    public Checker(Problem problem, WordReader words, String author, LetterCase letterCase) {
        this.problem = problem;
        this.letterCase = letterCase;
        this.author = author;
        this.words = words;
        AnswerFormat answers = problem.answers();
        answersHaveEqualLength =
                !answers.hasPresses() && wordCount(answers.output()) == wordCount(answers.impossible());
    }

    /**
     * Checks a whole output, with case-sensitive comparison. Returns the first mistake, or empty if the output is
     * right.
     *
     * @throws io.flipbatch.problem.NoAnswer if the input is invalid, or an answer cannot be proven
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

    /** Reads the next answer from the output, and records a mistake if it is not right for this case. */
    public void check(Case testCase) throws IOException {
        if (firstMistake != null && !answersHaveEqualLength) {
            return;
        }
        Case claimed = testCase;
        for (Template line : problem.answers().lines(testCase)) {
            if (line.isPresses()) {
                new PressChecker(problem, words, claimed, author)
                        .check(line)
                        .ifPresent(mistake -> recordMistake(testCase, mistake.spot(), mistake.reason()));
                continue;
            }
            for (Template expected : line.words()) {
                Word word = words.next();
                if (problem.answers().anySolution() && testCase.isSolvable() && expected.has(Placeholder.ANSWER)) {
                    claimed = withClaimedCount(testCase, expected, word);
                }
                checkWord(claimed, line, expected, word);
            }
        }
    }

    /**
     * Reads how many presses the output claims to use, and returns a copy of the case with that number as its answer.
     * This is for problems that accept any solution: an output may say "7" and list 7 presses, even if 5 are enough.
     *
     * <p>If {@code word} holds no valid number of presses, this method records a mistake and returns the original case.
     */
    private Case withClaimedCount(Case testCase, Template expected, @Nullable Word word) {
        List<Template.Value> values = word == null ? null : expected.match(word.text());
        int answerIndex = expected.placeholders().indexOf(Placeholder.ANSWER);
        long count = ProblemFormat.number(
                values == null ? "" : values.get(answerIndex).text());
        int limit = problem.answers().limit();
        if (count >= 0 && count <= limit) {
            return testCase.withAnswer((int) count);
        }
        String reason = describeWord(word) + ", but there is a solution of " + Phrases.count(testCase.answer(), "move");
        if (count > limit) {
            reason += ", and at most " + Phrases.number(limit) + " are allowed";
        }
        recordMistake(testCase, word, reason);
        return testCase;
    }

    private String describeWord(@Nullable Word word) {
        return author + (word == null ? " has no answer" : " says " + SafeText.quote(word.text()));
    }

    private void checkWord(Case testCase, Template line, Template expected, @Nullable Word word) {
        if (word == null || !letterCase.matches(word.text(), AnswerFormat.fill(expected, testCase))) {
            // Only the first mistake is reported. A long wrong output can have millions of mistakes, so no message is
            // built for the later ones.
            String reason = firstMistake != null
                    ? ""
                    : describeWord(word) + ", but the right answer is "
                            + SafeText.text(AnswerFormat.fill(line, testCase));
            recordMistake(testCase, word, reason);
        }
    }

    private void recordMistake(Case testCase, @Nullable Word word, String reason) {
        if (firstMistake == null) {
            String message = "case " + Phrases.number(testCase.number()) + ": " + reason;
            firstMistake = new WrongAnswer(testCase, fault(word, message));
        }
        if (testCase.number() != lastWrongCase) {
            lastWrongCase = testCase.number();
            secondWrongCase = ++wrongCases == 2 ? lastWrongCase : secondWrongCase;
        }
    }

    private Fault fault(@Nullable Word word, String message) {
        if (word == null) {
            return new Fault(FaultCode.WRONG_ANSWER, words.lastLine() + 1, 1, message, null);
        }
        return word.fault(FaultCode.WRONG_ANSWER, message);
    }

    /** Returns the first mistake in the output, or empty if the output is right. Call it after checking every case. */
    public Optional<WrongAnswer> verdict() throws IOException {
        Word surplus = words.next();
        if (firstMistake != null) {
            String others = " (" + Phrases.number(wrongCases) + " differ; the next is case "
                    + Phrases.number(secondWrongCase) + ")";
            Fault fault = firstMistake.fault().adding(wrongCases > 1 ? others : "");
            return Optional.of(new WrongAnswer(firstMistake.testCase(), fault));
        }
        if (surplus != null) {
            String message = author + " goes on with " + SafeText.quote(surplus.text()) + " after the last case";
            return Optional.of(new WrongAnswer(null, fault(surplus, message)));
        }
        // A byte order mark makes the output wrong, because a judge would read it as part of the first answer.
        Fault mark = Fault.of(FaultCode.BOM, author + " starts with a byte order mark");
        return words.hasByteOrderMark() ? Optional.of(new WrongAnswer(null, mark)) : Optional.empty();
    }
}
