package io.flipbatch.audit;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Validation;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.strength.RequirementCatalog;
import io.flipbatch.problem.strength.TestCoverage;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * Audits a single test for {@link Audit}: it validates the input, checks each answer key, and notes which boundary
 * cases and known mistakes the test covers. It reads the input and its keys side by side as streams, so each file is
 * read once and each case is solved once. It is thread-safe.
 *
 * @param files opens a file of the test set by its name
 * @param shown gives the path by which messages refer to a file of the test set
 */
record TestAudit(
        IOFunction<String, InputStream> files,
        UnaryOperator<String> shown,
        Problem problem,
        RequirementCatalog catalog) {
    TestReport audit(TestFiles test) {
        try {
            Validation validation;
            try (InputStream input = files.apply(test.input());
                    CaseChecks checks = new CaseChecks(this, test)) {
                validation = problem.validateAndSolve(input, checks::add);
                if (validation.isWellFormed()) {
                    return report(test, validation, checks, validation.noAnswer());
                }
            }
            // The input has a format error, so read it again word by word, as a contestant's program would. For
            // example, "3 RGB" on one line instead of two is invalid, but the answer key can still be checked.
            try (InputStream input = files.apply(test.input());
                    CaseChecks checks = new CaseChecks(this, test)) {
                try {
                    problem.forEachCase(input, checks::add);
                    return report(test, validation, checks, null);
                } catch (NoAnswer noAnswer) {
                    return report(test, validation, checks, noAnswer);
                }
            }
        } catch (IOException e) {
            return new TestReport(test.input(), List.of(Finding.unreadable(test.input(), e)));
        }
    }

    private TestReport report(TestFiles test, Validation validation, CaseChecks checks, @Nullable NoAnswer noAnswer) {
        String name = test.input();
        List<Finding> findings = new ArrayList<>();
        validation.faults().forEach(fault -> findings.add(new Finding(Severity.ERROR, name, fault)));
        if (noAnswer != null) {
            // Report that the solver could not prove an answer. An invalid input has already been reported above.
            noAnswer.unproven().ifPresent(fault -> findings.add(new Finding(Severity.ERROR, name, fault)));
        }
        if (test.keys().isEmpty()) {
            String expected = SafeText.text(shown.apply(test.newKey()));
            findings.add(Finding.error(name, FaultCode.MISSING_ANSWER, "there is no key; expected " + expected));
        }
        checks.keys().forEach(key -> findings.addAll(key.finish(noAnswer == null)));
        return new TestReport(
                name, findings, noAnswer == null ? checks.coverage().met() : Set.of(), validation.digest());
    }

    /**
     * The checks that run on each board of a test, after flipbatch has solved the board.
     *
     * @param coverage records which boundary cases the boards include, and which known wrong programs would fail on
     *     them
     * @param keys one checker for each answer key file. Each checker compares the file's answers with flipbatch's
     *     answers
     */
    private record CaseChecks(TestCoverage coverage, List<KeyAudit> keys) implements AutoCloseable {
        CaseChecks(TestAudit audit, TestFiles test) {
            this(
                    audit.catalog.newTestCoverage(),
                    test.keys().stream()
                            .map(key -> new KeyAudit(audit.problem, key, audit.files))
                            .toList());
        }

        void add(Case testCase) {
            coverage.add(testCase);
            keys.forEach(key -> key.check(testCase));
        }

        @Override
        public void close() {
            keys.forEach(KeyAudit::close);
        }
    }
}
