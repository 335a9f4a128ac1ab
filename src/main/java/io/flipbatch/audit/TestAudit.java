package io.flipbatch.audit;

import io.flipbatch.io.Failures;
import io.flipbatch.problem.Case;
import io.flipbatch.problem.Checker;
import io.flipbatch.problem.KeyLayout;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.coverage.Coverage;
import io.flipbatch.problem.coverage.Tally;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.problem.fault.Fault;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** Audits one test by itself, reading each of its files as a stream. Thread-safe. */
final class TestAudit {
    /**
     * A test's report, and what tells its duplicates.
     *
     * @param digest of the input's words, or null if it could not be read
     */
    record Result(TestReport report, @Nullable String digest) {}

    private final Store store;
    private final Coverage coverage;
    private final Problem problem;

    TestAudit(Store store, Coverage coverage) {
        this.store = store;
        this.coverage = coverage;
        problem = coverage.problem();
    }

    Result audit(TestFiles test) {
        String name = test.input();
        try {
            List<Finding> findings = new ArrayList<>();
            read(name, problem::faults).forEach(fault -> findings.add(Finding.error(name, fault)));
            Tally tally = tally(name, findings);
            if (test.keys().isEmpty()) {
                String message = "there is no key; expected " + Visible.text(store.shown(test.newKey()));
                findings.add(Finding.error(name, Fault.of(Code.MISSING_ANSWER, message)));
            }
            test.keys().forEach(key -> findings.addAll(auditKey(key, tally == null ? null : name)));
            return new Result(
                    tally == null
                            ? TestReport.of(name, findings)
                            : new TestReport(name, findings, tally.goals(), tally.caught()),
                    read(name, problem::digest));
        } catch (IOException e) {
            return new Result(TestReport.of(name, List.of(unreadable(name, e))), null);
        }
    }

    /** Null if the input has no answer. The strict reader has found the faults of an invalid one. */
    private @Nullable Tally tally(String name, List<Finding> findings) throws IOException {
        try (InputStream input = store.open(name)) {
            Tally tally = coverage.tally();
            problem.forEachCase(input, tally::add);
            return tally;
        } catch (NoAnswer e) {
            e.unproven().ifPresent(fault -> findings.add(Finding.error(name, fault)));
            return null;
        }
    }

    /** Without an input, there is no right answer to hold the key to. */
    private List<Finding> auditKey(String name, @Nullable String input) {
        List<Finding> findings = new ArrayList<>();
        try {
            if (input != null) {
                read(input, cases -> read(name, key -> Checker.judge(problem, cases, key, "the key")))
                        .filter(wrong -> wrong.fault().code() != Code.BOM)
                        .ifPresent(wrong ->
                                findings.add(new Finding(Severity.ERROR, name, wrong.fault(), evidence(wrong.of()))));
            }
            for (Fault fault : read(name, key -> KeyLayout.faults(problem, key))) {
                // Checkers forgive white space, but a byte order mark becomes part of the first answer.
                findings.add(fault.code() == Code.BOM ? Finding.error(name, fault) : Finding.warning(name, fault));
            }
            return findings;
        } catch (IOException e) {
            return List.of(unreadable(name, e));
        }
    }

    private <T> T read(String name, IOFunction<InputStream, T> reader) throws IOException {
        try (InputStream bytes = store.open(name)) {
            return reader.apply(bytes);
        }
    }

    private static Finding unreadable(String name, IOException cause) {
        return Finding.error(name, Fault.unreadable(Failures.cause(cause)));
    }

    /** A picture of a solution that is too long to count would only mislead. */
    private @Nullable Evidence evidence(@Nullable Case one) {
        if (one == null || one.answer() != one.minimum()) {
            return null;
        }
        Instance instance = problem.puzzle().read(one.setup());
        return Evidence.of(instance, instance.solve(Instance.DEFAULT_EFFORT));
    }
}
