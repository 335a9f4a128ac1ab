package io.flipbatch.testset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Folders;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Case;
import io.flipbatch.testset.judges.KattisPackage;
import io.flipbatch.testset.judges.Manifests;
import io.flipbatch.testset.judges.UnusedTests;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Layout;
import io.flipbatch.testset.store.TestFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOStream;

/**
 * Adds tests to a folder, for the commands {@code strengthen} and {@code counterexample}. The new files are named like
 * the set's existing tests, and no existing file is changed. The folder is locked until this object is closed.
 */
public final class TestAdder implements Closeable {
    private final SetLocation location;
    private final Problem problem;
    private final SetLock lock;
    private final FolderStore store;
    private final TestSet set;
    private final TestNamer namer;
    private final List<String> added = new ArrayList<>();

    /**
     * Opens a folder, and creates it if necessary. If another process is adding tests to the folder, waits until that
     * process has finished.
     */
    public TestAdder(SetLocation location, Problem problem) throws IOException, Refusal {
        this.location = location;
        this.problem = problem;
        lock = SetLock.acquire(Folders.create(location.path()));
        try {
            store = location.openFolder();
            set = new TestSet(store);
            namer = new TestNamer(set.layout(), store);
            KattisPackage.declareAddedGroup(store, namer.folder());
        } catch (IOException | Refusal e) {
            lock.close();
            throw e;
        }
    }

    /** Returns the test set as it was before any test was added. */
    public TestSet set() {
        return set;
    }

    /**
     * Looks for an existing input file with exactly these test cases, so that the same test is not added twice.
     * Differences in white space are ignored. Returns the path of the file, or empty if there is none.
     */
    public Optional<String> find(List<Case> cases) throws IOException {
        String wanted = problem.digest(IOUtils.toInputStream(problem.format().write(Case.setups(cases)), UTF_8));
        for (TestFiles test : set.tests()) {
            if (store.read(test.input(), problem::digest).equals(wanted)) {
                return Optional.of(store.shown(test.input()));
            }
        }
        return Optional.empty();
    }

    /**
     * Writes a new input and its answer key, and returns the input's path.
     *
     * @param purpose what the test is for, which may become part of its file name
     */
    public Path add(String purpose, List<Case> cases) throws IOException {
        TestFiles test = namer.next(purpose);
        write(store.path(test.input()), problem.format().pieces(Case.setups(cases)));
        write(store.path(test.newKey()), problem.keyPieces(cases));
        KattisPackage.declareAddedGroup(store, namer.folder());
        added.add(test.input());
        return store.path(test.input());
    }

    private static void write(Path path, Stream<String> pieces) throws IOException {
        try (AtomicFile file = AtomicFile.beside(path)) {
            IOStream.adapt(pieces).forEachOrdered(piece -> file.stream().write(piece.getBytes(UTF_8)));
            file.publish();
        }
    }

    /**
     * Returns text that tells the user how to change the judge's configuration file, such as {@code problem.xml}, so
     * that the judge runs every test. The text is empty if no change is needed.
     */
    public String advice() throws IOException {
        FolderStore currentFiles = location.openFolder();
        List<UnusedTests> all = new Manifests(currentFiles).unusedTests(new Layout(currentFiles).tests(), added);
        return all.stream()
                .map(unused -> unused.text(store.shown(unused.manifest())))
                .collect(joining());
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
