package io.flipbatch.testset.program;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Checker;
import io.flipbatch.problem.TextFile;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A user's program, run as a judge would run it: without a shell, on a file, with limits on time and output. */
public record Program(List<String> command, Duration timeLimit) {
    private static final int POLL_MILLIS = 20;
    private static final int SPARE_OUTPUT_BYTES = 1 << 20;
    private static final int SIGNALLED = 128;

    /** Runs the program once, on an input with these cases. */
    public Verdict judge(byte[] input, List<Case> cases) throws IOException, Refusal {
        try (Execution run = new Execution()) {
            Process process = run.start(command, input);
            long outputLimit = SPARE_OUTPUT_BYTES + 32L * cases.size();
            long deadline = System.nanoTime() + timeLimit.toNanos();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && run.outputBytes() <= outputLimit) {
                run.watch();
                if (System.nanoTime() - deadline > 0) {
                    return new Verdict(
                            Verdict.Kind.TIME_LIMIT,
                            "still running after " + Words.duration((double) timeLimit.toNanos()));
                }
            }
            if (run.outputBytes() > outputLimit) {
                return new Verdict(
                        Verdict.Kind.WRONG_ANSWER, "it printed more than " + Words.count(outputLimit, "byte"));
            }
            return process.exitValue() != 0
                    ? crash(process.exitValue(), run.lastErrorLine())
                    : check(run.output((int) outputLimit), cases);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted while " + this + " ran", e);
        }
    }

    private static Verdict crash(int exit, String lastErrorLine) {
        String how = "exit code " + exit + (exit > SIGNALLED ? " (signal " + (exit - SIGNALLED) + ")" : "");
        return new Verdict(
                Verdict.Kind.CRASH, lastErrorLine.isEmpty() ? how : how + ", after: " + Visible.text(lastErrorLine));
    }

    private static Verdict check(byte[] output, List<Case> cases) {
        TextFile answers = new TextFile(output);
        if (answers.hasByteOrderMark()) {
            return new Verdict(Verdict.Kind.WRONG_ANSWER, "its output starts with a byte order mark");
        }
        return Checker.compare(cases, answers, "the program")
                .map(difference -> new Verdict(
                        Verdict.Kind.WRONG_ANSWER, difference.fault().message()))
                .orElse(new Verdict(Verdict.Kind.ACCEPTED, ""));
    }

    @Override
    public String toString() {
        return Visible.text(String.join(" ", command));
    }
}
