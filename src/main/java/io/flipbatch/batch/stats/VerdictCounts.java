package io.flipbatch.batch.stats;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.puzzle.attempt.UnreadableReason;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How many of the solutions that players proposed (attempts) got each verdict, such as "ok" or "wrong". The component
 * names are JSON fields of the summaries, so they must not change.
 *
 * @param shortest how many attempts solve their board in the minimum number of moves
 * @param byMinimum the attempts grouped by the minimum number of moves that their board needs, in rising order. A board
 *     whose minimum could not be proved is left out
 * @param unreadableReasons how many attempts could not be parsed, for each {@linkplain UnreadableReason#code reason}
 */
public record VerdictCounts(
        long ok,
        long wrong,
        long illegal,
        long unreadable,
        long shortest,
        List<Level> byMinimum,
        Map<String, Long> unreadableReasons) {
    public static final VerdictCounts NONE = new VerdictCounts(0, 0, 0, 0, 0, List.of(), Map.of());

    public VerdictCounts {
        // This field is missing from summaries that were written by version 3.0.0 or earlier.
        unreadableReasons = requireNonNullElse(unreadableReasons, Map.of());
    }

    /**
     * Counts the players' attempts at boards of one difficulty, and how many of the attempts were ok.
     *
     * @param minimum the minimum number of moves that the boards need, or -1 for unsolvable boards. Large numbers are
     *     rounded down to two leading digits, so 120 stands for 120 to 129
     */
    public record Level(int minimum, long attempts, long ok) {
        Level plus(Level other) {
            return new Level(minimum, attempts + other.attempts, ok + other.ok);
        }

        /** Rounds a move count down to its first two digits. For example, 125 gives 120, and 99 stays 99. */
        static int least(int answer) {
            return answer < 100 ? answer : 10 * least(answer / 10);
        }

        /**
         * Keeps the first two digits of a move count, and replaces any further digits with 9. For example, 125 gives
         * 129, the upper end of the range 120..129 in the reports.
         */
        public static int greatest(int answer) {
            return answer < 100 ? answer : 10 * greatest(answer / 10) + 9;
        }
    }

    public long count() {
        return ok + wrong + illegal + unreadable;
    }

    /**
     * Returns whether most attempts were illegal or unreadable. That usually means that an option such as {@code
     * --notation} is wrong, and not that the players are bad.
     */
    public boolean areMostlyIllegalOrUnreadable() {
        return illegal + unreadable > ok + wrong;
    }

    /** Returns the share of attempts that are ok. There must be at least one attempt. */
    public double passRate() {
        return (double) ok / count();
    }

    /**
     * Returns the share of attempts that are ok, among boards that need from {@code least} to {@code most} moves.
     * Returns null if there is no attempt at such a board.
     */
    public @Nullable Double passRate(int least, int most) {
        Level sum = byMinimum.stream()
                .filter(level -> level.minimum >= least && level.minimum <= most)
                .reduce(new Level(least, 0, 0), Level::plus);
        return sum.attempts == 0 ? null : (double) sum.ok / sum.attempts;
    }

    /** Returns the share of attempts that are unreadable. There must be at least one attempt. */
    public double unreadableRate() {
        return (double) unreadable / count();
    }

    public long unreadableFor(UnreadableReason reason) {
        return unreadableReasons.getOrDefault(reason.code(), 0L);
    }

    /** Returns the reason that made the most attempts unreadable, if any reason is known. */
    public Optional<UnreadableReason> commonestUnreadableReason() {
        return Arrays.stream(UnreadableReason.values())
                .filter(reason -> unreadableFor(reason) > 0)
                .max(comparingLong(this::unreadableFor));
    }
}
