package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.function.Predicate;

/**
 * A group of similar board sizes, such as "long boards with two rows".
 *
 * @param name a short name that appears in the names of test files, such as {@code 2-rows}
 * @param description the text that users see, such as "a long board of 2 rows"
 * @param contains tests whether a size belongs to the group
 * @param samples the few sizes of the group at which new tests are generated
 */
public record SimilarSizes(String name, String description, Predicate<Size> contains, List<Size> samples)
        implements TestSource {
    /** Returns a group of only those board sizes that satisfy {@code test}. */
    public SimilarSizes where(Predicate<Size> test) {
        return new SimilarSizes(
                name,
                description,
                contains.and(test),
                samples.stream().filter(test).toList());
    }

    /** Returns a group of only those board sizes that satisfy {@code test}, or this whole group if no size does. */
    public SimilarSizes whereOrAll(Predicate<Size> test) {
        SimilarSizes part = where(test);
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
