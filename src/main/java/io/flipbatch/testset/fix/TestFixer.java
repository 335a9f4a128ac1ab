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

/**
 * Fixes the white space in the inputs and expected outputs of a test folder, for {@code audit --fix}. For example, it
 * removes trailing spaces. It changes nothing else, because other faults cannot be fixed without guessing.
 */
public record TestFixer(FolderStore store, Problem problem) {
    /**
     * Fixes the files of these tests. Returns a line of text for each faulty file, which says what was fixed or why the
     * file was not fixed.
     */
    public String fix(List<TestFiles> tests) {
        return tests.stream()
                .flatMap(test -> test.files().filter(this::needsFixing).map(name -> fixFile(test, name) + "\n"))
                .collect(joining());
    }

    private boolean needsFixing(String name) {
        try {
            return !store.read(name, in -> WhiteSpaceCleaner.clean(in, OutputStream.nullOutputStream()))
                    .isEmpty();
        } catch (IOException reportedByTheAudit) {
            return false;
        }
    }

    /**
     * Fixes the white space of one file, and returns a line that reports the result.
     *
     * <p>An invalid input is fixed only if it has a matching answer file, as {@code 1.in} has {@code 1.out}. Without an
     * answer file, it may not be a test at all.
     */
    private String fixFile(TestFiles test, String name) {
        String shown = SafeText.text(store.shown(name));
        try {
            if (test.keys().isEmpty() && !store.read(name, problem::accepts)) {
                return "Not fixed " + shown + ": it has no key and is not valid, so it may be no test";
            }
            // The real path is replaced, so that a symbolic link to the file remains a link.
            Set<FaultCode> fixedFaults = FileReplacer.fix(store.path(name).toRealPath());
            return "Fixed " + shown + ": "
                    + fixedFaults.stream().map(FaultCode::toString).collect(joining(", "));
        } catch (IOException e) {
            return "Not fixed " + shown + ": " + SafeText.text(FileErrors.cause(e));
        }
    }
}
