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

/** A store's files, each accounted for: as part of a test, as a key without an input, or as something else. */
public final class TestSet {
    private final Store store;
    private final Layout layout;

    /** Whether the set is only some inputs of a folder, so that the folder's other files are not its concern. */
    private final boolean isChosenInputs;

    /** Only an audit asks for them, so they are read late. */
    private @Nullable Manifests manifests;

    private final List<TestFiles> tests;

    public TestSet(Store store) {
        this.store = store;
        layout = new Layout(store);
        Set<String> chosen = store instanceof FolderStore folder ? folder.chosen() : Set.of();
        isChosenInputs = !chosen.isEmpty();
        tests = withoutLinks(
                chosen.isEmpty()
                        ? layout.tests()
                        : TestName.inNaturalOrder(chosen).stream()
                                .map(input -> layout.filesOfLoneInput(input.toString()))
                                .toList());
    }

    private TestSet(TestSet whole, List<TestFiles> tests) {
        store = whole.store;
        layout = whole.layout;
        isChosenInputs = true;
        this.tests = tests;
    }

    /** Returns the set that consists of just these tests. */
    public TestSet only(List<TestFiles> someTests) {
        return new TestSet(this, someTests);
    }

    /** A test whose files are links to those of another is that test, and not a second one. */
    private List<TestFiles> withoutLinks(List<TestFiles> all) {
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

    /** The tests, in natural order. */
    public List<TestFiles> tests() {
        return tests;
    }

    /** Returns whether a file that the user named would also be a test if its whole folder were given. */
    public boolean isNamedLikeATest(TestFiles test) {
        return layout.tests().contains(test);
    }

    /** The keys that have no input. */
    public List<String> orphans() {
        return isChosenInputs ? List.of() : layout.orphans();
    }

    /** The files that are neither inputs, keys nor the problem file. */
    public List<String> others() {
        return isChosenInputs
                ? List.of()
                : layout.others().stream()
                        .filter(name -> !("/" + name).endsWith("/" + Store.PROBLEM_FILE))
                        .toList();
    }

    /** The tests that a judge would pass over, going by each manifest that the set has. */
    public List<UnusedTests> unused() {
        return isChosenInputs ? List.of() : manifests().unused(layout.tests(), List.of());
    }

    /** What each manifest gets wrong about the tests that it lists. */
    public Map<String, List<Fault>> manifestFaults() {
        return isChosenInputs ? Map.of() : manifests().faults(layout.tests());
    }

    private Manifests manifests() {
        if (manifests == null) {
            manifests = new Manifests(store);
        }
        return manifests;
    }

    /** What is wrong with a key to one of the tests. {@code holder} is the set's own store, or another. */
    public Optional<WrongAnswer> check(Problem problem, TestFiles test, Store holder, String key) throws IOException {
        return store.read(
                test.input(), input -> holder.read(key, given -> Checker.judge(problem, input, given, "the key")));
    }
}
