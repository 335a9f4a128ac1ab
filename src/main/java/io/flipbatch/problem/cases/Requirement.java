package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One requirement on a problem's test set. At least one test must either contain a certain extreme input, or make a
 * certain wrong program fail.
 *
 * <p>An extreme input, such as the largest board with no solution, is called a boundary case. A wrong program that a
 * real contestant could write is called a mistake. A case "catches" a mistake only if the wrong program is certain to
 * fail on the case.
 *
 * <p>The classes in {@code problem.strength} build each requirement with a chain of calls such as {@link #at} and
 * {@link #when}. After that, the requirement never changes.
 */
public final class Requirement {
    /**
     * Distinguishes boundary cases from mistakes (wrong programs). The kind also decides whether reports mention a
     * requirement for which flipbatch cannot generate a test.
     */
    public enum Kind {
        /**
         * An extreme input, such as the largest board. Reports list it unless flipbatch proves that it cannot occur.
         */
        BOUNDARY_CASE,
        /** A wrong program that reports always list, even if flipbatch cannot generate a test that catches it. */
        MISTAKE,
        /**
         * A wrong program that fails only in some problems, such as an overflow that needs a very large board. Reports
         * list it only if flipbatch can generate a test that catches it.
         */
        POSSIBLE_MISTAKE
    }

    private final Kind kind;
    private final String name;
    private final String description;
    /**
     * Lists kinds of board, such as "boards with two rows", for which programs often have separate code. The test set
     * must catch this mistake on each of these kinds too.
     */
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

    /**
     * Sets which inputs are searched for a test that meets this requirement. Examples are "boards of the largest size"
     * and "a file with many small cases".
     */
    public Requirement among(TestSource other) {
        source = other;
        return this;
    }

    /**
     * Accepts only cases whose board size satisfies {@code sizes}, such as "more than one row". Do not call this method
     * on a requirement about a whole file, such as "the most cases allowed".
     */
    public Requirement at(Predicate<Size> sizes) {
        return among(((TestSizeGroup) source).where(sizes));
    }

    /** Adds a condition that a case must satisfy in order to meet this requirement. All conditions must hold. */
    public Requirement when(Predicate<CaseFacts> extraCondition) {
        condition = condition.and(extraCondition);
        return this;
    }

    /**
     * Drops this requirement if {@code isRelevant} is false. For example, a test with missing cells is required only if
     * the problem allows missing cells.
     */
    public Requirement onlyIf(boolean isRelevant) {
        applies &= isRelevant;
        return this;
    }

    /**
     * Records why no valid input can make this wrong program fail, as in "no 3x3 board has more than one solution".
     * Null means that some input may make it fail.
     */
    public Requirement uncatchableBecause(@Nullable String reason) {
        whyUncatchable = reason;
        return this;
    }

    /**
     * Adds the requirement that the tests also catch this wrong program on each given kind of board. Contestants'
     * programs often have a separate branch for special sizes, such as boards with two rows. Only a board with two rows
     * can catch a mistake in that branch.
     */
    public Requirement alsoOnlyOn(List<TestSizeGroup> groups) {
        separateGroups.addAll(groups);
        return this;
    }

    /**
     * Returns this requirement, plus a copy for each special kind of board that was passed to {@link #alsoOnlyOn}. For
     * example, "catch a program that never presses the first switch" may get a copy that only a board with two rows can
     * meet. Requirements that do not apply to the problem or to its board sizes are left out.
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

    /** Returns why no valid input can make this wrong program fail, or null if some input may make it fail. */
    public @Nullable String whyUncatchable() {
        return whyUncatchable;
    }
}
