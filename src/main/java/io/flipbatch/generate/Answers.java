package io.flipbatch.generate;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of answers, both ends included. -1 stands for no solution. */
public record Answers(int least, int most) {
    static final Answers ANY = new Answers(-1, Integer.MAX_VALUE);
    static final Answers SOLVABLE = new Answers(0, Integer.MAX_VALUE);
    static final Answers UNSOLVABLE = of(-1);

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\.\\.(\\d{1,9}))?");

    /** Reads {@code K} or {@code A..B}. */
    public static Optional<Answers> parse(String text) {
        return Optional.of(RANGE.matcher(text))
                .filter(Matcher::matches)
                .map(range -> new Answers(
                        Integer.parseInt(range.group(1)),
                        Integer.parseInt(requireNonNullElse(range.group(2), range.group(1)))))
                .filter(answers -> answers.least <= answers.most);
    }

    static Answers of(int answer) {
        return new Answers(answer, answer);
    }

    boolean contains(int answer) {
        return least <= answer && answer <= most;
    }

    /** Whether this is one number of moves, which random levels would seldom have. */
    boolean isOneMinimum() {
        return least == most && least >= 0;
    }

    @Override
    public String toString() {
        return least == most ? Integer.toString(least) : least + ".." + most;
    }
}
