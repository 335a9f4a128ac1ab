package io.flipbatch.cli.command;

import io.flipbatch.cli.option.CommonOptions;
import io.flipbatch.cli.option.ProblemOption;
import io.flipbatch.cli.option.TestlibOptions;
import io.flipbatch.cli.terminal.Console;
import io.flipbatch.problem.Checker;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.WrongAnswer;
import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code flipbatch check}. */
@Command(
        name = "check",
        sortOptions = false,
        customSynopsis = {
            "flipbatch check --puzzle P INPUT OUTPUT ANSWER",
            "       flipbatch check --puzzle P --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT"
        },
        description = "Act as a judge's checker: say whether an output is right for an input.",
        footer = {
            "%nExits 0 for a right output and 1 for a wrong one, as testlib checkers do; with --kattis, 42 and 43.",
            "Exits 3 if the input or the answer file is at fault.",
            "%nExample:",
            "  flipbatch check --puzzle poj-2965 1.in contestant.txt 1.out"
        })
public final class CheckCommand implements Action {
    @Parameters(index = "0", paramLabel = "INPUT", description = "The test's input.")
    Path first = Path.of("");

    @Parameters(index = "1", paramLabel = "OUTPUT", description = "What the program printed; with --kattis, ANSWER.")
    Path second = Path.of("");

    @Parameters(index = "2", paramLabel = "ANSWER", description = "The test's key; with --kattis, FEEDBACK_DIR.")
    Path third = Path.of("");

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Option(names = "--kattis", description = "Act as a Kattis output validator.")
    boolean kattis;

    @Mixin
    TestlibOptions testlib = new TestlibOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    /**
     * Recognises the two forms that the synopsis shows. A judge starts them once for each test, and setting up the full
     * parser would take longer than all the rest of the run.
     */
    public static Optional<Action> asChecker(List<String> args) {
        boolean kattis = args.size() == 7 && args.get(3).equals("--kattis");
        if ((args.size() != 6 && !kattis) || !args.subList(0, 2).equals(List.of("check", "--puzzle"))) {
            return Optional.empty();
        }
        List<Path> paths = new ArrayList<>();
        for (String path : args.subList(args.size() - 3, args.size())) {
            if (path.isEmpty() || path.startsWith("-")) {
                return Optional.empty();
            }
            paths.add(Path.of(path));
        }
        return Optional.of(console -> check(Catalog.problem(args.get(2)), paths, kattis, false, console));
    }

    @Override
    public int run(Console console) throws IOException {
        return check(problem.get(), List.of(first, second, third), kattis, common.quiet, console);
    }

    private static int check(Problem problem, List<Path> paths, boolean kattis, boolean quiet, Console console)
            throws IOException {
        Path output = paths.get(1);
        // As in testlib, a program that wrote no file has given no answer.
        boolean isMissing = !kattis && Files.notExists(output);
        try (InputStream given =
                kattis ? console.in() : isMissing ? InputStream.nullInputStream() : Files.newInputStream(output)) {
            Optional<WrongAnswer> wrong = judge(problem, paths.get(0), paths.get(kattis ? 1 : 2), given);
            String verdict = wrong.isEmpty()
                    ? "ok\n"
                    : "wrong answer: " + wrong.get().fault().message()
                            + (isMissing ? " (there is no file " + Visible.text(output.toString()) + ")" : "") + "\n";
            if (kattis) {
                Files.writeString(paths.get(2).resolve("judgemessage.txt"), verdict);
                return ValidateCommand.kattisExit(wrong.isEmpty());
            }
            if (wrong.isPresent() || !quiet) {
                console.err().print(verdict);
            }
            return Exit.attentionIf(wrong.isPresent());
        }
    }

    /** The answer file is held to the solver too, so that a wrong key never fails a right program. */
    private static Optional<WrongAnswer> judge(Problem problem, Path input, Path answer, InputStream output)
            throws IOException {
        try (InputStream cases = Files.newInputStream(input);
                InputStream key = Files.newInputStream(answer)) {
            Checker ofKey = new Checker(problem, key, "the answer file");
            Checker ofOutput = new Checker(problem, output, "the output");
            problem.forEachCase(cases, one -> {
                ofKey.check(one);
                ofOutput.check(one);
            });
            Optional<WrongAnswer> wrongKey = ofKey.verdict();
            if (wrongKey.isPresent()) {
                throw new IOException(wrongKey.get().fault().format(answer.toString(), "error"));
            }
            return ofOutput.verdict();
        } catch (NoAnswer e) {
            throw new IOException(input + ": " + e.getMessage(), e);
        }
    }
}
