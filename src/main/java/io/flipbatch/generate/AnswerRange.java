package io.flipbatch.generate;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A range of difficulties for generated levels. For example, {@code 5..8} means that the shortest solution must have 5,
 * 6, 7 or 8 moves. The value -1 stands for a level with no solution.
 */
public record AnswerRange(int least, int most) {
    static final AnswerRange ANY = new AnswerRange(-1, Integer.MAX_VALUE);
    static final AnswerRange SOLVABLE = new AnswerRange(0, Integer.MAX_VALUE);
    static final AnswerRange UNSOLVABLE = of(-1);

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\.\\.(\\d{1,9}))?");

    /** Parses a number such as {@code 7} or a range such as {@code 5..9}. Returns empty for any other text. */
    public static Optional<AnswerRange> parse(String text) {
        Matcher range = RANGE.matcher(text);
        if (!range.matches()) {
            return Optional.empty();
        }
        int least = Integer.parseInt(range.group(1));
        int most = range.group(2) == null ? least : Integer.parseInt(range.group(2));
        return least <= most ? Optional.of(new AnswerRange(least, most)) : Optional.empty();
    }

    static AnswerRange of(int answer) {
        return new AnswerRange(answer, answer);
    }

    boolean contains(int answer) {
        return least <= answer && answer <= most;
    }

    boolean isUnsolvable() {
        return most < 0;
    }

    /**
     * Returns whether this range asks for one exact number of moves, as {@code 7..7} does. A random level would seldom
     * need exactly that many moves, so the generator must search for a suitable level.
     */
    boolean isSingleMinimum() {
        return least == most && least >= 0;
    }

    @Override
    public String toString() {
        return least == most ? Integer.toString(least) : least + ".." + most;
    }
}
