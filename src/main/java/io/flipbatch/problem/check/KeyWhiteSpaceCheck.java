package io.flipbatch.problem.check;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.problem.read.FaultList;
import io.flipbatch.problem.read.WordReader;
import io.flipbatch.problem.read.WordReader.Word;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds untidy white space in an answer key, such as blank lines, indented lines, or two answers on one line. The audit
 * reports these faults separately from wrong answers, because most judges ignore white space.
 */
public final class KeyWhiteSpaceCheck {
    private final FaultList faults = new FaultList();
    private final WordReader words;
    private final int mostWordsPerLine;

    /** True if the problem's output format has a blank line, so that blank lines in the key are not reported. */
    private final boolean allowsBlankLines;

    private long wordsOnLine;

    /** Creates a check that reads from the stream and leaves it open. */
    public KeyWhiteSpaceCheck(Problem problem, InputStream key) throws IOException {
        AnswerFormat answers = problem.answers();
        List<Integer> wordsPerLine = Stream.concat(answers.output().stream(), answers.impossible().stream())
                .map(line -> mostWords(problem, line))
                .toList();
        mostWordsPerLine = wordsPerLine.stream().reduce(0, Math::max);
        allowsBlankLines = wordsPerLine.contains(0);
        words = new WordReader(key, faults, false);
        words.observe(this::checkSpaceBefore);
    }

    /**
     * Returns the reader of the answer key's words. A {@link Checker} can check the answers through this same reader,
     * so that the file is read only once.
     */
    public WordReader words() {
        return words;
    }

    /** Reads the rest of the answer key, and returns all white space errors that were found in the file. */
    public List<Fault> finish() throws IOException {
        words.skipRest();
        if (!allowsBlankLines) {
            words.expectBlankLines(0);
        }
        return faults.list();
    }

    private void checkSpaceBefore(Word word) {
        if (!allowsBlankLines) {
            long line = word.line().number();
            words.reportBlankLines(line - word.breaks() + 1, line);
        }
        wordsOnLine = word.startsLine() ? 1 : wordsOnLine + 1;
        if (word.startsLine() && word.from() > 0) {
            faults.spacing(FaultCode.EXTRA_DATA, word.line(), 0, word.from(), "the line starts with white space");
        } else if (wordsOnLine == mostWordsPerLine + 1) {
            faults.spacing(FaultCode.EXTRA_DATA, word.line(), word.gap(), word.from(), "answers share a line");
        }
    }

    /**
     * Returns the most words that a line in this format can have. For example, <code>Case #{case}: {answer}</code> has
     * 3 words.
     */
    private static int mostWords(Problem problem, Template line) {
        if (line.has(Placeholder.PRESS_GRID) && problem.format().spaced()) {
            return problem.format().bounds().columns().max();
        }
        return line.has(Placeholder.PRESS_LIST) ? 2 : line.words().size();
    }
}
