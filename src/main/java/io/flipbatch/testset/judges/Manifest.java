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
 * What a judge's file says of which tests are used. Names are paths from that file's folder.
 *
 * @param entries the tests that it counts or lists, whether or not they are there
 * @param archive the zip in which the judge looks for the tests, or empty
 * @param isScored whether it gives points or subtasks, among which only the setter can place a test
 * @param unused picks the tests that the judge would pass over
 * @param remedy says what to change, so that the judge uses those too; it does not hold for a scored problem
 */
record Manifest(
        List<Entry> entries,
        String archive,
        boolean isScored,
        UnaryOperator<List<TestFiles>> unused,
        Function<List<TestFiles>, List<String>> remedy) {
    /**
     * A test that a manifest counts or lists.
     *
     * @param key null if the manifest names none
     * @param mayBeAbsent whether the judge generates the input, or has it from somewhere else than the set
     */
    record Entry(String input, @Nullable String key, boolean mayBeAbsent) {}

    /** The judge uses just these tests. */
    static Manifest listing(Stream<Entry> tests, Function<List<TestFiles>, List<String>> remedy) {
        List<Entry> entries = tests.toList();
        Set<String> inputs = entries.stream().map(Entry::input).collect(toSet());
        return new Manifest(entries, "", false, all -> allBut(all, test -> inputs.contains(test.input())), remedy);
    }

    /** The judge finds its tests by their names. */
    static Manifest finding(UnaryOperator<List<TestFiles>> unused, String remedy) {
        return new Manifest(List.of(), "", false, unused, any -> List.of(remedy));
    }

    Manifest scoredIf(boolean givesPoints) {
        return new Manifest(entries, archive, givesPoints, unused, remedy);
    }

    Manifest in(String zip) {
        return new Manifest(entries, zip, isScored, unused, remedy);
    }

    static List<TestFiles> allBut(List<TestFiles> tests, Predicate<TestFiles> isUsed) {
        return tests.stream().filter(isUsed.negate()).toList();
    }
}
