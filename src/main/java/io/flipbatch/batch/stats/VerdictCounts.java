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
 * How many of the players' attempts got each verdict. The component names are JSON fields of the summaries, so they
 * must not change.
 *
 * @param shortest how many attempts solve their board in the minimum number of moves
 * @param byMinimum the attempts grouped by their board's answer, in rising order. Unproven boards are left out
 * @param unreadableReasons how many attempts are unreadable for each {@linkplain UnreadableReason#code reason}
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
     * Counts the attempts at boards that have the same answer, which is the minimum number of moves, or -1 for an
     * unsolvable board. Large answers are grouped by their first two digits, so 120 to 129 share a level.
     */
    public record Level(int minimum, long attempts, long ok) {
        /** Returns the least answer that is grouped with the given answer. For example, 125 gives 120. */
        static int least(int answer) {
            return answer < 100 ? answer : 10 * least(answer / 10);
        }

        /** Returns the greatest answer that is grouped with the given answer. For example, 125 gives 129. */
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

    /** Returns the pass rate at puzzles whose answer is in a range, or null if there is no such attempt. */
    public @Nullable Double passRate(int least, int most) {
        List<Level> levels = byMinimum.stream()
                .filter(level -> level.minimum >= least && level.minimum <= most)
                .toList();
        long attempts = levels.stream().mapToLong(Level::attempts).sum();
        return attempts == 0
                ? null
                : (double) levels.stream().mapToLong(Level::ok).sum() / attempts;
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
