package io.flipbatch.problem.coverage;

import io.flipbatch.problem.pool.Origin;
import io.flipbatch.problem.pool.SizeGroup;
import io.flipbatch.problem.pool.Study;
import java.util.function.Predicate;

/** Something that one test of a complete set has. */
public final class Goal {
    private final String name;
    private final String description;
    private final Origin origin;
    private final Predicate<Study> test;
    private final boolean optional;

    Goal(String name, String description, Origin origin, Predicate<Study> test) {
        this(name, description, origin, test, false);
    }

    private Goal(String name, String description, Origin origin, Predicate<Study> test, boolean optional) {
        this.name = name;
        this.description = description;
        this.origin = origin;
        this.test = test;
        this.optional = optional;
    }

    /** A goal that any one case of these sizes can meet. */
    static Goal of(SizeGroup sizes, String suffix, String what, Predicate<Study> test) {
        String name = sizes.name().isEmpty() || suffix.isEmpty() ? sizes.name() + suffix : sizes.name() + "-" + suffix;
        return new Goal(name, sizes.description().isEmpty() ? what : sizes.description() + ": " + what, sizes, test);
    }

    /** The same goal, as one that only adds variety: a small set gets a test for it, but no audit asks for one. */
    Goal optional() {
        return optionalIf(true);
    }

    Goal optionalIf(boolean condition) {
        return new Goal(name, description, origin, test, condition);
    }

    boolean isOptional() {
        return optional;
    }

    /** Fit for a file's name. */
    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    Origin origin() {
        return origin;
    }

    boolean isMetBy(Study study) {
        return (!(origin instanceof SizeGroup sizes) || sizes.contains().test(study.size())) && test.test(study);
    }

    @Override
    public String toString() {
        return name;
    }
}
