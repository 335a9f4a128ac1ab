package io.flipbatch.audit;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.testset.SetFinder;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.util.List;
import java.util.stream.Stream;

/**
 * The result for one part of a run of {@code flipbatch audit}. A run has a part for each test set, and parts for data
 * sets and for files that are in no test set.
 *
 * @param path the path by which reports refer to the part's folder or zip (see {@link SetLocation#name})
 */
public record AuditPart(String path, Kind kind, AuditResult result) {
    /**
     * Says whether a part of an audit is a set of an online judge's tests, and if so, how flipbatch knows which contest
     * problem the tests are for.
     */
    public enum Kind {
        /**
         * A test set for a known contest problem. The problem comes from {@code --puzzle}, from the file {@code
         * flipbatch-problem.conf} in the set, or from a folder or zip name such as {@code 2138}. A set that could not
         * be audited also gets this value.
         */
        SET,
        /** A test set for which flipbatch guessed the contest problem from the format of the input files. */
        INFERRED_SET,
        /**
         * Files that are in no test set. They are either data sets, or stray files in a folder that holds several test
         * sets.
         */
        OTHER_FILES
    }

    /** Returns the part for a set that could not be audited. */
    public static AuditPart failed(String path, String reason, boolean strict) {
        Finding failure = Finding.error(Finding.WHOLE_SET, FaultCode.NOT_AUDITED, SafeText.text(reason));
        return new AuditPart(path, Kind.SET, AuditResult.withoutTests(List.of(failure), List.of(), strict));
    }

    /**
     * Returns the result for files that are in a folder of several test sets, but belong to none of those sets. Each
     * test among these files gets a warning that it was not audited.
     */
    public static AuditResult leftover(TestSet files, boolean strict) {
        // An answer key without an input may belong to a test with an unusual name, so it gets the warning too.
        List<Finding> warnings = Stream.concat(
                        files.tests().stream().map(TestFiles::input), files.keysWithoutInput().stream())
                .map(file -> Finding.warning(file, FaultCode.NOT_AUDITED, SetFinder.NO_SET))
                .toList();
        return AuditResult.withoutTests(warnings, files.otherFiles(), strict);
    }

    public boolean isSet() {
        return kind != Kind.OTHER_FILES;
    }

    /**
     * Returns a file's path with this part's folder or zip in front, so that {@code 1.in} becomes {@code 2138/1.in}.
     */
    public String pathOf(String file) {
        if (path.equals(SetLocation.SINGLE_SET_NAME)) {
            return file;
        }
        return file.equals(Finding.WHOLE_SET) ? path : path + "/" + file;
    }
}
