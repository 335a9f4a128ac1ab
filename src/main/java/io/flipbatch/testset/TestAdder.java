package io.flipbatch.testset;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Folders;
import io.flipbatch.problem.Case;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.judge.Unused;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Refusal;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds tests to a folder, in the set's own layout. It never touches a file that is there. */
public final class TestAdder implements Closeable {
    private final Path folder;
    private final SetLock lock;
    private final FolderStore store;
    private final TestSet set;
    private final TestNamer namer;
    private final Problem problem;

    private TestAdder(Path folder, SetLock lock, Problem problem) throws IOException, Refusal {
        this.folder = folder;
        this.lock = lock;
        this.problem = problem;
        store = FolderStore.open(folder);
        set = new TestSet(store);
        namer = new TestNamer(set, store);
    }

    /**
     * The problem for which tests may be added to a folder, which need not exist. Nothing is changed.
     *
     * @param named the problem that the user named, which must agree with the folder's tests
     */
    public static Problem problemFor(Path folder, @Nullable Problem named) throws IOException, Refusal {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal(folder + " is not a folder; tests can only be added to one, so unpack a zip first");
        }
        TestSet set =
                new TestSet(Files.exists(folder) ? FolderStore.open(folder) : new FolderStore(folder, Set.of(), null));
        if (named == null) {
            if (set.tests().isEmpty()) {
                throw new Refusal(folder + " has no tests yet that could show the problem; name it with --puzzle");
            }
            return Detection.problemToAnswer(set);
        }
        Problem theirs = Detection.otherThan(named, set).orElse(named);
        if (!theirs.equals(named)) {
            throw new Refusal("the tests in " + folder + " are for problem " + theirs.name() + ", not " + named.name());
        }
        return named;
    }

    /** Opens a folder, and makes it if it is new. If another process is adding tests to it, this waits for its end. */
    public static TestAdder open(Path folder, Problem problem) throws IOException, Refusal {
        SetLock lock = SetLock.acquire(Folders.create(folder));
        try {
            return new TestAdder(folder, lock, problem);
        } catch (IOException | Refusal e) {
            lock.close();
            throw e;
        }
    }

    /** The set as it was when it was opened. */
    public TestSet set() {
        return set;
    }

    /** The input that has just these cases, if the set has one. */
    public Optional<String> find(List<Case> cases) throws IOException {
        String wanted = problem.digest(new ByteArrayInputStream(text(cases)));
        for (TestFiles test : set.tests()) {
            try (InputStream input = store.open(test.input())) {
                if (problem.digest(input).equals(wanted)) {
                    return Optional.of(store.shown(test.input()));
                }
            }
        }
        return Optional.empty();
    }

    /** Writes a test and its key, and returns the input's path. */
    public Path add(String purpose, List<Case> cases) throws IOException {
        TestFiles test = namer.next(purpose);
        AtomicFile.write(store.path(test.input()), text(cases));
        AtomicFile.write(store.path(test.newKey()), problem.key(cases).getBytes(UTF_8));

        return store.path(test.input());
    }

    private byte[] text(List<Case> cases) {
        return problem.format().write(Case.setups(cases)).getBytes(UTF_8);
    }

    /** The tests, old and new, that the judge would pass over. */
    public List<Unused> unused() throws IOException {
        return new TestSet(FolderStore.open(folder)).unused();
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
