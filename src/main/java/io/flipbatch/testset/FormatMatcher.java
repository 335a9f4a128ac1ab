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
 * Guesses which built-in problem some input files are for, by checking which input formats they match.
 *
 * <p>The guess may be wrong, because two problems can have the same format but different rules. So the {@code audit}
 * command, which only reads, may use the guess. Commands that write answer keys use {@link SetProblem} instead.
 */
public final class FormatMatcher {
    /**
     * Advice for a folder that may mix the tests of several problems. Choosing one problem with {@code --puzzle} would
     * not help there, because the other problems' inputs would look invalid.
     */
    private static final String SEVERAL_SETS_ADVICE =
            "If the inputs are for several problems, give each problem a folder with a " + Store.PROBLEM_FILE
                    + " that names it";

    private FormatMatcher() {}

    /**
     * Returns the first built-in problem for which more than half of the set's inputs are valid.
     *
     * @throws Refusal if there is no such problem
     */
    public static Problem infer(TestSet set) throws Refusal {
        return problemsFittingMostInputs(set)
                .findFirst()
                .orElseThrow(() -> new Refusal("most inputs are not valid for any one problem. " + SEVERAL_SETS_ADVICE
                        + ". If they are for one problem, name it with --puzzle to see their faults"));
    }

    /**
     * Throws if the user seems to have chosen the wrong contest problem: none of the inputs is valid for {@code
     * problem}, but most are valid for another built-in problem.
     */
    public static void requireFit(TestSet set, Problem problem) throws Refusal {
        if (fittingTests(problem, set).findAny().isPresent()) {
            return;
        }
        Optional<Problem> other = problemsFittingMostInputs(set).findFirst();
        if (other.isPresent()) {
            throw new Refusal("the tests in " + set.store().root() + " have the format of problem " + other.get()
                    + ", not of " + problem);
        }
    }

    /**
     * Returns the error for an input file that was given without {@code --puzzle}. The message asks for that option,
     * and suggests the built-in contest problems whose input format matches the file.
     */
    public static Refusal refusalToGuess(IOSupplier<InputStream> input) {
        return refusal("the input", ProblemCatalog.shipped().filter(problem -> fits(problem, input)));
    }

    static Refusal refusalToGuess(TestSet set) {
        Refusal refusal = refusal("the set", problemsFittingMostInputs(set));
        Stream<String> folders = set.tests().stream().map(test -> Store.folderOf(test.input()));
        return folders.distinct().count() > 1
                ? new Refusal(refusal.getMessage() + ". " + SEVERAL_SETS_ADVICE)
                : refusal;
    }

    private static Refusal refusal(String what, Stream<Problem> fitting) {
        List<String> names = fitting.map(Problem::name).toList();
        String hint = names.isEmpty()
                ? "'flipbatch problems' lists the shipped problems"
                : "The format fits problem " + Phrases.either(names) + ", but a problem with other rules may share it";
        return new Refusal("nothing says which problem " + what + " is for; name it with --puzzle. " + hint);
    }

    private static Stream<Problem> problemsFittingMostInputs(TestSet set) {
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
