package io.flipbatch.audit;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.check.KeyWhiteSpaceCheck;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.problem.strength.RequirementCatalog;
import io.flipbatch.problem.strength.TestCoverage;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Audits a single test for {@link Audit}: it validates the input, checks each answer key, and notes which boundary
 * cases and known mistakes the test covers. It reads each file as a stream, and is thread-safe.
 */
record TestAudit(TestSet set, Problem problem, RequirementCatalog coverage) {
    TestReport audit(TestFiles test) {
        String name = test.input();
        List<Finding> findings = new ArrayList<>();
        try {
            set.store()
                    .read(name, problem::faults)
                    .forEach(fault -> findings.add(new Finding(Severity.ERROR, name, fault)));
            TestCoverage tally = measureCoverage(name, findings);
            if (test.keys().isEmpty()) {
                String expected = SafeText.text(set.store().shown(test.newKey()));
                findings.add(Finding.error(name, FaultCode.MISSING_ANSWER, "there is no key; expected " + expected));
            }
            test.keys().forEach(key -> findings.addAll(auditKey(test, key, tally != null)));
            String digest = set.store().read(name, problem::digest);
            return tally == null
                    ? new TestReport(name, findings, Set.of(), Set.of(), digest)
                    : new TestReport(name, findings, tally.covered(), tally.caught(), digest);
        } catch (IOException e) {
            return new TestReport(name, List.of(Finding.unreadable(name, e)));
        }
    }

    /**
     * Solves the input, and returns the boundary cases that it covers and the known mistakes that it catches. Returns
     * null if the input is invalid or its answer cannot be proven. Only an unproven answer is added to {@code
     * findings}, because the caller has already reported the faults of an invalid input.
     */
    private @Nullable TestCoverage measureCoverage(String name, List<Finding> findings) throws IOException {
        try (InputStream input = set.store().open(name)) {
            TestCoverage tally = coverage.newTestCoverage();
            problem.forEachCase(input, tally::add);
            return tally;
        } catch (NoAnswer e) {
            e.unproven().ifPresent(fault -> findings.add(new Finding(Severity.ERROR, name, fault)));
            return null;
        }
    }

    private List<Finding> auditKey(TestFiles test, String key, boolean inputHasAnswer) {
        List<Finding> findings = new ArrayList<>();
        try {
            if (inputHasAnswer) {
                // The white space check below reports a byte order mark. So the same fault is dropped here, to avoid
                // reporting it twice.
                set.checkKey(problem, test, set.store(), key)
                        .filter(wrong -> wrong.fault().code() != FaultCode.BOM)
                        .ifPresent(wrong -> findings.add(
                                new Finding(Severity.ERROR, key, wrong.fault(), evidence(wrong.testCase()))));
            }
            for (Fault fault : set.store().read(key, bytes -> KeyWhiteSpaceCheck.faults(problem, bytes))) {
                // A judge's checker ignores extra white space, so that is only a warning. A byte order mark is an
                // error, because the checker reads it as part of the first answer.
                findings.add(
                        new Finding(fault.code() == FaultCode.BOM ? Severity.ERROR : Severity.WARNING, key, fault));
            }
            return findings;
        } catch (IOException e) {
            return List.of(Finding.unreadable(key, e));
        }
    }

    /**
     * Returns a picture of a shortest solution for the report, to show why an answer key is wrong for one board.
     * Returns null if the correct answer is not the length of that solution, because the picture would then mislead.
     * This happens, for example, when the solution has more moves than the problem allows.
     */
    private @Nullable Evidence evidence(@Nullable Case wrongCase) {
        if (wrongCase == null
                || wrongCase.answer() != wrongCase.minimum()
                || !problem.answers().asksMinimum()) {
            return null;
        }
        Instance instance = problem.puzzle().read(wrongCase.setup());
        return Evidence.of(instance, instance.solve(Instance.DEFAULT_EFFORT));
    }
}
