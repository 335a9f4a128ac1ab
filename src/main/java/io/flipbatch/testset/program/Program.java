package io.flipbatch.testset.program;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.check.Checker;
import io.flipbatch.problem.check.WrongAnswer;
import io.flipbatch.testset.program.Verdict.Kind;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/**
 * A user's solution to a problem, given as a command. It is run as a judge would run it: without a shell, with a test
 * on standard input, and with limits on time and output. The audit and the counterexample search use it.
 */
public record Program(List<String> command, Duration timeLimit) {
    /** A program is not run again after this many time-outs, because each costs the whole time limit. */
    private static final int MOST_TIME_OUTS = 3;

    private static final int POLL_MILLIS = 20;
    /** A program is stopped if it prints more than four times the size of the expected output, plus this many bytes. */
    private static final int EXTRA_OUTPUT_BYTES = 1 << 20;

    /**
     * These exit codes usually mean that a signal killed the program. Java reports signal N as exit code 128 + N, which
     * a program could also return by itself, so only the common signals are listed.
     */
    private static final Map<Integer, String> SIGNALS = Map.of(
            132, "signal 4, an illegal instruction",
            134, "signal 6, an abort",
            135, "signal 7, a bus error",
            136, "signal 8, an arithmetic error",
            137, "signal 9, a kill",
            139, "signal 11, a segmentation fault",
            143, "signal 15, a termination");

    /**
     * Creates a program. Throws with advice if the command is a source file that cannot run, such as {@code main.cpp}.
     */
    public static Program of(List<String> command, Duration timeLimit) throws Refusal {
        File file = new File(command.get(0));
        String advice = sourceAdvice(command.get(0));
        if (!advice.isEmpty() && file.isFile() && !(file.canExecute() && isScript(file))) {
            throw new Refusal(command.get(0) + advice);
        }
        return new Program(command, timeLimit);
    }

    /** Returns advice on how to compile or run a source file. Returns "" if the extension is not a known language. */
    private static String sourceAdvice(String file) {
        UnaryOperator<String> compile =
                how -> " is source code; compile it, as with '" + how + " " + file + "', and name ./main";
        UnaryOperator<String> run = how -> " cannot run by itself; give the command " + how + " " + file;
        return switch (file.substring(Math.max(0, file.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".c" -> compile.apply("gcc -O2 -o main");
            case ".cc", ".cpp", ".cxx" -> compile.apply("g++ -O2 -o main");
            case ".go" -> compile.apply("go build -o main");
            case ".rs" -> compile.apply("rustc -O -o main");
            case ".pas" -> compile.apply("fpc -O2 -omain");
            case ".py" -> run.apply("python3");
            case ".js" -> run.apply("node");
            case ".rb" -> run.apply("ruby");
            case ".java" -> run.apply("java");
            case ".jar" -> run.apply("java -jar");
            case ".cs", ".d", ".hs", ".kt", ".scala", ".swift" ->
                " is source code; compile it, and give the command that runs the result";
            default -> "";
        };
    }

    private static boolean isScript(File file) {
        try (InputStream in = Files.newInputStream(file.toPath())) {
            return in.read() == '#' && in.read() == '!';
        } catch (IOException unreadable) {
            // Assume that an unreadable file is a script. Starting it will fail later, with an error that gives the
            // real reason.
            return true;
        }
    }

    /** Returns whether these verdicts include so many time-outs that the program should not be run again. */
    public static boolean isTooSlow(Collection<Verdict> verdicts) {
        return verdicts.stream().filter(Verdict::isTimeOut).count() >= MOST_TIME_OUTS;
    }

    /** Runs the program once on this input, and returns the verdict. Throws if the program cannot be started. */
    public Verdict judge(SolvedInput input) throws IOException, Refusal {
        try (Execution run = new Execution();
                InputStream bytes = input.opener().get()) {
            Process process = run.start(command, bytes);
            long started = System.nanoTime();
            long outputLimit = EXTRA_OUTPUT_BYTES + 4 * input.keyBytes();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && run.outputBytes() <= outputLimit) {
                if (System.nanoTime() - started > timeLimit.toNanos()) {
                    String limit = Phrases.duration((double) timeLimit.toNanos());
                    return new Verdict(Kind.TIME_LIMIT, "still running after " + limit, timeLimit);
                }
                run.watch();
            }
            Duration time = Duration.ofNanos(System.nanoTime() - started);
            if (run.outputBytes() > outputLimit) {
                String detail = "it printed more than " + Phrases.count(outputLimit, "byte");
                return new Verdict(Kind.WRONG_ANSWER, detail, time);
            }
            int exit = process.exitValue();
            if (exit != 0) {
                run.checkStarted(command, exit);
                String how = "exit code " + exit + (SIGNALS.containsKey(exit) ? " (" + SIGNALS.get(exit) + ")" : "");
                return new Verdict(Kind.CRASH, how + errorLineRemark(run), time);
            }
            return check(run, input, time);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted while " + this + " ran", e);
        }
    }

    private static String errorLineRemark(Execution run) throws IOException {
        String line = run.lastErrorLine();
        return line.isEmpty() ? "" : ", after: " + SafeText.text(line);
    }

    private static Verdict check(Execution run, SolvedInput input, Duration time) throws IOException {
        try (InputStream cases = input.opener().get();
                InputStream output = run.output()) {
            Optional<WrongAnswer> wrong = Checker.judge(input.problem(), cases, output, "the program");
            if (wrong.isEmpty()) {
                return new Verdict(Kind.ACCEPTED, "", time);
            }
            String message = wrong.get().fault().message();
            return run.outputBytes() == 0
                    ? new Verdict(Kind.NO_OUTPUT, message + errorLineRemark(run), time)
                    : new Verdict(Kind.WRONG_ANSWER, message, time);
        }
    }

    @Override
    public String toString() {
        return SafeText.text(String.join(" ", command));
    }
}
