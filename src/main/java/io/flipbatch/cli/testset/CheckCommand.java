package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.CommonOptions;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.testset.CheckerVerdict.Kind;
import io.flipbatch.fault.Refusal;
import io.flipbatch.io.FileErrors;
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

/** {@code flipbatch check}. */
@Command(
        name = "check",
        sortOptions = false,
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
public final class CheckCommand implements Action {
    /** How many paths either protocol starts with. */
    private static final int PATHS = 3;

    /** The flags of Kattis's own checker. Every number here is whole, so a tolerance has nothing to act on. */
    private static final String KATTIS_FLAGS =
            "( case_sensitive| space_change_sensitive| float_(relative_|absolute_)?tolerance \\S+)*";

    @Parameters(arity = "3..*", paramLabel = "ARGUMENT", description = "What the judge passes, in the order above.")
    List<String> arguments = new ArrayList<>();

    /** It is looked up late, so that a faulty problem file is told to the judge as any other fault is. */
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

    @Mixin
    CommonOptions common = new CommonOptions();

    /**
     * Recognises the usual forms of the synopsis. A judge starts them once for each test, and setting up the full
     * parser would take longer than all the rest of the run.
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
        return hasOption || command.arguments.size() < PATHS ? Optional.empty() : Optional.of(command);
    }

    @Override
    public int run(Console console) throws IOException, Refusal {
        if (!kattis && arguments.size() > PATHS + 1) {
            throw new Refusal(SafeText.quote(arguments.get(PATHS + 1)) + " follows REPORT, where only -appes may");
        }
        CheckerVerdict ruling;
        try {
            ruling = kattis ? judge(path(1), console.in(), kattisLetterCase()) : judgeFile(path(1));
        } catch (IOException e) {
            ruling = new CheckerVerdict(Kind.FAILED, SafeText.text(FileErrors.describe(e)));
        } catch (Refusal e) {
            ruling = new CheckerVerdict(Kind.FAILED, SafeText.text(String.valueOf(e.getMessage())));
        }
        boolean isSilent = kattis || (common.quiet && ruling.kind() == Kind.RIGHT);
        if (!isSilent || ruling.kind() == Kind.FAILED) {
            console.err().print(ruling.line());
        }
        if (kattis) {
            Files.writeString(path(2).resolve("judgemessage.txt"), ruling.line());
        } else if (arguments.size() > PATHS) {
            Files.writeString(path(PATHS), isReportXml ? ruling.xml() : ruling.reason() + "\n");
        }
        return ruling.exit(kattis);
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

    /** As in testlib, a program that wrote no file has given no answer. */
    private CheckerVerdict judgeFile(Path output) throws IOException, Refusal {
        if (Files.notExists(output)) {
            CheckerVerdict ruling = judge(path(2), InputStream.nullInputStream(), LetterCase.COUNTS);
            return new CheckerVerdict(
                    ruling.kind(), ruling.reason() + " (there is no file " + SafeText.text(output.toString()) + ")");
        }
        try (InputStream given = Files.newInputStream(output)) {
            return judge(path(2), given, LetterCase.COUNTS);
        }
    }

    /** The answer file is held to the solver too, so that a wrong key never fails a right program. */
    private CheckerVerdict judge(Path answer, InputStream output, LetterCase letterCase) throws IOException, Refusal {
        Problem problem = ProblemCatalog.problem(problemName);
        try (InputStream cases = Files.newInputStream(path(0));
                InputStream key = Files.newInputStream(answer)) {
            Checker ofKey = new Checker(problem, key, "the answer file", letterCase);
            Checker ofOutput = new Checker(problem, output, "the output", letterCase);
            problem.forEachCase(cases, one -> {
                ofKey.check(one);
                ofOutput.check(one);
            });
            Optional<WrongAnswer> wrongKey = ofKey.verdict();
            if (wrongKey.isPresent()) {
                throw new IOException(wrongKey.get().fault().format(answer.toString(), "error"));
            }
            return ofOutput.verdict()
                    .map(wrong -> new CheckerVerdict(Kind.WRONG, wrong.fault().message()))
                    .orElse(new CheckerVerdict(Kind.RIGHT, "the output is right"));
        } catch (NoAnswer e) {
            throw new IOException(path(0) + ": " + e.getMessage(), e);
        }
    }
}
