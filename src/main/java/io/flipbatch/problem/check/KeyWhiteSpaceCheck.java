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

/** Finds the faults in a key's white space, which most checkers forgive. */
public final class KeyWhiteSpaceCheck {
    private KeyWhiteSpaceCheck() {}

    /** Leaves the stream open. */
    public static List<Fault> faults(Problem problem, InputStream key) throws IOException {
        AnswerFormat answers = problem.answers();
        List<Integer> widths = Stream.concat(answers.output().stream(), answers.impossible().stream())
                .map(line -> mostWords(problem, line))
                .toList();
        int widest = widths.stream().reduce(0, Math::max);
        FaultList faults = new FaultList();
        WordReader words = new WordReader(key, faults, false);
        long onLine = 0;
        while (true) {
            if (!widths.contains(0)) {
                words.expectBlankLines(0);
            }
            Word word = words.next();
            if (word == null) {
                return faults.list();
            }
            onLine = word.startsLine() ? 1 : onLine + 1;
            if (word.startsLine() && word.from() > 0) {
                faults.spacing(FaultCode.EXTRA_DATA, word.line(), 0, word.from(), "the line starts with white space");
            } else if (onLine == widest + 1) {
                faults.spacing(FaultCode.EXTRA_DATA, word.line(), word.gap(), word.from(), "answers share a line");
            }
        }
    }

    private static int mostWords(Problem problem, Template line) {
        if (line.has(Placeholder.PRESS_GRID) && problem.format().spaced()) {
            return problem.format().bounds().columns().max();
        }
        return line.has(Placeholder.PRESS_LIST) ? 2 : line.words().size();
    }
}
