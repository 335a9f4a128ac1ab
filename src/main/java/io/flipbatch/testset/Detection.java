package io.flipbatch.testset;

import io.flipbatch.problem.Checker;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.testset.layout.Store;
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
    /** So many wrong keys, before as many right ones, show that a set has other rules. */
    private static final int TELLING_KEYS = 5;

    private Detection() {}

    /** The shipped problem that an input is valid for, white space apart. No input is valid for two of them. */
    public static Optional<Problem> problemOf(IOSupplier<InputStream> input) {
        return Catalog.shipped().filter(problem -> fits(problem, input)).findFirst();
    }

    /** The shipped problem that most of a set's inputs are for. */
    public static Problem problemOf(TestSet set) throws Refusal {
        return vote(set)
                .orElseThrow(() -> new Refusal(
                        "most inputs are not valid for any one problem; name it with --puzzle to see their faults"));
    }

    /**
     * The same, for a command that writes keys. A user's own problem may share its input format with a shipped one, and
     * then only the keys that the set has can show it.
     */
    public static Problem problemToAnswer(TestSet set) throws Refusal {
        Problem problem = problemOf(set);
        List<TestFiles> keyed =
                set.tests().stream().filter(test -> !test.keys().isEmpty()).toList();
        int right = 0;

        for (int i = 0; keyed.size() >= TELLING_KEYS && i < keyed.size() && right < TELLING_KEYS; i++) {
            if (!isWrong(problem, set.store(), keyed.get(i))) {
                right++;
            } else if (i + 1 - right == TELLING_KEYS) {
                throw new Refusal(
                        "the inputs fit problem " + problem + ", but many keys do not; name the problem with --puzzle");
            }
        }
        return problem;
    }

    private static boolean isWrong(Problem problem, Store store, TestFiles test) {
        try (InputStream input = store.open(test.input());
                InputStream key = store.open(test.keys().get(0))) {
            return Checker.judge(problem, input, key, "the key")
                    .filter(wrong -> wrong.of() != null)
                    .isPresent();
        } catch (IOException reportedLater) {
            return false;
        }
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
