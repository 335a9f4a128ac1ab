package io.flipbatch.testset.judges;

import static java.util.stream.Collectors.toSet;

import io.flipbatch.testset.store.TestFiles;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parsed content of a judge's configuration file, such as Polygon's {@code problem.xml}, which decides which tests
 * the judge runs. All file names here are relative to the folder of that configuration file.
 *
 * @param entries the tests that the file counts or lists, whether or not they exist
 * @param archive the name of the zip in which the judge looks for the tests, or empty if there is none
 * @param isScored whether the file assigns points or subtasks. Only the problem's author can assign them to a new test
 * @param unused a function that takes all tests, and returns the tests that the judge would skip
 * @param remedy a function that takes the skipped tests, and returns instructions that make the judge run them. It is
 *     not used if the problem is scored
 */
record Manifest(
        List<Entry> entries,
        String archive,
        boolean isScored,
        UnaryOperator<List<TestFiles>> unused,
        Function<List<TestFiles>, List<String>> remedy) {
    /**
     * A test that the judge's configuration file counts or lists.
     *
     * @param key the path of the answer key, or null if the configuration file names no key
     * @param mayBeAbsent whether a missing input file is acceptable, because the judge generates the input or takes it
     *     from an archive
     */
    record Entry(String input, @Nullable String key, boolean mayBeAbsent) {}

    /** Describes the configuration of a judge that runs exactly the listed tests, and skips all other files. */
    static Manifest listing(Stream<Entry> tests, Function<List<TestFiles>, List<String>> remedy) {
        List<Entry> entries = tests.toList();
        Set<String> inputs = entries.stream().map(Entry::input).collect(toSet());
        return new Manifest(
                entries, "", false, all -> skippedTests(all, test -> inputs.contains(test.input())), remedy);
    }

    /**
     * Describes a judge that has no list of tests, and instead finds its tests by their file names. For example, the
     * judge Hydro runs files with numbered names such as {@code a7.in}.
     */
    static Manifest findingByName(UnaryOperator<List<TestFiles>> unused, String remedy) {
        return new Manifest(List.of(), "", false, unused, any -> List.of(remedy));
    }

    Manifest scoredIf(boolean givesPoints) {
        return new Manifest(entries, archive, givesPoints, unused, remedy);
    }

    Manifest withArchive(String zip) {
        return new Manifest(entries, zip, isScored, unused, remedy);
    }

    static List<TestFiles> skippedTests(List<TestFiles> tests, Predicate<TestFiles> isUsed) {
        return tests.stream().filter(isUsed.negate()).toList();
    }
}
