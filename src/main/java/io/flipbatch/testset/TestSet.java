package io.flipbatch.testset;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.check.Checker;
import io.flipbatch.problem.check.WrongAnswer;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.testset.judges.Manifests;
import io.flipbatch.testset.judges.UnusedTests;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Layout;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.testset.store.TestName;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A judge's test set: the files of a folder or a zip, sorted into tests, answer keys without an input, and other files.
 * The commands that write keys, audit tests and add tests all start from this class.
 */
public final class TestSet {
    private final Store store;
    private final Layout layout;

    /**
     * True if the user gave individual input files, such as {@code tests/1.in}, instead of a whole folder. Reports then
     * do not mention the other files in the folder.
     */
    private final boolean isPartOfFolder;

    /** The judges' configuration files in this set. They are read on first use, because only an audit needs them. */
    private @Nullable Manifests manifests;

    private final List<TestFiles> tests;

    public TestSet(Store store) {
        this.store = store;
        layout = new Layout(store);
        Set<String> chosen = store instanceof FolderStore folder ? folder.namedInputs() : Set.of();
        isPartOfFolder = !chosen.isEmpty();
        tests = withoutLinkedCopies(
                chosen.isEmpty()
                        ? layout.tests()
                        : TestName.inNaturalOrder(chosen).stream()
                                .map(input -> layout.filesOfNamedInput(input.toString()))
                                .toList());
    }

    private TestSet(TestSet whole, List<TestFiles> tests) {
        store = whole.store;
        layout = whole.layout;
        isPartOfFolder = true;
        this.tests = tests;
    }

    /** Returns a view of this set that has only the given tests, and reports no other files. */
    public TestSet only(List<TestFiles> someTests) {
        return new TestSet(this, someTests);
    }

    /**
     * Drops each test whose files are only symbolic links to the files of another test, so that the test is not counted
     * twice.
     */
    private List<TestFiles> withoutLinkedCopies(List<TestFiles> all) {
        Map<List<String>, TestFiles> byTargets = new HashMap<>();
        for (TestFiles test : all) {
            List<String> targets = test.files().map(store::target).toList();
            byTargets.merge(targets, test, (first, later) -> later.input().equals(targets.get(0)) ? later : first);
        }
        return all.stream().filter(Set.copyOf(byTargets.values())::contains).toList();
    }

    public Store store() {
        return store;
    }

    Layout layout() {
        return layout;
    }

    /** Returns the tests, sorted so that {@code 2.in} comes before {@code 10.in}. */
    public List<TestFiles> tests() {
        return tests;
    }

    /**
     * Returns whether this test would be found by its file name alone. A file given on the command line is treated as
     * an input whatever it is called. But a file such as {@code lamp.case} would be missed if the user gave only its
     * folder.
     */
    public boolean isNamedLikeATest(TestFiles test) {
        return layout.tests().contains(test);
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
        return isPartOfFolder
                ? List.of()
                : layout.otherFiles().stream()
                        .filter(name -> !("/" + name).endsWith("/" + Store.PROBLEM_FILE))
                        .toList();
    }

    /**
     * Returns the tests that a judge would skip, according to each judge's configuration file (such as {@code
     * problem.xml}) that the set has.
     */
    public List<UnusedTests> unusedTests() {
        return isPartOfFolder ? List.of() : manifests().unusedTests(layout.tests(), List.of());
    }

    /**
     * Returns the faults of each judge's configuration file, by the file's path. An example is a listed test that does
     * not exist.
     */
    public Map<String, List<Fault>> manifestFaults() {
        return isPartOfFolder ? Map.of() : manifests().faults(layout.tests());
    }

    private Manifests manifests() {
        if (manifests == null) {
            manifests = new Manifests(store);
        }
        return manifests;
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
