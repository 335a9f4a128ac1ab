package io.flipbatch.audit;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.check.Checker;
import io.flipbatch.problem.check.KeyWhiteSpaceCheck;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.puzzle.Instance;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * Checks the answers and the white space of one answer key, while {@link TestAudit} solves the test's input. If the key
 * cannot be read, this class reports a finding instead of throwing, so that the input and any other keys of the test
 * are still audited.
 */
final class KeyAudit implements AutoCloseable {
    private record Checks(Checker answers, KeyWhiteSpaceCheck whiteSpace) {}

    private final Problem problem;
    private final String name;
    private @Nullable InputStream bytes;

    /** The two checks that read the answer key. This field is set to null when reading the file fails. */
    private @Nullable Checks checks;

    private final List<Finding> findings = new ArrayList<>();

    KeyAudit(Problem problem, String name, IOFunction<String, InputStream> files) {
        this.problem = problem;
        this.name = name;
        try {
            bytes = files.apply(name);
            KeyWhiteSpaceCheck whiteSpace = new KeyWhiteSpaceCheck(problem, bytes);
            checks = new Checks(
                    new Checker(problem, whiteSpace.words(), "the key", Checker.LetterCase.COUNTS), whiteSpace);
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** Reads the next answer from the answer key, and compares it with the correct answer for {@code testCase}. */
    void check(Case testCase) {
        try {
            if (checks != null) {
                checks.answers().check(testCase);
            }
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /**
     * Reads the rest of the answer key, and returns the errors and warnings found in it.
     *
     * @param inputHasAnswer whether flipbatch solved every board in the test's input. If it did not, the answers cannot
     *     be verified, so only white space faults are reported
     */
    List<Finding> finish(boolean inputHasAnswer) {
        if (checks == null) {
            return findings;
        }
        try {
            if (inputHasAnswer) {
                // A byte order mark at the start of the file makes the first answer look wrong. Skip that error here,
                // because the white space check below reports the byte order mark anyway.
                checks.answers()
                        .verdict()
                        .filter(wrong -> wrong.fault().code() != FaultCode.BOM)
                        .ifPresent(wrong -> findings.add(
                                new Finding(Severity.ERROR, name, wrong.fault(), evidence(wrong.testCase()), 1)));
            }
            for (Fault fault : checks.whiteSpace().finish()) {
                // A judge's checker ignores extra white space, so that is only a warning. A byte order mark is an
                // error, because the checker reads it as part of the first answer.
                findings.add(
                        new Finding(fault.code() == FaultCode.BOM ? Severity.ERROR : Severity.WARNING, name, fault));
            }
        } catch (IOException e) {
            giveUp(e);
        }
        return findings;
    }

    /**
     * Stops checking an answer key that cannot be read, and reports the read error. Earlier findings are discarded,
     * because a damaged file would also appear to have wrong answers.
     */
    private void giveUp(IOException cause) {
        checks = null;
        findings.clear();
        findings.add(Finding.unreadable(name, cause));
    }

    /**
     * Returns a picture of the shortest solution, to show in the report why the key's answer is wrong.
     *
     * <p>Returns null if the picture would not explain the right answer. For example, a problem may say "print -1 if
     * more than 6 moves are needed". A picture of 8 moves would then suggest 8, but the right answer is -1.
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

    @Override
    public void close() {
        IOUtils.closeQuietly(bytes);
    }
}
