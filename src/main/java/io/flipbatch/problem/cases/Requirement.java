package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that one test of a strong set does: it covers a boundary case, or catches a known mistake. A mistake is a
 * wrong solution that a real author could write. A case catches it only if such a program is certain to fail there.
 *
 * <p>A requirement is filled in as it enters the catalogue, and never changes after that.
 */
public final class Requirement {
    /** Whether a requirement is a boundary case or a known mistake. */
    public enum Kind {
        /** An end of the bounds. It is listed unless it is proven that no valid input has it. */
        BOUNDARY_CASE,
        /** Always listed. Where no test is found for it, it is out of reach. */
        MISTAKE,
        /**
         * A mistake that shows only at some sizes, or with some wires. It is left out where no test is
         * found for it.
         */
        SPECIAL_CASE
    }

    private final Kind kind;
    private final String name;
    private final String description;
    private final List<SizeClass> specialCases = new ArrayList<>();
    private TestSource source;
    private Predicate<CaseFacts> condition = facts -> true;
    private boolean applies = true;
    private @Nullable String excuse;

    public Requirement(Kind kind, String name, String description, TestSource source) {
        this.kind = kind;
        this.name = name;
        this.description = description;
        this.source = source;
    }

    /** Says where its tests come from. */
    public Requirement among(TestSource other) {
        source = other;
        return this;
    }

    /** Narrows the sizes of its cases. */
    public Requirement at(Predicate<Size> sizes) {
        return among(((SizeClass) source).where(sizes));
    }

    /** Adds a condition that a case must meet. */
    public Requirement when(Predicate<CaseFacts> also) {
        condition = condition.and(also);
        return this;
    }

    /** Withdraws it unless the problem is such that it makes sense. */
    public Requirement onlyIf(boolean makesSense) {
        applies &= makesSense;
        return this;
    }

    public Requirement excusedBy(@Nullable String reason) {
        excuse = reason;
        return this;
    }

    /** Adds the programs that make this mistake only in their branch for one of these groups. */
    public Requirement alsoOnlyOn(List<SizeClass> groups) {
        specialCases.addAll(groups);
        return this;
    }

    /** This one and its special cases, as far as they apply and the bounds have sizes for them. */
    public Stream<Requirement> withSpecialCases() {
        Stream<Requirement> special = specialCases.stream().map(this::onlyOn);
        return Stream.concat(Stream.of(this), excuse == null ? special : Stream.empty())
                .filter(entry -> applies && !(entry.source instanceof SizeClass group && group.isEmpty()));
    }

    private Requirement onlyOn(SizeClass group) {
        String what = description + ", on " + group.description();
        return new Requirement(Kind.SPECIAL_CASE, name + "-" + group.name(), what, group)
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

    /** Fit for a file's name. */
    public String name() {
        return name;
    }

    /** A mistake's goes on from "a program that". */
    public String description() {
        return description;
    }

    /** Why no valid input can catch this mistake, or null if one may. */
    public @Nullable String excuse() {
        return excuse;
    }
}
