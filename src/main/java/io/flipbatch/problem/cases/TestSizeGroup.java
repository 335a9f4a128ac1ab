package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.function.Predicate;

/**
 * A group of board sizes that contestants' programs tend to treat alike, such as "long boards with two rows". A {@link
 * Requirement} on a test set uses a group to say which sizes of board can satisfy it.
 *
 * @param name the text that is added to the name of a requirement for this group, such as {@code 2-rows}
 * @param description the text that users see after the word "on", such as "a long board of 2 rows"
 * @param contains tests whether a size belongs to the group
 * @param samples the few sizes of the group at which new test cases are generated
 */
public record TestSizeGroup(String name, String description, Predicate<Size> contains, List<Size> samples)
        implements TestSource {
    /** Returns a group of only those board sizes that satisfy {@code test}. */
    public TestSizeGroup where(Predicate<Size> test) {
        return new TestSizeGroup(
                name,
                description,
                contains.and(test),
                samples.stream().filter(test).toList());
    }

    /**
     * Returns a group of only those board sizes that satisfy {@code test}. Falls back to this whole group if that would
     * leave no size at which to generate tests.
     */
    public TestSizeGroup whereOrAll(Predicate<Size> test) {
        TestSizeGroup part = where(test);
        return part.isEmpty() ? this : part;
    }

    /** Returns whether this group has no board size at which a test could be generated. */
    public boolean isEmpty() {
        return samples.isEmpty();
    }

    @Override
    public boolean allows(Size size) {
        return contains.test(size);
    }
}
