package io.flipbatch.problem.strength;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.FileKind;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.format.Case;
import io.flipbatch.puzzle.Setup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds out which extreme inputs a test file contains, and which wrong programs fail on it. The cases of the file are
 * passed to {@link #add} one at a time, so the file need not fit in memory.
 */
public final class TestCoverage {
    /**
     * In a very long test file, this many cases are examined from the start. To save time, a later case is examined
     * only if it is the last case or the largest board so far.
     */
    private static final int CASES_STUDIED = 100_000;

    private final Problem problem;
    private final List<Requirement> unmet;
    private final Set<Requirement> met = new HashSet<>();
    /**
     * The boards that were already examined, so that a repeated board is not examined again. The references are weak,
     * so that a long test does not fill the memory.
     */
    private final Set<Setup> seen = Collections.newSetFromMap(new WeakHashMap<>());

    private @Nullable Case first;
    private @Nullable AnalysedCase before;
    /**
     * The most recently added case, which has not been examined yet. Some checks need to know whether a case is the
     * last in its file, so each case waits here until the next case arrives or the file ends.
     */
    private @Nullable Case pending;

    private int mostCells;

    TestCoverage(Problem problem, Collection<Requirement> wanted) {
        this.problem = problem;
        unmet = new ArrayList<>(wanted);
    }

    /** Records the next case of the test. */
    public void add(Case next) {
        examinePending(false);
        pending = next;
        first = requireNonNullElse(first, next);
    }

    /**
     * Checks the case in {@code pending}, and moves each requirement that it satisfies from {@code unmet} to {@code
     * met}.
     */
    private void examinePending(boolean isLast) {
        if (pending == null) {
            return;
        }
        AnalysedCase testCase = new AnalysedCase(problem, pending, before, isLast);
        if (pending.number() <= CASES_STUDIED || testCase.cells() > mostCells || isLast) {
            boolean isNew = seen.add(testCase.setup());
            for (Iterator<Requirement> remaining = unmet.iterator(); remaining.hasNext(); ) {
                Requirement requirement = remaining.next();
                // Checking the same board twice would give the same result, so a repeated board is skipped. The
                // exception is a requirement about the whole file, such as "has 100 cases", which a repeated board can
                // help to meet.
                if ((isNew || requirement.source() instanceof FileKind) && requirement.isMetBy(testCase)) {
                    met.add(requirement);
                    remaining.remove();
                }
            }
        }
        mostCells = Math.max(mostCells, testCase.cells());
        before = testCase;
        pending = null;
    }

    Optional<Case> first() {
        return Optional.ofNullable(first);
    }

    /** Returns the requirements that the test file meets. Call it after the last case was added. */
    public Set<Requirement> met() {
        examinePending(true);
        return met;
    }
}
