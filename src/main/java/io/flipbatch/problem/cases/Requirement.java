package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a good test set must do. There are two kinds of requirement:
 * <ul>
 * <li>A boundary case is an extreme input that some test must contain, such as a largest board with no solution.
 * <li>A mistake is a wrong program that must fail on some test, such as a program that never presses the first switch.
 * </ul>
 *
 * <p>A requirement is built with a chain of calls such as {@link #at} and {@link #when}. After that, it never changes.
 */
public final class Requirement {
    /** The type of a requirement. It decides when the requirement appears in the report on a test set. */
    public enum Kind {
        /**
         * An extreme input that the tests should contain, such as the largest board. If no test has such an input, the
         * user is warned, unless flipbatch can prove that the input is impossible.
         */
        BOUNDARY_CASE,
        /**
         * A wrong program that the tests should catch. It appears in the report even if flipbatch cannot generate a
         * test that catches it.
         */
        MISTAKE,
        /**
         * A flawed program that may still be right on every allowed input. For example, its counter may overflow only
         * on boards larger than the problem allows. The program appears in the report only if flipbatch can generate a
         * test that catches it.
         */
        POSSIBLE_MISTAKE
    }

    private final Kind kind;
    private final String name;
    private final String description;
    /** The kinds of board, such as "two rows", on which this requirement must be tested separately. */
    private final List<SimilarSizes> separateGroups = new ArrayList<>();

    private TestSource source;
    private Predicate<AnalysedCase> condition = testCase -> true;
    private boolean applies = true;
    private @Nullable String whyUncatchable;

    public Requirement(Kind kind, String name, String description, TestSource source) {
        this.kind = kind;
        this.name = name;
        this.description = description;
        this.source = source;
    }

    /** Sets where to look for a test that meets this requirement, for example among the boards of the largest size. */
    public Requirement among(TestSource candidates) {
        source = candidates;
        return this;
    }

    /**
     * Accepts only boards whose size satisfies {@code sizes}, such as "more than one row". Do not call this method on a
     * requirement about a whole file.
     */
    public Requirement at(Predicate<Size> sizes) {
        return among(((SimilarSizes) source).where(sizes));
    }

    /** Adds a condition that a case must satisfy in order to meet this requirement. All conditions must hold. */
    public Requirement when(Predicate<AnalysedCase> extraCondition) {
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
     * Marks a suspected bug as harmless in this problem. For example, stopping at the first solution is harmless if no
     * board has a second solution.
     *
     * @param reason why the bug never gives a wrong answer, or null if it may give one
     */
    public Requirement uncatchableBecause(@Nullable String reason) {
        whyUncatchable = reason;
        return this;
    }

    /**
     * Asks for this requirement to be tested again on each given kind of board, such as "boards with two rows". A
     * contestant may write separate code for two rows, and only a board with two rows can reveal a bug in that code.
     */
    public Requirement alsoOn(List<SimilarSizes> groups) {
        separateGroups.addAll(groups);
        return this;
    }

    /**
     * Returns this requirement, followed by one copy for each kind of board that was passed to {@link #alsoOn}. For
     * example, "never presses the first switch" may get the copy "never presses the first switch, on a long board of 2
     * rows". Returns an empty stream if this requirement does not apply to the problem.
     */
    public Stream<Requirement> withCopiesForGroups() {
        if (!applies) {
            return Stream.empty();
        }
        Stream<Requirement> copies =
                whyUncatchable == null ? separateGroups.stream().map(this::copyFor) : Stream.empty();
        return Stream.concat(Stream.of(this), copies)
                .filter(requirement -> !(requirement.source instanceof SimilarSizes group && group.isEmpty()));
    }

    private Requirement copyFor(SimilarSizes group) {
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

    public boolean isMetBy(AnalysedCase testCase) {
        return source.allows(testCase.size()) && condition.test(testCase);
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

    /** Returns the text that users see in reports, such as "stops at the first solution". */
    public String description() {
        return description;
    }

    /** Returns why the bug described by this requirement never gives a wrong answer, or null if it may give one. */
    public @Nullable String whyUncatchable() {
        return whyUncatchable;
    }
}
