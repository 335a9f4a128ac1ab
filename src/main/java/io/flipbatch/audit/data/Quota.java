package io.flipbatch.audit.data;

import io.flipbatch.audit.Severity;
import io.flipbatch.problem.fault.Code;
import java.util.HashMap;
import java.util.Map;

/**
 * Bounds the findings that an audit holds. Each kind has a quota of its own, so that a million duplicates cannot crowd
 * out one wrong answer, or one record that leaked from another file.
 */
final class Quota {
    private static final int LISTED = 10_000;
    private static final int PICTURED = 50;

    /** A kind of finding. */
    record Kind(Severity severity, Code code, boolean acrossFiles) {}

    private final Map<Kind, Integer> used = new HashMap<>();

    /** Whether one more of this kind may be listed. It then counts as listed. */
    boolean claim(Kind kind) {
        return used.merge(kind, 1, (count, one) -> Math.min(count + one, LISTED + 1)) <= LISTED;
    }

    /** Whether the one that was listed last may have a picture. */
    boolean allowsPicture(Kind kind) {
        return used.getOrDefault(kind, 0) <= PICTURED;
    }
}
