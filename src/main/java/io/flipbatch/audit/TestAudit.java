package io.flipbatch.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.io.Failures;
import io.flipbatch.problem.Case;
import io.flipbatch.problem.CaseReader;
import io.flipbatch.problem.Checker;
import io.flipbatch.problem.Code;
import io.flipbatch.problem.Fault;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.StrictReader;
import io.flipbatch.problem.TextFile;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Audits one test by itself. Any thread may. */
final class TestAudit {
    /**
     * A test's report, and what tells its duplicates.
     *
     * @param digest of the input's words, or null if it could not be read
     */
    record Result(TestReport report, @Nullable String digest) {}

    private final Store store;
    private final Problem problem;
    private final List<Goal> goals;
    private final List<Mistake> mistakes;

    TestAudit(Store store, Problem problem) {
        this.store = store;
        this.problem = problem;
        goals = problem.goals();
        mistakes = problem.mistakes();
    }

    Result audit(TestFiles test) {
        TextFile input;
        try {
            input = new TextFile(store.read(test.input()));
        } catch (IOException e) {
            return new Result(
                    TestReport.of(
                            test.input(), List.of(Finding.error(test.input(), Fault.unreadable(Failures.cause(e))))),
                    null);
        }
        List<Finding> findings = new ArrayList<>();
        StrictReader.faults(problem.format(), input).forEach(fault -> findings.add(Finding.error(test.input(), fault)));
        List<String> words = input.words();
        List<Case> cases =
                CaseReader.read(problem.format(), words).map(problem::solve).orElse(List.of());
        if (test.keys().isEmpty()) {
            findings.add(Finding.error(
                    test.input(),
                    Fault.of(
                            Code.MISSING_ANSWER,
                            "there is no key; expected " + Visible.text(store.shown(test.newKey())))));
        }
        test.keys().forEach(key -> findings.addAll(auditKey(key, cases)));
        if (cases.isEmpty()) {
            return new Result(TestReport.of(test.input(), findings), digest(words));
        }
        Set<String> met = goals.stream()
                .filter(goal -> goal.isMetBy().test(cases))
                .map(Goal::name)
                .collect(Collectors.toSet());
        Set<String> caught = mistakes.stream()
                .filter(mistake -> mistake.isCaughtBy(cases))
                .map(Mistake::name)
                .collect(Collectors.toSet());
        return new Result(new TestReport(test.input(), findings, met, caught), digest(words));
    }

    /** With no cases, the input is invalid, and there is no right answer to hold the key to. */
    private List<Finding> auditKey(String name, List<Case> cases) {
        TextFile key;
        try {
            key = new TextFile(store.read(name));
        } catch (IOException e) {
            return List.of(Finding.error(name, Fault.unreadable(Failures.cause(e))));
        }
        List<Finding> findings = new ArrayList<>();
        if (!cases.isEmpty()) {
            Checker.compare(cases, key, "the key")
                    .ifPresent(difference -> findings.add(new Finding(
                            Severity.ERROR, name, difference.fault(), evidence(cases, difference.index()))));
        }
        for (Fault fault : Checker.layoutFaults(key)) {
            // Checkers forgive white space, but a byte order mark becomes part of the first answer.
            findings.add(fault.code() == Code.BOM ? Finding.error(name, fault) : Finding.warning(name, fault));
        }
        return findings;
    }

    private @Nullable Evidence evidence(List<Case> cases, int index) {
        if (index >= cases.size()) {
            return null;
        }
        Instance instance = problem.puzzle().read(cases.get(index).setup());
        return Evidence.of(instance, instance.solve(Instance.DEFAULT_EFFORT));
    }

    private static String digest(List<String> words) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            words.forEach(word -> digest.update((word + " ").getBytes(UTF_8)));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
