package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.cli.testset.CheckerVerdict.Kind;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.check.Checker;
import io.flipbatch.problem.check.Checker.LetterCase;
import io.flipbatch.problem.check.WrongAnswer;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.text.SafeText;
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
import picocli.CommandLine.Unmatched;

/**
 * The command {@code flipbatch check}, which an online judge calls to decide whether a contestant's output is right. It
 * supports the calling conventions of testlib checkers and of Kattis output validators.
 */
@Command(
        customSynopsis = {
            "flipbatch check --puzzle P INPUT OUTPUT ANSWER [REPORT [-appes]]",
            "       flipbatch check --puzzle P --kattis INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT"
        },
        description = "Act as a judge's checker: say whether an output is right for an input.",
        footer = {
            "%nExits 0 for a right output and 1 for a wrong one, as testlib checkers do; with --kattis, 42 and 43.",
            "Exits 3 if anything but the output is at fault.",
            "Letter case counts; with --kattis, only if a FLAG is case_sensitive.",
            "%nExample:",
            "  flipbatch check --puzzle poj-2965 1.in contestant.txt 1.out"
        })
public final class CheckCommand extends BaseCommand {
    /**
     * The arguments start with three paths: INPUT OUTPUT ANSWER for testlib, or INPUT ANSWER FEEDBACK_DIR for Kattis.
     */
    private static final int PATHS = 3;

    /**
     * Matches the options that the judge Kattis may pass to a checker, such as {@code float_tolerance 1e-6}. Only
     * {@code case_sensitive} has an effect here. The floating-point tolerances do not matter, because all answers are
     * integers.
     */
    private static final String KATTIS_FLAGS =
            "( case_sensitive| space_change_sensitive| float_(relative_|absolute_)?tolerance \\S+)*";

    @Parameters(arity = "1..*", paramLabel = "ARGUMENT", description = "What the judge passes, in the order above.")
    List<String> arguments = new ArrayList<>();

    /**
     * The value of {@code --puzzle} is kept as text, and the problem is loaded later, in {@link #run}. If picocli
     * loaded it, a broken problem file would cause a usage error, which the online judge would not understand.
     */
    @Option(names = "--puzzle", paramLabel = "P", required = true, description = ProblemOption.NAMED)
    String problemName = "";

    @Option(names = "--kattis", description = "Act as a Kattis output validator.")
    boolean kattis;

    @Option(
            names = {"-appes", "-APPES"},
            description = "Write REPORT as testlib's XML.")
    boolean isReportXml;

    @Mixin
    TestlibOptions testlib = new TestlibOptions();

    @Unmatched
    List<String> unknownOptions = new ArrayList<>();

    /**
     * Parses the most common command lines of {@code check} by hand. Returns empty for any other command line. A judge
     * starts this command once for each test, and setting up picocli would take longer than the check itself.
     */
    public static Optional<Action> asChecker(List<String> args) {
        if (args.size() < 4 || !args.subList(0, 2).equals(List.of("check", "--puzzle"))) {
            return Optional.empty();
        }
        CheckCommand command = new CheckCommand();
        command.problemName = args.get(2);
        command.kattis = args.get(3).equals("--kattis");
        command.arguments = args.subList(command.kattis ? 4 : 3, args.size());
        boolean hasOption = command.arguments.stream().anyMatch(word -> word.startsWith("-"));
        return hasOption ? Optional.empty() : Optional.of(command);
    }

    @Override
    public int run(Console console) throws IOException, Refusal {
        checkArguments();
        CheckerVerdict verdict;
        try {
            verdict = kattis ? judge(path(1), console.in(), kattisLetterCase()) : judgeFile(path(1));
        } catch (IOException | Refusal e) {
            verdict = new CheckerVerdict(Kind.FAILED, SafeText.text(FailureHandler.describe(e)));
        }
        boolean isSilent = kattis || (quiet && verdict.kind() == Kind.RIGHT);
        if (!isSilent || verdict.kind() == Kind.FAILED) {
            console.err().print(verdict.line());
        }
        if (kattis) {
            Files.writeString(path(2).resolve("judgemessage.txt"), verdict.line());
        } else if (arguments.size() > PATHS) {
            Files.writeString(path(PATHS), isReportXml ? verdict.xml() : verdict.reason() + "\n");
        }
        return verdict.exit(kattis);
    }

    private void checkArguments() throws Refusal {
        if (!unknownOptions.isEmpty()) {
            throw new Refusal("check has no option " + SafeText.quote(unknownOptions.get(0))
                    + "; if it is a bound or a rule, put it into a problem file, and name that with --puzzle");
        }
        if (arguments.size() < PATHS) {
            throw new Refusal("check needs " + (kattis ? "INPUT ANSWER FEEDBACK_DIR" : "INPUT OUTPUT ANSWER"));
        }
        if (!kattis && arguments.size() > PATHS + 1) {
            throw new Refusal(SafeText.quote(arguments.get(PATHS + 1)) + " follows REPORT, where only -appes may");
        }
    }

    private Path path(int index) {
        return Path.of(arguments.get(index));
    }

    private LetterCase kattisLetterCase() throws Refusal {
        List<String> flags = arguments.subList(PATHS, arguments.size());
        String given = String.join(" ", flags);
        if (!flags.isEmpty() && !(" " + given).matches(KATTIS_FLAGS)) {
            throw new Refusal("cannot check with the flags '" + given + "'; it takes case_sensitive,"
                    + " space_change_sensitive, and Kattis's tolerances, each with its number");
        }
        return flags.contains("case_sensitive") ? LetterCase.COUNTS : LetterCase.IGNORED;
    }

    /** Judges an output file. A missing file counts as an empty output, and so as a wrong answer, as in testlib. */
    private CheckerVerdict judgeFile(Path output) throws IOException, Refusal {
        if (Files.notExists(output)) {
            CheckerVerdict verdict = judge(path(2), InputStream.nullInputStream(), LetterCase.COUNTS);
            return new CheckerVerdict(
                    verdict.kind(), verdict.reason() + " (there is no file " + SafeText.text(output.toString()) + ")");
        }
        try (InputStream given = Files.newInputStream(output)) {
            return judge(path(2), given, LetterCase.COUNTS);
        }
    }

    /**
     * Judges an output against flipbatch's own solution. The judge's answer file is checked in the same way. If that
     * file is wrong, this method throws, so that a wrong answer key is never blamed on the contestant.
     */
    private CheckerVerdict judge(Path answer, InputStream output, LetterCase letterCase) throws IOException, Refusal {
        Problem problem = ProblemCatalog.problem(problemName);
        try (InputStream cases = Files.newInputStream(path(0));
                InputStream key = Files.newInputStream(answer)) {
            Checker keyChecker = new Checker(problem, key, "the answer file", letterCase);
            Checker outputChecker = new Checker(problem, output, "the output", letterCase);
            problem.forEachCase(cases, testCase -> {
                keyChecker.check(testCase);
                outputChecker.check(testCase);
            });
            Optional<WrongAnswer> wrongKey = keyChecker.verdict();
            if (wrongKey.isPresent()) {
                throw new IOException(wrongKey.get().fault().format(answer.toString(), "error"));
            }
            Optional<WrongAnswer> wrong = outputChecker.verdict();
            return wrong.isPresent()
                    ? new CheckerVerdict(Kind.WRONG, wrong.get().fault().message())
                    : new CheckerVerdict(Kind.RIGHT, "the output is right");
        } catch (NoAnswer e) {
            throw new IOException(path(0) + ": " + e.getMessage(), e);
        }
    }
}
