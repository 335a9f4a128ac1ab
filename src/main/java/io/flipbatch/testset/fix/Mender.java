package io.flipbatch.testset.fix;

import static java.util.stream.Collectors.joining;

import io.flipbatch.io.Failures;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;

/** Mends the faults of a folder's inputs and keys that have only one meaning. */
public final class Mender {
    /** What became of a file that had such faults. */
    public sealed interface Outcome {
        String file();

        /** A line that tells of it, in which the file is called {@code shown}. */
        String describe(String shown);
    }

    /** The file was changed. */
    public record Mended(String file, Set<Code> faults) implements Outcome {
        @Override
        public String describe(String shown) {
            return "Fixed " + shown + ": " + faults.stream().map(Code::toString).collect(joining(", "));
        }
    }

    /** The file was left as it was. */
    public record LeftAlone(String file, String reason) implements Outcome {
        @Override
        public String describe(String shown) {
            return "Not fixed " + shown + ": " + Visible.text(reason);
        }
    }

    private final TestSet set;
    private final FolderStore store;
    private final Problem problem;

    public Mender(TestSet set, FolderStore store, Problem problem) {
        this.set = set;
        this.store = store;
        this.problem = problem;
    }

    /** What became of each file that needed mending. */
    public List<Outcome> mendAll() {
        return set.tests().stream()
                .flatMap(test -> test.files().filter(this::needsMending).map(name -> mend(test, name)))
                .toList();
    }

    private boolean needsMending(String name) {
        try (InputStream in = store.open(name)) {
            return !WhiteSpace.mend(in, OutputStream.nullOutputStream()).isEmpty();
        } catch (IOException reportedByTheAudit) {
            return false;
        }
    }

    /** A name alone does not prove that a file is a test. A key beside it does, and so does valid content. */
    private Outcome mend(TestFiles test, String name) {
        try {
            if (test.keys().isEmpty() && !set.isValid(test, problem)) {
                return new LeftAlone(name, "it has no key and is not valid, so it may be no test");
            }
            // Through the real path, so that a link stays a link.
            return new Mended(name, Replacement.mend(store.path(name).toRealPath()));
        } catch (IOException e) {
            return new LeftAlone(name, Failures.cause(e));
        }
    }
}
