package io.flipbatch.generate;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of answers that includes both ends. The answer -1 means that there is no solution. */
public record AnswerRange(int least, int most) {
    static final AnswerRange ANY = new AnswerRange(-1, Integer.MAX_VALUE);
    static final AnswerRange SOLVABLE = new AnswerRange(0, Integer.MAX_VALUE);
    static final AnswerRange UNSOLVABLE = of(-1);

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\.\\.(\\d{1,9}))?");

    /** Reads {@code K} or {@code A..B}. */
    public static Optional<AnswerRange> parse(String text) {
        return Optional.of(RANGE.matcher(text))
                .filter(Matcher::matches)
                .map(range -> new AnswerRange(
                        Integer.parseInt(range.group(1)),
                        Integer.parseInt(requireNonNullElse(range.group(2), range.group(1)))))
                .filter(answers -> answers.least <= answers.most);
    }

    static AnswerRange of(int answer) {
        return new AnswerRange(answer, answer);
    }

    boolean contains(int answer) {
        return least <= answer && answer <= most;
    }

    /** Returns whether the range is a single number of moves. A random level would seldom have exactly that answer. */
    boolean isSingleMinimum() {
        return least == most && least >= 0;
    }

    @Override
    public String toString() {
        return least == most ? Integer.toString(least) : least + ".." + most;
    }
}
