package io.flipbatch.batch.stats;

import io.flipbatch.batch.stats.VerdictCounts.Level;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.attempt.ExplainedGrade;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.puzzle.attempt.UnreadableReason;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Counts the solutions that players proposed (attempts). It counts them in three ways: by verdict, such as "ok" or
 * "wrong"; by the minimum number of moves that the board needs; and, for attempts that could not be parsed, by the
 * reason. Not thread-safe.
 */
public final class AttemptTally {
    private final Map<Integer, Level> levels = new TreeMap<>();
    private final Map<String, Long> unreadableReasons = new TreeMap<>();
    private long ok;
    private long wrong;
    private long illegal;
    private long unreadable;
    private long shortest;

    public void add(ExplainedGrade review, Outcome outcome) {
        Grade grade = review.grade();
        UnreadableReason reason = review.unreadableReason();
        if (reason != null) {
            unreadableReasons.merge(reason.code(), 1L, Long::sum);
        }
        switch (grade.verdict()) {
            case OK -> ok++;
            case WRONG -> wrong++;
            case ILLEGAL -> illegal++;
            case UNREADABLE -> unreadable++;
        }
        shortest += grade.isShortest() ? 1 : 0;
        outcome.answer().ifPresent(answer -> add(new Level(Level.least(answer), 1, grade.isOk() ? 1 : 0)));
    }

    public void add(VerdictCounts more) {
        ok += more.ok();
        wrong += more.wrong();
        illegal += more.illegal();
        unreadable += more.unreadable();
        shortest += more.shortest();
        more.unreadableReasons().forEach((reason, count) -> unreadableReasons.merge(reason, count, Long::sum));
        more.byMinimum().forEach(this::add);
    }

    private void add(Level more) {
        levels.merge(more.minimum(), more, Level::plus);
    }

    /** Returns a copy of the counts so far. */
    public VerdictCounts counts() {
        List<Level> byMinimum = List.copyOf(levels.values());
        return new VerdictCounts(ok, wrong, illegal, unreadable, shortest, byMinimum, new TreeMap<>(unreadableReasons));
    }
}
