package io.flipbatch.testset.fix;

import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;

/** Mends the faults of a folder's inputs and keys that have only one meaning. */
public record TestFixer(FolderStore store, Problem problem) {
    /** Returns a line for each file that needed mending, which says what became of it. */
    public String mend(List<TestFiles> tests) {
        return tests.stream()
                .flatMap(test -> test.files().filter(this::needsMending).map(name -> mend(test, name) + "\n"))
                .collect(joining());
    }

    private boolean needsMending(String name) {
        try {
            return !store.read(name, in -> WhiteSpaceCleaner.mend(in, OutputStream.nullOutputStream()))
                    .isEmpty();
        } catch (IOException reportedByTheAudit) {
            return false;
        }
    }

    /** A name alone does not prove that a file is a test. A key beside it does, and so does valid content. */
    private String mend(TestFiles test, String name) {
        String shown = SafeText.text(store.shown(name));
        try {
            if (test.keys().isEmpty() && !store.read(name, problem::accepts)) {
                return "Not fixed " + shown + ": it has no key and is not valid, so it may be no test";
            }
            // Through the real path, so that a link stays a link.
            Set<FaultCode> mended = FileReplacer.mend(store.path(name).toRealPath());
            return "Fixed " + shown + ": "
                    + mended.stream().map(FaultCode::toString).collect(joining(", "));
        } catch (IOException e) {
            return "Not fixed " + shown + ": " + SafeText.text(FileErrors.cause(e));
        }
    }
}
