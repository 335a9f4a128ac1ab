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
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds tests to a folder, in the set's own layout. It never touches a file that is there. */
public final class TestAdder implements Closeable {
    private final SetLocation location;
    private final Problem problem;
    private final SetLock lock;
    private final FolderStore store;
    private final TestSet set;
    private final TestNamer namer;
    private final List<String> added = new ArrayList<>();

    /** Opens a folder, and makes it if it is new. If another process is adding tests to it, this waits for its end. */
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

    /** The set as it was when it was opened. */
    public TestSet set() {
        return set;
    }

    /** The input that has just these cases, if the set has one. */
    public Optional<String> find(List<Case> cases) throws IOException {
        String wanted = problem.digest(new ByteArrayInputStream(text(cases)));
        for (TestFiles test : set.tests()) {
            if (store.read(test.input(), problem::digest).equals(wanted)) {
                return Optional.of(store.shown(test.input()));
            }
        }
        return Optional.empty();
    }

    /** Writes a test and its key, and returns the input's path. */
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
            for (Iterator<String> rest = pieces.iterator(); rest.hasNext(); ) {
                file.stream().write(rest.next().getBytes(UTF_8));
            }
            file.publish();
        }
    }

    private byte[] text(List<Case> cases) {
        return problem.format().write(Case.setups(cases)).getBytes(UTF_8);
    }

    /** Says which tests, old and new, need a place in a manifest, and what to change. Empty if none does. */
    public String advice() throws IOException {
        FolderStore now = location.openFolder();
        List<UnusedTests> all = new Manifests(now).unused(new Layout(now).tests(), added);
        return all.stream()
                .map(unused -> unused.text(store.shown(unused.manifest())))
                .collect(joining());
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
