package io.flipbatch.cli.testset;

import static java.util.stream.Collectors.joining;

import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.fault.Refusal;
import io.flipbatch.io.RereadableBytes;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.testset.FormatMatcher;
import io.flipbatch.testset.KeyWriter;
import io.flipbatch.testset.SetFinder;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.SetProblem;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Implements {@code flipbatch key}, which writes the answer keys of a judge's tests, or prints the answer for standard
 * input. {@link KeyWriter} writes the files.
 */
@Command(
        description = "Write the answer files of a judge's test set.",
        footer = {
            "%nExamples:",
            "  flipbatch key tests --puzzle 2138        each missing key, beside its input",
            "  flipbatch key problems                   the same for every set below a folder",
            "  flipbatch key tests.zip -o keys",
            "  flipbatch key - --puzzle 2138 < 1.in     in the place of an accepted solution"
        })
public final class KeyCommand extends BaseCommand {
    @Parameters(
            paramLabel = "TESTS",
            arity = "1..*",
            description = "A folder, a zip, input files, a folder of sets, or - to answer standard input.")
    List<Path> tests = new ArrayList<>();

    @Option(names = "--puzzle", paramLabel = "P", description = ProblemOption.OF_SET)
    @Nullable
    Problem problem;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            converter = Converters.Folder.class,
            description = "Write the keys below this folder. A zip needs it.")
    @Nullable
    Path output;

    @Option(names = "--force", description = "Replace keys that are wrong.")
    boolean force;

    /**
     * Returns the action for exactly the arguments {@code key - --puzzle P}, or nothing for any other arguments. A
     * judge that uses flipbatch as its solution runs this command once for each test. This shortcut avoids setting up
     * the full command-line parser, which would take longer than the rest of the run.
     */
    public static Optional<Action> asSolution(List<String> args) {
        if (args.size() == 4 && args.subList(0, 3).equals(List.of("key", "-", "--puzzle"))) {
            return Optional.of(console -> answer(ProblemCatalog.problem(args.get(3)), console));
        }
        return Optional.empty();
    }

    @Override
    public int run(Console console) throws IOException, Refusal {
        if (tests.contains(Path.of("-"))) {
            if (output != null || tests.size() > 1) {
                throw new Refusal("'key -' answers on standard output, and takes no -o and no other tests");
            }
            return answer(problem, console);
        }
        SetRunner runner = new SetRunner(SetFinder.find(tests, problem == null).stream()
                .filter(set -> !isEarlierOutput(set))
                .toList());
        Map<SetLocation, Path> outputs = output == null ? Map.of() : outputFolders(runner.sets(), output);
        return runner.runWritingJob(
                set -> writeKeys(set, outputs.get(set), runner.label(set), console), problem != null, console);
    }

    /**
     * Returns whether a folder only holds answer keys from an earlier run, and so should be skipped. For example,
     * {@code key . -o keys} creates {@code keys/2138}, which a second run could mistake for the tests of problem 2138.
     */
    private boolean isEarlierOutput(SetLocation set) {
        Path folder = output == null ? null : absolute(output);
        return folder != null
                && absolute(set.path()).startsWith(folder)
                && tests.stream().noneMatch(argument -> absolute(argument).startsWith(folder));
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /**
     * Chooses the folder into which each test set's answer keys are written. With {@code -o keys}, the answer keys of
     * {@code boj/2138.zip} go to {@code keys/boj/2138}.
     */
    private static Map<SetLocation, Path> outputFolders(List<SetLocation> sets, Path output) throws Refusal {
        Map<SetLocation, Path> folders = new HashMap<>();
        for (SetLocation set : sets) {
            // Remove a leading drive letter, "/" or "../" from the test set's path. Otherwise the answer keys of a set
            // such as ../2138 would be written outside the output folder.
            String relativePath =
                    Store.withoutZipExtension(set.name()).replaceFirst("^([A-Za-z]:)?(/|\\.\\.(/|\\z))*", "");
            Path folder = relativePath.equals(SetLocation.SINGLE_SET_NAME) ? output : output.resolve(relativePath);
            if (folders.containsValue(folder)) {
                throw new Refusal("the keys of two sets would both go to " + folder + "; name one set at a time");
            }
            folders.put(set, folder);
        }
        return folders;
    }

    private int writeKeys(SetLocation location, @Nullable Path outputFolder, String label, Console console)
            throws IOException, Refusal {
        try (Store store = location.open()) {
            if (outputFolder == null && !(store instanceof FolderStore)) {
                throw new Refusal("keys are not written into a zip; name a folder for them with -o");
            }
            Path destination = outputFolder != null ? outputFolder : store.root();
            TestSet set = new TestSet(store);
            if (set.tests().isEmpty()) {
                throw noTestsFound(location.path());
            }
            Problem setProblem = SetProblem.forWriting(set, problem);
            List<KeyWriter.Result> results = new KeyWriter(set, setProblem, destination, force).writeAll();
            // The --puzzle value is saved in the test set's folder for later runs, but only if it seems right. If no
            // answer key could be written or confirmed with it, the user probably named the wrong problem.
            boolean isPlausible = SetProblem.hasProblemFile(store)
                    || results.stream().anyMatch(result -> !result.status().needsAttention());
            boolean isInPlace = absolute(destination).equals(absolute(store.root()));
            if (problem != null && isPlausible && isInPlace && store instanceof FolderStore folder) {
                Optional<Path> saved = SetProblem.record(folder, problem);
                if (saved.isPresent()) {
                    inform(console, "Wrote " + saved.get() + ", so later commands need no --puzzle.");
                }
            }
            return report(results, set, label, console);
        }
    }

    static IOException noTestsFound(Path tests) {
        return new IOException("no tests found in " + tests
                + "; inputs are named like 1.in, input/input0.txt or tests/01. If yours have other names,"
                + " rename them, or give the files themselves, as in tests/*.txt");
    }

    /**
     * Prints the answer key for standard input, and returns the exit code. If any case in the input has no answer, it
     * prints only the faults, and no partial key.
     */
    private static int answer(@Nullable Problem problem, Console console) throws IOException, Refusal {
        try (RereadableBytes input = RereadableBytes.of(console.in()::transferTo)) {
            if (problem == null) {
                throw FormatMatcher.refusalToGuess(input::open);
            }
            try (InputStream cases = input.open();
                    RereadableBytes key = RereadableBytes.of(out -> problem.writeKey(cases, out))) {
                key.copyTo(console.out().bytes());
                return Exit.OK;
            } catch (NoAnswer e) {
                ValidateCommand.report(problem.faults(e, input::open), console);
                return Exit.ATTENTION;
            }
        }
    }

    private int report(List<KeyWriter.Result> results, TestSet set, String label, Console console) throws IOException {
        Map<KeyWriter.Status, Long> counts = new EnumMap<>(KeyWriter.Status.class);
        List<String> lines = new ArrayList<>();
        for (KeyWriter.Result result : results) {
            counts.merge(result.status(), 1L, Long::sum);
            lines.addAll(result.messages());
        }
        String ignoredFiles = Stream.concat(set.keysWithoutInput().stream(), set.otherFiles().stream())
                .map(SafeText::text)
                .collect(joining(", "));
        if (!ignoredFiles.isEmpty()) {
            lines.add(label + "Not part of any test: " + ignoredFiles);
        }
        lines.add(counts.entrySet().stream()
                .map(count -> Phrases.number(count.getValue()) + " " + count.getKey())
                .collect(joining(", ", label + Phrases.count(results.size(), "key") + ": ", ".\n")));
        boolean needsAttention = counts.keySet().stream().anyMatch(KeyWriter.Status::needsAttention);
        if (needsAttention || !quiet) {
            console.out().print(String.join("\n", lines));
        }
        return counts.containsKey(KeyWriter.Status.UNREADABLE) ? Exit.FAILED : Exit.attentionIf(needsAttention);
    }
}
