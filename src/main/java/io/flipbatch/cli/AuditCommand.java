package io.flipbatch.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.Audit;
import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditPart.Kind;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.DataSetAudit;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.batch.duplicate.SeenInstances;
import io.flipbatch.batch.folder.OutputFolder;
import io.flipbatch.input.FileNames;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.Inputs;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.io.Ledger;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.PuzzleChoice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;
import io.flipbatch.report.AuditJson;
import io.flipbatch.report.AuditJunit;
import io.flipbatch.report.AuditOverview;
import io.flipbatch.report.AuditText;
import io.flipbatch.testset.Detection;
import io.flipbatch.testset.FolderStore;
import io.flipbatch.testset.Mender;
import io.flipbatch.testset.SetFinder;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.SetProblem;
import io.flipbatch.testset.Store;
import io.flipbatch.testset.TestFiles;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.program.CommandWords;
import io.flipbatch.testset.program.Program;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code flipbatch audit}. */
@Command(
        name = "audit",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Find what is invalid, wrong, repeated or weak in a test set or a data set.",
        footer = {
            "%nExamples:",
            "  flipbatch audit tests.zip",
            "  flipbatch audit problems --strict          every set below a folder",
            "  flipbatch audit tests --fix --strict",
            "  flipbatch audit tests --solution 'python3 main.py' --time-limit 2",
            "  flipbatch audit tests --solution ./main --wrong-solution ./greedy",
            "  flipbatch audit levels.csv --puzzle lights-out --column expected=par",
            "  flipbatch audit train.jsonl test.jsonl --strict"
        })
final class AuditCommand implements Action {
    private static final Path DEFAULT_OUTPUT = Path.of("output");

    @Parameters(
            paramLabel = "SET",
            arity = "1..*",
            description = "A judge's tests: a folder, a zip, input files or a folder of sets."
                    + " Or data sets, as solve takes them.")
    List<Path> sets = new ArrayList<>();

