package io.flipbatch.testset;

import io.flipbatch.problem.CaseReader;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.TextFile;
import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells from inputs which problem they are for. */
public final class Detection {
    private Detection() {}

    /** The problem that an input is valid for, white space apart, if there is exactly one. */
    public static Optional<Problem> problemOf(TextFile input) {
        List<String> words = input.words();
        List<Problem> fitting = Catalog.PROBLEMS.stream()
                .filter(problem -> CaseReader.read(problem.format(), words).isPresent())
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** The problem that most of a set's inputs are for. */
    public static Problem problemOf(TestSet set) throws Refusal {
        return vote(set)
                .orElseThrow(() -> new Refusal(
                        "most inputs are not valid for any one problem; name it with --puzzle to see their faults"));
    }

    static Optional<Problem> vote(TestSet set) {
        Map<Problem, Integer> votes = new HashMap<>();
        for (TestFiles test : set.tests()) {
            Problem problem = ballot(set.store(), test.input()).orElse(null);
            if (problem != null
                    && 2 * votes.merge(problem, 1, Integer::sum) > set.tests().size()) {
                return Optional.of(problem);
            }
        }
        return Optional.empty();
    }

    private static Optional<Problem> ballot(Store store, String input) {
        try {
            return problemOf(new TextFile(store.read(input)));
        } catch (IOException reportedLater) {
            return Optional.empty();
        }
    }
}
