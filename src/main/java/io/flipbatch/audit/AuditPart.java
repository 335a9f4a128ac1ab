package io.flipbatch.audit;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.testset.SetFinder;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.TestSet;
import io.flipbatch.text.SafeText;
import java.util.List;

/**
 * One part of a run of {@code audit}: a test set, or files that are in no test set.
 *
 * @param path the {@linkplain SetLocation#name name} of its folder or zip
 */
public record AuditPart(String path, Kind kind, AuditResult result) {
    /** What was audited. */
    public enum Kind {
        /** A test set whose problem was named by the user or by the set, or which could not be audited at all. */
        SET,
        /** A test set whose problem was inferred from the format of its inputs. */
        INFERRED_SET,
        /** Data sets, or the files of a collection that belong to none of its sets. */
        OTHER_FILES
    }

    /** Returns the part for a set that could not be audited. */
    public static AuditPart failed(String path, String reason, boolean strict) {
        Finding failure = Finding.error(Finding.WHOLE_SET, FaultCode.NOT_AUDITED, SafeText.text(reason));
        return new AuditPart(path, Kind.SET, AuditResult.withoutTests(List.of(failure), List.of(), strict));
    }

    /** Returns the result for the files that a collection has besides its sets: a warning for each test among them. */
    public static AuditResult leftover(TestSet files, boolean strict) {
        List<Finding> warnings = files.tests().stream()
                .map(test -> Finding.warning(test.input(), FaultCode.NOT_AUDITED, SetFinder.NO_SET))
                .toList();
        return AuditResult.withoutTests(warnings, files.others(), strict);
    }

    public boolean isSet() {
        return kind != Kind.OTHER_FILES;
    }

    /** Returns the path of one of this part's files, including the part's own path. */
    public String pathOf(String file) {
        if (path.equals(SetLocation.ONLY)) {
            return file;
        }
        return file.equals(Finding.WHOLE_SET) ? path : path + "/" + file;
    }
}
