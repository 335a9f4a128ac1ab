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
 * How many attempts got each verdict. Summaries store this record as it is.
 *
 * @param shortest how many attempts are ok and have no extra move
 * @param byMinimum the same attempts by their puzzle's answer, in rising order. Unproven boards are left out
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
        // Summaries that were written by 3.0.0 or earlier have no reasons.
        unreadableReasons = requireNonNullElse(unreadableReasons, Map.of());
    }

    /**
     * The attempts at puzzles with the same answer, which is -1 or a minimum. Only the first two digits of a minimum
     * count, so 120 to 129 share a level.
     */
    public record Level(int minimum, long attempts, long ok) {
        /** Returns the least answer that shares a level with the given answer. */
        static int least(int answer) {
            return answer < 100 ? answer : 10 * least(answer / 10);
        }

        /** Returns the greatest answer that shares a level with the given answer. */
        public static int greatest(int answer) {
            return answer < 100 ? answer : 10 * greatest(answer / 10) + 9;
        }
    }

    public long count() {
        return ok + wrong + illegal + unreadable;
    }

    /** Returns whether most attempts could not be played. A wrong option is then likelier than bad players. */
    public boolean areMostlyUnplayed() {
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
