package io.flipbatch.testset;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.problem.Code;
import io.flipbatch.problem.Fault;
import io.flipbatch.problem.TextFile;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Mends the faults of a folder's inputs and keys that have only one meaning. */
public final class Mender {
    /** A file that was changed, and the kinds of fault that it had. */
    public record Change(String file, List<Code> mended) {}

    private Mender() {}

    public static List<Change> mend(TestSet set, FolderStore store) throws IOException {
        List<Change> changes = new ArrayList<>();
        for (TestFiles test : set.tests()) {
            for (String name :
                    Stream.concat(Stream.of(test.input()), test.keys().stream()).toList()) {
                Optional<TextFile> file = read(store, name);
                List<Fault> faults = file.map(TextFile::mendableFaults).orElse(List.of());
                if (!faults.isEmpty()) {
                    // Through the real path, so that a link stays a link.
                    AtomicFile.write(
                            store.path(name).toRealPath(), file.orElseThrow().mended());
                    changes.add(new Change(
                            name,
                            faults.stream().map(Fault::code).distinct().sorted().toList()));
                }
            }
        }
        return changes;
    }

    /** A file with NUL bytes is not text, and what looks like a line end in it may be anything. */
    private static Optional<TextFile> read(Store store, String name) {
        try {
            return Optional.of(new TextFile(store.read(name))).filter(TextFile::isText);
        } catch (IOException reportedByTheAudit) {
            return Optional.empty();
        }
    }
}
