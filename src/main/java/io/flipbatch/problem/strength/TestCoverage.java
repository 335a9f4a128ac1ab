package io.flipbatch.problem.strength;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.format.Case;
import io.flipbatch.puzzle.Setup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the boundary cases that one test covers and the mistakes that it catches, as its cases go by. */
public final class TestCoverage {
    /** Past so many cases only the larger ones are looked at, which can miss a requirement but never claim one. */
    private static final int CASES_STUDIED = 100_000;

    private final Problem problem;
    private final List<Requirement> unmet;
    private final List<Requirement> met = new ArrayList<>();
    /** A case that recurs tells nothing new, except by its place in the file. */
    private final Set<Setup> seen = Collections.newSetFromMap(new WeakHashMap<>());

    private @Nullable Case first;
    private @Nullable CaseFacts before;
    private @Nullable Case waiting;
    private int mostCells;

    TestCoverage(Problem problem, Collection<Requirement> wanted) {
        this.problem = problem;
        unmet = new ArrayList<>(wanted);
    }

    /** Takes the test's next case. */
    public void add(Case next) {
        studyWaiting(false);
        waiting = next;
        first = requireNonNullElse(first, next);
    }

    /** A case waits until it is known whether it is the last. */
    private void studyWaiting(boolean isLast) {
        if (waiting == null) {
            return;
        }
        CaseFacts facts = new CaseFacts(problem, waiting, before, isLast);
        if (waiting.number() <= CASES_STUDIED || facts.cells() > mostCells || isLast) {
            boolean isNew = seen.add(facts.setup());
            unmet.removeIf(requirement -> (isNew || !(requirement.source() instanceof SizeClass))
                    && requirement.isMetBy(facts)
                    && met.add(requirement));
        }
        mostCells = Math.max(mostCells, facts.cells());
        before = facts;
        waiting = null;
    }

    Optional<Case> first() {
        return Optional.ofNullable(first);
    }

    /** What the test covers and catches, once all its cases have been added. */
    List<Requirement> met() {
        studyWaiting(true);
        return met;
    }

    /** The names of the boundary cases that the test covers, once all its cases have been added. */
    public Set<String> covered() {
        return met().stream()
                .filter(requirement -> !requirement.isMistake())
                .map(Requirement::name)
                .collect(toSet());
    }

    /** The names of the mistakes that the test catches, once all its cases have been added. */
    public Set<String> caught() {
        return met().stream()
                .filter(Requirement::isMistake)
                .map(Requirement::name)
                .collect(toSet());
    }
}
