package io.flipbatch.problem.strength;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.TestSizeGroup;
import io.flipbatch.problem.format.Case;
import io.flipbatch.puzzle.Setup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds out which boundary cases one test covers and which known mistakes it catches. An audit and {@link
 * StrongSetBuilder} pass the test's cases to {@link #add} one at a time, so the test need not fit in memory.
 */
public final class TestCoverage {
    /**
     * The number of cases at the start of a test file that are all examined. To save time, a later case is examined
     * only if it is the last one, or has a larger board than all earlier cases. So flipbatch may underestimate how many
     * bugs a huge test catches, but never overestimates it.
     */
    private static final int CASES_STUDIED = 100_000;

    private final Problem problem;
    private final List<Requirement> unmet;
    private final List<Requirement> met = new ArrayList<>();
    /**
     * Remembers the cases already examined, to save time if a file repeats a case. A repeat is checked only for
     * mistakes that depend on its place in the file, such as not resetting a counter. The references are weak, so that
     * a long test does not fill the memory.
     */
    private final Set<Setup> seen = Collections.newSetFromMap(new WeakHashMap<>());

    private @Nullable Case first;
    private @Nullable CaseFacts before;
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
     * Finds out which requirements the most recently added case meets, such as "is a largest board" or "catches an
     * overflow". Requirements that an earlier case has met are skipped.
     */
    private void examinePending(boolean isLast) {
        if (pending == null) {
            return;
        }
        CaseFacts facts = new CaseFacts(problem, pending, before, isLast);
        if (pending.number() <= CASES_STUDIED || facts.cells() > mostCells || isLast) {
            boolean isNew = seen.add(facts.setup());
            for (Iterator<Requirement> remaining = unmet.iterator(); remaining.hasNext(); ) {
                Requirement requirement = remaining.next();
                boolean dependsOnPosition = !(requirement.source() instanceof TestSizeGroup);
                if ((isNew || dependsOnPosition) && requirement.isMetBy(facts)) {
                    met.add(requirement);
                    remaining.remove();
                }
            }
        }
        mostCells = Math.max(mostCells, facts.cells());
        before = facts;
        pending = null;
    }

    Optional<Case> first() {
        return Optional.ofNullable(first);
    }

    /**
     * Returns the boundary cases and mistakes that the test covers or catches. Call it after the last case was added.
     */
    List<Requirement> met() {
        examinePending(true);
        return met;
    }

    /** Returns the names of the boundary cases that the test covers. Call it after the last case was added. */
    public Set<String> covered() {
        return met().stream()
                .filter(requirement -> !requirement.isMistake())
                .map(Requirement::name)
                .collect(toSet());
    }

    /** Returns the names of the mistakes that the test catches. Call it after the last case was added. */
    public Set<String> caught() {
        return met().stream()
                .filter(Requirement::isMistake)
                .map(Requirement::name)
                .collect(toSet());
    }
}
