package io.flipbatch.testset;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.check.Checker;
import io.flipbatch.problem.check.WrongAnswer;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.testset.judges.Manifests;
import io.flipbatch.testset.judges.UnusedTests;
import io.flipbatch.testset.store.Layout;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A judge's test set: the files of a folder or a zip, sorted into tests, answer keys without an input, and other files.
 * The commands that write keys, audit tests and add tests all start from this class.
 *
 * @param tests the tests, sorted so that {@code 2.in} comes before {@code 10.in}
 * @param isPartOfFolder whether the user gave single input files, such as {@code tests/1.in}, instead of a folder.
 *     Reports then do not mention the other files in the folder
 */
public record TestSet(Store store, Layout layout, List<TestFiles> tests, boolean isPartOfFolder) {
    public TestSet(Store store) {
        this(store, new Layout(store));
    }

    private TestSet(Store store, Layout layout) {
        this(store, layout, distinctTests(store, layout), !store.namedInputs().isEmpty());
    }

    /**
     * Returns a copy of this test set that contains only the given tests. In the copy, methods such as {@link
     * #otherFiles} and {@link #keysWithoutInput} return nothing.
     */
    public TestSet only(List<TestFiles> someTests) {
        return new TestSet(store, layout, someTests, true);
    }

    /**
     * Returns the tests that the user asked for. A test whose files are only symbolic links to the files of another
     * test is left out, so that it is not counted twice.
     */
    private static List<TestFiles> distinctTests(Store store, Layout layout) {
        List<TestFiles> all = store.namedInputs().isEmpty() ? layout.tests() : layout.testsOf(store.namedInputs());
        Map<List<String>, TestFiles> byTargets = new HashMap<>();
        for (TestFiles test : all) {
            List<String> targets = test.files().map(store::target).toList();
            byTargets.merge(targets, test, (first, later) -> later.input().equals(targets.get(0)) ? later : first);
        }
        return all.stream().filter(Set.copyOf(byTargets.values())::contains).toList();
    }

    /**
     * Returns whether flipbatch recognises the test by its file name, as it does {@code lamp.in}. A file such as {@code
     * lamp.case} is treated as a test only if the user lists it on the command line.
     */
    public boolean isNamedLikeATest(TestFiles test) {
        return layout.tests().contains(test);
    }

    /**
     * Returns another input that would share an answer file with {@code test}, if there is one. This can happen when
     * the user passes an oddly named file on the command line. For example, the answer for {@code lamp.case} would go
     * to {@code lamp.out}, which already belongs to {@code lamp.in}.
     */
    Optional<String> otherInputWithSameKey(TestFiles test) {
        if (!isPartOfFolder || isNamedLikeATest(test)) {
            return Optional.empty();
        }
        return Stream.concat(layout.tests().stream(), tests.stream())
                .filter(other ->
                        other.newKey().equals(test.newKey()) || other.keys().contains(test.newKey()))
                .map(TestFiles::input)
                .filter(input -> !input.equals(test.input()))
                .findFirst();
    }

    /**
     * Returns the answer files that several inputs share through symbolic links. For example, if {@code 2.out} is a
     * link to {@code 1.out}, the result contains {@code 1.out}.
     */
    Set<String> sharedKeyFiles() {
        Map<String, TestFiles> testsByKeyFile = new HashMap<>();
        Set<String> shared = new HashSet<>();
        for (TestFiles test :
                Stream.concat(layout.tests().stream(), tests.stream()).toList()) {
            String input = store.target(test.input());
            for (String key : test.keys()) {
                String file = store.target(key);
                TestFiles first = testsByKeyFile.computeIfAbsent(file, unused -> test);
                if (!first.keys().contains(key) && !store.target(first.input()).equals(input)) {
                    shared.add(file);
                }
            }
        }
        return shared;
    }

    /** Returns the answer keys that have no input. */
    public List<String> keysWithoutInput() {
        return isPartOfFolder ? List.of() : layout.keysWithoutInput();
    }

    /**
     * Returns the files that belong to no test, such as a README. The file that names the set's problem is not
     * included.
     */
    public List<String> otherFiles() {
        List<String> others = isPartOfFolder ? List.of() : layout.otherFiles();
        return others.stream()
                .filter(name -> !Store.fileNameOf(name).equals(Store.PROBLEM_FILE))
                .toList();
    }

    /**
     * Returns the tests that an online judge would not run, because its configuration file (such as {@code
     * problem.xml}) leaves them out.
     */
    public List<UnusedTests> unusedTests() {
        return isPartOfFolder ? List.of() : new Manifests(store).unusedTests(layout.tests(), List.of());
    }

    /**
     * Returns the faults in each online judge's configuration file, by path. For example, {@code problem.xml} may list
     * a test that does not exist.
     */
    public Map<String, List<Fault>> manifestFaults() {
        return isPartOfFolder ? Map.of() : new Manifests(store).faults(layout.tests());
    }

    /**
     * Checks an answer key against a test's input, and returns the key's fault, or nothing if the key is correct.
     *
     * @param keyStore the store that holds the key: this set's store, or the folder to which keys are written
     */
    public Optional<WrongAnswer> checkKey(Problem problem, TestFiles test, Store keyStore, String key)
            throws IOException {
        return store.read(
                test.input(), input -> keyStore.read(key, given -> Checker.judge(problem, input, given, "the key")));
    }
}
