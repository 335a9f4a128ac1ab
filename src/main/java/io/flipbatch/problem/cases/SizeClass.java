package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.function.Predicate;

/**
 * Sizes that are alike to a program.
 *
 * @param name a part of requirements' names
 * @param description goes on from "on"
 * @param drawn those of them at which cases are made
 */
public record SizeClass(String name, String description, Predicate<Size> contains, List<Size> drawn)
        implements TestSource {
    public SizeClass where(Predicate<Size> test) {
        return new SizeClass(
                name,
                description,
                contains.and(test),
                drawn.stream().filter(test).toList());
    }

    /** The part that passes a test, or else the whole. */
    public SizeClass preferably(Predicate<Size> test) {
        SizeClass part = where(test);
        return part.isEmpty() ? this : part;
    }

    public boolean isEmpty() {
        return drawn.isEmpty();
    }

    @Override
    public boolean allows(Size size) {
        return contains.test(size);
    }
}