    @Option(
            names = "--puzzle",
            paramLabel = "P",
            description = ProblemOption.OF_SET + " Without either, it is inferred. For a data set, as in solve.")
    @Nullable
    PuzzleChoice choice;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            converter = Converters.Folder.class,
            description = "Where audit.html, audit.json and audit.xml go. Default: "
                    + "output, or audit where output holds the set's keys.")
    @Nullable
    Path output;

    @Option(names = "--strict", description = "Exit 1 for warnings too, and print each one.")
    boolean strict;

    @Option(names = "--fix", description = "First fix byte order marks, line ends, trailing spaces and final newlines.")
    boolean fix;

    @Option(
            names = "--solution",
            paramLabel = "COMMAND",
            description = "A program that must pass every test; no shell runs it. Repeatable.")
    List<String> solutions = new ArrayList<>();

    @Option(
            names = "--wrong-solution",
            paramLabel = "COMMAND",
            description = "A program that some test must catch. Repeatable.")
    List<String> wrongSolutions = new ArrayList<>();

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    @Option(names = "--size", paramLabel = "RxC", description = TableOptions.SIZE)
    Size.@Nullable Grid size;

    @Mixin
    TableOptions table = new TableOptions();

    @Mixin
    SelectionOptions selection = new SelectionOptions();

    @Option(
            names = "--effort",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "The steps of search that the proof of one board of a data set may take. Default: 1e9.")
    long effort = Instance.DEFAULT_EFFORT;

    @Mixin
    CommonOptions common = new CommonOptions();

    /** The parts that have been audited so far, each with its text for the terminal. */
    private final List<AuditText> audited = new ArrayList<>();

    /** The arguments that are data sets. They are audited together, so that duplicates across files are found. */
    private final List<Path> dataSets = new ArrayList<>();

    private Path defaultOutput = DEFAULT_OUTPUT;

    @Override
    public int run(Console console) throws IOException, Refusal {
        ReadOptions options = table.toReadOptions(choice, size);
        DataSetAudit dataAudit = new DataSetAudit(options, effort, SeenInstances.MOST);
        Logging logging = new Logging(new StatusLine(console.err()), common);
        try (logging) {
            List<Path> testSets = new ArrayList<>();
            for (Path argument : sets) {
                (isData(argument, dataAudit) ? dataSets : testSets).add(argument);
            }
            SetRunner runner = new SetRunner(SetFinder.find(testSets, namedProblem() == null));
            int worst = runner.run(
                    set -> audit(set, dataAudit, console),
                    (set, reason) -> audited.add(new AuditText(
                            AuditPart.failed(set.name(), reason, strict),
                            file -> set.path().toString(),
                            "",
                            console.out().palette())));
            if (!dataSets.isEmpty()) {
                auditDataSets(dataAudit, console);
            }
            return Math.max(worst, report(console));
        }
    }

    private @Nullable Problem namedProblem() {
        return choice == null ? null : choice.problem();
    }

    /** Returns whether an argument is data. Zips, and files whose names do not tell, are sorted out when opened. */
    private boolean isData(Path argument, DataSetAudit dataAudit) throws IOException {
        InputFormat stated = dataAudit.options().format();
        if (argument.toString().equals("-") || (stated != null && stated != InputFormat.JUDGE)) {
            return true;
        }
        if (!Files.isDirectory(argument)) {
            InputFormat format = FileNames.format(argument.toString());
            boolean isPipe = Files.exists(argument) && !Files.isRegularFile(argument);
            return format == null ? isPipe && sets.size() > 1 : format != InputFormat.JUDGE;
        }
        // A folder such as data/2138/ has the name of a problem, but may hold only tables.
        boolean hasData = false;
        for (SetLocation location : SetFinder.find(List.of(argument), namedProblem() == null)) {
            try (Store store = location.open()) {
                TestSet set = new TestSet(store);
                boolean isOnlyData = dataAudit.isOnlyData(set);
                if (!isOnlyData && !set.tests().isEmpty()) {
                    return false;
                }
                hasData |= isOnlyData;
            } catch (IOException reportedByTheAudit) {
                return false;
            }
        }
        return hasData;
    }

    /** Audits the files that {@code solve} would read for the same arguments. */
    private void auditDataSets(DataSetAudit dataAudit, Console console) throws IOException, Refusal {
        Path folder = requireNonNullElse(output, defaultOutput);
        List<String> names = dataSets.stream()
                .sorted(Comparator.comparing(sets::indexOf))
                .map(Path::toString)
                .toList();
        Inputs inputs =
                Inputs.find(names, console.in(), selection.toSelection(), path -> OutputFolder.isOutput(folder, path));
        auditData(dataAudit, SetLocation.ONLY, inputs, inputs.shown(), console);
    }

    private void auditData(DataSetAudit audit, String path, Inputs files, UnaryOperator<String> shown, Console console)
            throws IOException, Refusal {
        boolean hasSets = audited.stream().anyMatch(text -> text.part().isSet());
        if (!hasSets && (fix || !solutions.isEmpty() || !wrongSolutions.isEmpty())) {
            throw new Refusal("--fix, --solution and --wrong-solution need a judge's tests, and these are data sets");
        }
        AuditResult result = audit.addTo(AuditResult.empty(strict), files);
        if (result.tests().isEmpty()) {
            throw KeyCommand.noTests(sets.get(0));
        }
        AuditPart part = new AuditPart(path, Kind.OTHER_FILES, result);
        audited.add(new AuditText(part, shown, "", console.out().palette()));
    }

    /** Audits whatever is at a location. Its findings count for the exit code when they are reported. */
    private int audit(SetLocation location, DataSetAudit dataAudit, Console console) throws IOException, Refusal {
        try (Store store = location.open()) {
            TestSet set = location.files().isEmpty() ? new TestSet(store) : withoutData(new TestSet(store), dataAudit);
            // A zip calls a file by its entry's name alone, which is ambiguous among several sets.
            UnaryOperator<String> shown =
                    store instanceof FolderStore || location.name().equals(SetLocation.ONLY)
                            ? store::shown
                            : file -> location.path() + (file.equals(Finding.WHOLE_SET) ? "" : "/" + file);
            if (location.isLeftover() && (namedProblem() == null || set.tests().isEmpty())) {
                AuditResult result = withTables(AuditPart.leftover(set, strict), set, dataAudit);
                AuditPart part = new AuditPart(location.name(), Kind.OTHER_FILES, result);
                if (!result.findings().isEmpty()
                        || !result.tests().isEmpty()
                        || !result.others().isEmpty()) {
                    audited.add(new AuditText(part, shown, "", console.out().palette()));
                }
            } else if (location.files().isEmpty() && dataAudit.isOnlyData(set)) {
                Inputs files = Inputs.among(store.names(), store::open, selection.toSelection());
                auditData(dataAudit, location.name(), files, shown, console);
            } else if (!set.tests().isEmpty()) {
                auditTests(location, set, shown, dataAudit, console);
            } else if (location.files().isEmpty()) {
                throw KeyCommand.noTests(location.path());
            }
        }
        return Exit.OK.code();
    }

    /** Moves the data sets among some named files to {@link #dataSets}, and returns the judge's tests that are left. */
    private TestSet withoutData(TestSet files, DataSetAudit dataAudit) {
        List<TestFiles> tests = new ArrayList<>();
        for (TestFiles test : files.tests()) {
            if (files.store() instanceof FolderStore folder && dataAudit.isOnlyData(files.only(List.of(test)))) {
                dataSets.add(folder.path(test.input()));
            } else {
                tests.add(test);
            }
        }
        return files.only(tests);
    }

    private void auditTests(
            SetLocation location, TestSet set, UnaryOperator<String> shown, DataSetAudit dataAudit, Console console)
            throws IOException, Refusal {
        Store store = set.store();
        if (fix && !(store instanceof FolderStore)) {
            throw new Refusal("--fix changes files, and cannot inside a zip; unpack it first");
        }
        List<ProgramTrial> programs = newTrials();
        Problem named = namedProblem();
        Problem known = named != null ? named : SetProblem.declaredBy(store).orElse(null);
        Problem problem = known != null ? known : Detection.infer(set);
        if (fix && store instanceof FolderStore folder) {
            console.out().print(new Mender(folder, problem).mend(set.tests()));
        }
        AuditResult result = withTables(new Audit(set, problem).run(programs, strict), set, dataAudit);
        AuditPart part = new AuditPart(location.name(), known != null ? Kind.SET : Kind.INFERRED_SET, result);
        audited.add(new AuditText(
                part, shown, remedy(store, known == null), console.out().palette()));
        if (holdsKeys(DEFAULT_OUTPUT, set)) {
            defaultOutput = Path.of("audit");
        }
    }

    private List<ProgramTrial> newTrials() throws Refusal {
        List<ProgramTrial> programs = new ArrayList<>();
        for (String command : solutions) {
            programs.add(new ProgramTrial(Program.of(CommandWords.split(command), time.limit), false));
        }
        for (String command : wrongSolutions) {
            programs.add(new ProgramTrial(Program.of(CommandWords.split(command), time.limit), true));
        }
        return programs;
    }

    /** Adds the audit of the tables among a set's other files. Files in any other format are the judge's own. */
    private AuditResult withTables(AuditResult result, TestSet set, DataSetAudit dataAudit)
            throws IOException, Refusal {
        List<String> tables = set.others().stream().filter(FileNames::isTable).toList();
        return dataAudit.addTo(result, Inputs.among(tables, set.store()::open, selection.toSelection()));
    }

    private int report(Console console) throws IOException {
        List<AuditPart> parts = audited.stream().map(AuditText::part).toList();
        String source = sets.stream().map(Path::toString).collect(joining(", "));
        AuditOverview overview = new AuditOverview(source, parts);
        Path folder = requireNonNullElse(output, defaultOutput);
        Path page = folder.resolve("audit.html");
        try (Ledger ledger = new Ledger(folder)) {
            ledger.write(folder.resolve("audit.json"), AuditJson.render(overview));
            ledger.write(folder.resolve("audit.xml"), AuditJunit.render(overview));
            ledger.write(page, overview.render());
        }
        String shown = AuditText.join(audited, overview, common.quiet);
        console.out().print(shown.isEmpty() ? "" : shown + "Report: " + Visible.text(page.toString()) + "\n");
        boolean isComplete = parts.stream().allMatch(part -> part.result().isComplete());
        return isComplete ? Exit.attentionIf(!overview.passes()) : Exit.FAILED.code();
    }

    /** Returns the command that adds the missing tests. It never names an inferred problem, which may be wrong. */
    private String remedy(Store store, boolean isInferred) {
        String folder = store instanceof FolderStore ? store.shown(".") : "FOLDER";
        List<String> words = new ArrayList<>(List.of("flipbatch", "strengthen", folder));
        if (isInferred || (choice != null && namedProblem() != null)) {
            words.addAll(List.of("--puzzle", isInferred || choice == null ? "PROBLEM" : choice.name()));
        }
        return (store instanceof FolderStore ? "" : "unpack the zip, then ") + CommandWords.join(words);
    }

    private static boolean holdsKeys(Path folder, TestSet set) {
        return set.store() instanceof FolderStore store
                && set.tests().stream()
                        .map(test -> store.path(test.newKey()).toAbsolutePath().normalize())
                        .anyMatch(key -> key.startsWith(folder.toAbsolutePath()));
    }
}
