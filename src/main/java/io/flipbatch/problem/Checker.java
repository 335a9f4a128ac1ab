package io.flipbatch.problem;

import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares answers as judges do: word by word, whatever white space is between. */
public final class Checker {
    /**
     * The first answer that differs, and how many do in all.
     *
     * @param index the case, from 0; the number of cases for output that goes on after the last
     */
    public record Difference(int index, Fault fault) {}

    private Checker() {}

    /** Compares a key, or a program's output, which messages call {@code source}, with the right answers. */
    public static Optional<Difference> compare(List<Case> cases, TextFile answers, String source) {
        List<String> given = answers.words();
        int[] wrong = IntStream.range(0, Math.max(cases.size(), Math.min(given.size(), cases.size() + 1)))
                .filter(i -> i >= cases.size()
                        || i >= given.size()
                        || !given.get(i).equals(String.valueOf(cases.get(i).answer())))
                .toArray();
        if (wrong.length == 0) {
            return Optional.empty();
        }
        int index = wrong[0];
        String message = index == cases.size()
                ? source + " goes on with " + Visible.quote(given.get(index)) + " after the last case"
                : "case " + Words.number(index + 1) + ": " + source
                        + (index < given.size() ? " says " + Visible.quote(given.get(index)) : " has no answer")
                        + ", but the right answer is " + cases.get(index).answer();
        String others = wrong.length == 1
                ? ""
                : " (" + Words.number(wrong.length) + " differ; the next is case " + Words.number(wrong[1] + 1) + ")";
        return Optional.of(new Difference(index, faultAtWord(answers, index, message + others)));
    }

    private static Fault faultAtWord(TextFile file, int index, String message) {
        int seen = 0;
        int lastLine = 0;
        for (Line line : file.lines(new Faults())) {
            for (int at = line.from(); at < line.to(); at = line.wordStart(line.wordEnd(at))) {
                if (seen++ == index) {
                    return line.fault(Code.WRONG_ANSWER, at, line.wordEnd(at), message);
                }
                lastLine = line.number();
            }
        }
        return new Fault(Code.WRONG_ANSWER, lastLine + 1, 1, message, null);
    }

    /** The ways in which a key's white space differs from one answer on each line. */
    public static List<Fault> layoutFaults(TextFile key) {
        Faults faults = new Faults();
        for (Line line : key.lines(faults)) {
            int gap = line.wordEnd(line.from());
            if (line.isEmpty()) {
                faults.add(Code.EXTRA_DATA, line, 0, 0, "the line is blank");
            } else if (line.from() > 0) {
                faults.add(Code.EXTRA_DATA, line, 0, line.from(), "the line starts with white space");
            } else if (gap < line.to()) {
                faults.add(Code.EXTRA_DATA, line, gap, line.wordStart(gap), "answers share a line");
            }
        }
        return faults.list();
    }
}
