package io.flipbatch.audit;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.check.KeyWhiteSpaceCheck;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.problem.strength.Coverage;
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

/** Audits one test by itself, reading each of its files as a stream. Thread-safe. */
record TestAudit(TestSet set, Problem problem, Coverage coverage) {
    TestReport audit(TestFiles test) {
        String name = test.input();
        List<Finding> findings = new ArrayList<>();
        try {
            set.store()
                    .read(name, problem::faults)
                    .forEach(fault -> findings.add(new Finding(Severity.ERROR, name, fault)));
            TestCoverage tally = tally(name, findings);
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

    /** Null if the input has no answer. The strict reader has found the faults of an invalid one. */
    private @Nullable TestCoverage tally(String name, List<Finding> findings) throws IOException {
        try (InputStream input = set.store().open(name)) {
            TestCoverage tally = coverage.tally();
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
                set.check(problem, test, set.store(), key)
                        .filter(wrong -> wrong.fault().code() != FaultCode.BOM)
                        .ifPresent(wrong ->
                                findings.add(new Finding(Severity.ERROR, key, wrong.fault(), evidence(wrong.of()))));
            }
            for (Fault fault : set.store().read(key, bytes -> KeyWhiteSpaceCheck.faults(problem, bytes))) {
                // Checkers forgive white space, but a byte order mark becomes part of the first answer.
                findings.add(
                        new Finding(fault.code() == FaultCode.BOM ? Severity.ERROR : Severity.WARNING, key, fault));
            }
            return findings;
        } catch (IOException e) {
            return List.of(Finding.unreadable(key, e));
        }
    }

    /** A picture of a solution that is too long to count, or is not asked for, would only mislead. */
    private @Nullable Evidence evidence(@Nullable Case one) {
        if (one == null || one.answer() != one.minimum() || !problem.answers().asksMinimum()) {
            return null;
        }
        Instance instance = problem.puzzle().read(one.setup());
        return Evidence.of(instance, instance.solve(Instance.DEFAULT_EFFORT));
    }
}
