package io.flipbatch.testset;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** Tells from inputs which problem they are for. */
public final class Detection {
    private Detection() {}

    /** The shipped problem that an input is valid for, white space apart, if there is exactly one. */
    public static Optional<Problem> problemOf(IOSupplier<InputStream> input) {
        List<Problem> fitting = Catalog.shipped().stream()
                .filter(problem -> fits(problem, input))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** The shipped problem that most of a set's inputs are for. */
    public static Problem problemOf(TestSet set) throws Refusal {
        return vote(set)
                .orElseThrow(() -> new Refusal(
                        "most inputs are not valid for any one problem; name it with --puzzle to see their faults"));
    }

    /** The shipped problem that most of a set's inputs are for, if none of them is valid for the one that was named. */
    static Optional<Problem> otherThan(Problem named, TestSet set) {
        return set.tests().stream()
                        .anyMatch(test -> fits(named, () -> set.store().open(test.input())))
                ? Optional.empty()
                : vote(set);
    }

    private static Optional<Problem> vote(TestSet set) {
        Map<Problem, Integer> votes = new HashMap<>();
        for (TestFiles test : set.tests()) {
            Problem problem = problemOf(() -> set.store().open(test.input())).orElse(null);
            if (problem != null
                    && 2 * votes.merge(problem, 1, Integer::sum) > set.tests().size()) {
                return Optional.of(problem);
            }
        }
        return Optional.empty();
    }

    private static boolean fits(Problem problem, IOSupplier<InputStream> input) {
        try (InputStream bytes = input.get()) {
            return problem.accepts(bytes);
        } catch (IOException reportedLater) {
            return false;
        }
    }
}
