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
 * One section of an audit report. {@code flipbatch audit} makes a section for each set of contest tests that it finds.
 * Data sets and stray files get sections of their own.
 *
 * @param path the name of the audited folder or zip, as reports show it (see {@link SetLocation#name})
 */
public record AuditPart(String path, Kind kind, AuditResult result) {
    /** What kind of files were audited. */
    public enum Kind {
        /**
         * The tests for a contest problem that the user named, with {@code --puzzle}, with {@code
         * flipbatch-problem.conf}, or with a folder or zip name such as {@code 2138}. When an audit of tests fails,
         * {@link AuditPart#failed} also uses this value, whether or not the problem was named.
         */
        SET,
        /**
         * The tests for a contest problem that the user did not name. flipbatch recognised the problem by looking at
         * the input files.
         */
        INFERRED_SET,
        /**
         * Files that are not part of any contest problem's tests, such as a CSV file of levels or a stray {@code 1.in}.
         */
        OTHER_FILES
    }

    /** Returns a report section with a single error, which says why the tests at {@code path} could not be audited. */
    public static AuditPart failed(String path, String reason, boolean strict) {
        Finding failure = Finding.error(Finding.WHOLE_SET, FaultCode.NOT_AUDITED, SafeText.text(reason));
        return new AuditPart(path, Kind.SET, AuditResult.withoutTests(List.of(failure), List.of(), strict));
    }

    /**
     * Returns the audit result for stray files, such as a {@code 1.in} that lies next to the test folders {@code 2138}
     * and {@code 1753}. Each stray test gets a warning that it was not audited.
     */
    public static AuditResult leftover(TestSet files, boolean strict) {
        // Warn about each input file, and also about each answer key that was not paired with an input. An unpaired key
        // may belong to a test whose input has a file name that flipbatch did not recognise.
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
     * Returns the path of a file as reports show it. For example, {@code 1.in} in the folder {@code 2138} is shown as
     * {@code 2138/1.in}.
     */
    public String pathOf(String file) {
        if (path.equals(SetLocation.SINGLE_SET_NAME)) {
            return file;
        }
        return file.equals(Finding.WHOLE_SET) ? path : path + "/" + file;
    }
}
