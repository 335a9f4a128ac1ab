package io.flipbatch.testset;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * Finds the shipped problems whose format some inputs have. That is only a hint, since a user's own problem may have
 * the same format and other rules. So no key is written because of it: see {@link SetProblem}.
 */
public final class FormatMatcher {
    /** With {@code --puzzle}, a folder of several problems' sets would get an error for most of its inputs. */
    private static final String IF_SEVERAL_SETS = "If the inputs are for several problems, give each problem a folder"
            + " with a " + Store.PROBLEM_FILE + " that names it";

    private FormatMatcher() {}

    /** Returns the first shipped problem whose format most of a set's inputs have. */
    public static Problem infer(TestSet set) throws Refusal {
        return fittingMost(set)
                .findFirst()
                .orElseThrow(() -> new Refusal("most inputs are not valid for any one problem. " + IF_SEVERAL_SETS
                        + ". If they are for one problem, name it with --puzzle to see their faults"));
    }

    /** Refuses to add files to a set whose inputs are plainly for a different problem. */
    public static void requireFit(TestSet set, Problem problem) throws Refusal {
        Optional<Problem> other = fittingTests(problem, set).findAny().isPresent()
                ? Optional.empty()
                : fittingMost(set).findFirst();
        if (other.isPresent()) {
            throw new Refusal("the tests in " + set.store().root() + " have the format of problem " + other.get()
                    + ", not of " + problem);
        }
    }

    /** Returns the refusal for a single input whose problem nobody has named. */
    public static Refusal refusalToGuess(IOSupplier<InputStream> input) {
        return refusal("the input", ProblemCatalog.shipped().filter(problem -> fits(problem, input)));
    }

    static Refusal refusalToGuess(TestSet set) {
        Refusal refusal = refusal("the set", fittingMost(set));
        boolean mayBeSeveralSets = set.tests().stream()
                        .map(test -> Store.folderOf(test.input()))
                        .distinct()
                        .count()
                > 1;
        return mayBeSeveralSets ? new Refusal(refusal.getMessage() + ". " + IF_SEVERAL_SETS) : refusal;
    }

    private static Refusal refusal(String what, Stream<Problem> fitting) {
        List<String> names = fitting.map(Problem::name).toList();
        String hint = names.isEmpty()
                ? "'flipbatch problems' lists the shipped problems"
                : "The format fits problem " + Phrases.either(names) + ", but a problem with other rules may share it";
        return new Refusal("nothing says which problem " + what + " is for; name it with --puzzle. " + hint);
    }

    private static Stream<Problem> fittingMost(TestSet set) {
        int majority = set.tests().size() / 2 + 1;
        return ProblemCatalog.shipped()
                .filter(problem -> fittingTests(problem, set).limit(majority).count() == majority);
    }

    private static Stream<TestFiles> fittingTests(Problem problem, TestSet set) {
        return set.tests().stream()
                .filter(test -> fits(problem, () -> set.store().open(test.input())));
    }

    private static boolean fits(Problem problem, IOSupplier<InputStream> input) {
        try (InputStream bytes = input.get()) {
            return problem.accepts(bytes);
        } catch (IOException reportedLater) {
            return false;
        }
    }
}
