package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that some test of a strong test set must do: cover a boundary case, or catch a known mistake.
 *
 * <p>A boundary case is an input at an end of the problem's bounds, such as the largest board with no solution. A known
 * mistake is a wrong program that a real author could write. A case catches a mistake only if that program is certain
 * to fail on the case.
 *
 * <p>The classes in {@code problem.strength} build each requirement with a chain of calls such as {@link #at} and
 * {@link #when}. After that, the requirement never changes.
 */
public final class Requirement {
    /**
     * Says whether a requirement is a boundary case or a mistake, and whether it is reported if no test is found for
     * it.
     */
    public enum Kind {
        /**
         * An input at an end of the problem's bounds. It is reported unless it is proven that no valid input has it.
         *   MISTAKE, => A wrong program that is always reported, even if flipbatch finds no test that catches it.
         *   SPECIAL_CASE => A wrong program that fails only at certain board sizes or with certain moves. It is dropped
         * from reports if flipbatch finds no test that catches it.
         */
        BOUNDARY_CASE,
        /** Always listed. Where no test is found for it, it is out of reach. */
        MISTAKE,
        /**
         * A mistake that shows only at some sizes, or with some wires. It is left out where no test is
         * found for it.
         */
        POSSIBLE_MISTAKE
    }

    private final Kind kind;
    private final String name;
    private final String description;
    /** The groups of board sizes that get a separate copy of this mistake. See {@link #alsoOnlyOn}. */
    private final List<TestSizeGroup> separateGroups = new ArrayList<>();

    private TestSource source;
    private Predicate<CaseFacts> condition = facts -> true;
    private boolean applies = true;
    private @Nullable String whyUncatchable;

    public Requirement(Kind kind, String name, String description, TestSource source) {
        this.kind = kind;
        this.name = name;
        this.description = description;
        this.source = source;
    }

    /** Sets where the tests for this requirement come from: a group of board sizes, or a kind of whole file. */
    public Requirement among(TestSource other) {
        source = other;
        return this;
    }

    /** Restricts this requirement to the board sizes that pass the test. Its source must be a group of sizes. */
    public Requirement at(Predicate<Size> sizes) {
        return among(((TestSizeGroup) source).where(sizes));
    }

    /** Adds a condition that a case must satisfy in order to meet this requirement. All conditions must hold. */
    public Requirement when(Predicate<CaseFacts> extraCondition) {
        condition = condition.and(extraCondition);
        return this;
    }

    /**
     * Drops this requirement if the argument is false. For example, a mistake about holes needs a problem with holes.
     */
    public Requirement onlyIf(boolean isRelevant) {
        applies &= isRelevant;
        return this;
    }

    /** Records the reason why no valid input can catch this mistake. Null means that some input may catch it. */
    public Requirement uncatchableBecause(@Nullable String reason) {
        whyUncatchable = reason;
        return this;
    }

    /**
     * Adds a copy of this mistake for each group of board sizes. Authors often write a separate branch for some sizes,
     * such as boards with two rows. A mistake in that branch is caught only by a case of those sizes.
     */
    public Requirement alsoOnlyOn(List<TestSizeGroup> groups) {
        separateGroups.addAll(groups);
        return this;
    }

    /**
     * Returns this requirement, followed by its copies for particular groups of board sizes. A requirement is left out
     * if it does not apply to the problem, or if the problem allows none of its sizes.
     */
    public Stream<Requirement> withCopiesForGroups() {
        if (!applies) {
            return Stream.empty();
        }
        Stream<Requirement> copies =
                whyUncatchable == null ? separateGroups.stream().map(this::onlyOn) : Stream.empty();
        return Stream.concat(Stream.of(this), copies)
                .filter(requirement -> !(requirement.source instanceof TestSizeGroup group && group.isEmpty()));
    }

    private Requirement onlyOn(TestSizeGroup group) {
        String copyDescription = description + ", on " + group.description();
        return new Requirement(Kind.POSSIBLE_MISTAKE, name + "-" + group.name(), copyDescription, group)
                .at(source::allows)
                .when(condition);
    }

    public Kind kind() {
        return kind;
    }

    public TestSource source() {
        return source;
    }

    public boolean isMetBy(CaseFacts facts) {
        return source.allows(facts.size()) && condition.test(facts);
    }

    public boolean isMistake() {
        return kind != Kind.BOUNDARY_CASE;
    }

    /**
     * Returns the identifier, such as {@code never-first}, that is used in audit.json and in the names of test files.
     */
    public String name() {
        return name;
    }

    /**
     * Returns the text that users see. For a mistake, the text continues the words "a program that", as in "stops at
     * the first solution".
     */
    public String description() {
        return description;
    }

    /** Returns the reason why no valid input can catch this mistake, or null if some input may catch it. */
    public @Nullable String whyUncatchable() {
        return whyUncatchable;
    }
}
