package io.flipbatch.testset.judges;

import static java.util.stream.Collectors.toSet;

import io.flipbatch.testset.store.TestFiles;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The parsed content of an online judge's configuration file, such as Polygon's {@code problem.xml}. The file decides
 * which tests the judge runs. All paths here are relative to the folder that holds the configuration file.
 *
 * @param entries the tests that the judge expects to find, whether or not they exist
 * @param archive the name of the zip in which the judge looks for the tests, or empty if there is none
 * @param isScored whether the configuration gives points to tests or groups them into subtasks. If so, the problem's
 *     author must decide how a new test is scored
 * @param skipped a function that takes all tests, and returns the tests that the judge would skip
 * @param remedy a function that takes the skipped tests, and returns advice for the user on how to make the judge run
 *     them. It is not used if the problem is scored
 */
record Manifest(
        List<Entry> entries,
        String archive,
        boolean isScored,
        UnaryOperator<List<TestFiles>> skipped,
        Function<List<TestFiles>, List<String>> remedy) {
    /**
     * A test that the judge expects to find, according to its configuration file.
     *
     * @param key the path of the answer key, or null if the configuration file names no key
     * @param mayBeAbsent whether a missing input file is acceptable, because the judge generates the input or takes it
     *     from an archive
     */
    record Entry(String input, @Nullable String key, boolean mayBeAbsent) {}

    /** Describes a judge that runs exactly the listed tests, and skips all other files. */
    static Manifest listing(List<Entry> entries, boolean isScored, Function<List<TestFiles>, List<String>> remedy) {
        Set<String> inputs = entries.stream().map(Entry::input).collect(toSet());
        return new Manifest(entries, "", isScored, all -> allBut(all, test -> inputs.contains(test.input())), remedy);
    }

    /** Describes a judge that has no list of tests, and instead runs the files that have suitable names. */
    static Manifest findingByName(UnaryOperator<List<TestFiles>> skipped, boolean isScored, String remedy) {
        return new Manifest(List.of(), "", isScored, skipped, any -> List.of(remedy));
    }

    Manifest withArchive(String zip) {
        return new Manifest(entries, zip, isScored, skipped, remedy);
    }

    /** Returns the tests that the judge does not run. */
    static List<TestFiles> allBut(List<TestFiles> tests, Predicate<TestFiles> isRun) {
        return tests.stream().filter(isRun.negate()).toList();
    }
}
