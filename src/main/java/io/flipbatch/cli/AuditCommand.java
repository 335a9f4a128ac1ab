package io.flipbatch.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.Audit;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.DataSetAudit;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.batch.duplicate.SeenInstances;
import io.flipbatch.batch.folder.OutputFolder;
import io.flipbatch.input.FileNames;
import io.flipbatch.input.Inputs;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.io.Ledger;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.PuzzleChoice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;
import io.flipbatch.report.AuditJson;
import io.flipbatch.report.AuditJunit;
import io.flipbatch.report.AuditPage;
import io.flipbatch.report.AuditText;
import io.flipbatch.testset.Detection;
import io.flipbatch.testset.FolderStore;
import io.flipbatch.testset.Mender;
import io.flipbatch.testset.Store;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.program.CommandWords;
import io.flipbatch.testset.program.Program;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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
            description = "A judge's tests: a folder, a zip or one input file. Or data sets, as solve takes them.")
    List<Path> sets = new ArrayList<>();

    @Option(
            names = "--puzzle",
            paramLabel = "P",
            description = ProblemOption.DETECTED + " For a data set, as in solve.")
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

    @Option(
            names = "--fix",
            description = "First mend byte order marks, line ends, trailing spaces and final newlines.")
    boolean fix;

    @Option(
            names = "--solution",
            paramLabel = "COMMAND",
            description = "A program that must pass every test; no shell runs it. Repeatable.")
    List<String> solutions = new ArrayList<>();

    @Option(
            names = "--wrong-solution",
            paramLabel = "COMMAND",
            description = "A program that some test must refute. Repeatable.")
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

    @Override
    public int run(Console console) throws IOException, Refusal {
        List<ProgramTrial> programs = new ArrayList<>();
        for (String command : solutions) {
            programs.add(new ProgramTrial(Program.of(CommandWords.split(command), time.limit), false));
        }
        for (String command : wrongSolutions) {
            programs.add(new ProgramTrial(Program.of(CommandWords.split(command), time.limit), true));
        }
        ReadOptions options = table.toReadOptions(choice, size);
        DataSetAudit dataAudit = new DataSetAudit(options, effort, SeenInstances.MOST);
        Logging logging = new Logging(new StatusLine(console.err()), common);
        try (logging) {
            if (sets.size() > 1
                    || options.format() != null
                    || sets.get(0).toString().equals("-")) {
                return auditNamedData(dataAudit, console);
            }
            try (Store store = Store.open(sets.get(0))) {
                TestSet set = new TestSet(store);
                if (!dataAudit.isOnlyData(set)) {
                    return auditTests(set, programs, dataAudit, console);
                }
                if (store instanceof FolderStore) {
                    return auditNamedData(dataAudit, console);
                }
                return auditData(
                        dataAudit,
                        Inputs.among(store.names(), store::open, selection.toSelection()),
                        store::shown,
                        console);
            }
        }
    }

    /** Audits the files that {@code solve} would read for the same arguments. */
    private int auditNamedData(DataSetAudit audit, Console console) throws IOException, Refusal {
        Path folder = requireNonNullElse(output, DEFAULT_OUTPUT);
        List<String> names = sets.stream().map(Path::toString).toList();
        Inputs inputs =
                Inputs.find(names, console.in(), selection.toSelection(), path -> OutputFolder.isOutput(folder, path));
        return auditData(audit, inputs, inputs.shown(), console);
    }

    private int auditData(DataSetAudit audit, Inputs files, UnaryOperator<String> shown, Console console)
            throws IOException, Refusal {
        if (fix || !solutions.isEmpty() || !wrongSolutions.isEmpty()) {
            throw new Refusal("--fix, --solution and --wrong-solution need a judge's tests, and these are data sets");
        }
        AuditResult result = audit.addTo(AuditResult.empty(strict), files);
        if (result.tests().isEmpty()) {
            throw KeyCommand.noTests(sets.get(0));
        }
        return report(new AuditText(result, shown, "", console.out().palette()), DEFAULT_OUTPUT, console);
    }

    private int auditTests(TestSet set, List<ProgramTrial> programs, DataSetAudit ofTables, Console console)
            throws IOException, Refusal {
        Store store = set.store();
        if (fix && !(store instanceof FolderStore)) {
            throw new Refusal("--fix changes files, and cannot inside a zip; unpack it first");
        }
        if (set.tests().isEmpty()) {
            throw KeyCommand.noTests(sets.get(0));
        }
        Problem named = choice == null ? null : choice.problem();
        Problem problem = named != null ? named : Detection.problemOf(set);
        if (fix && store instanceof FolderStore folder) {
            console.out().print(new Mender(folder, problem).mend(set.tests()));
        }
        // Files in any other format than a table's are the judge's own.
        List<String> tables = set.others().stream().filter(FileNames::isTable).toList();
        AuditResult result = ofTables.addTo(
                new Audit(set, problem).run(programs, strict),
                Inputs.among(tables, store::open, selection.toSelection()));
        AuditText text =
                new AuditText(result, store::shown, remedy(store), console.out().palette());
        return report(text, holdsKeys(DEFAULT_OUTPUT, set) ? Path.of("audit") : DEFAULT_OUTPUT, console);
    }

    private int report(AuditText text, Path usualFolder, Console console) throws IOException {
        AuditResult result = text.audit();
        Path folder = requireNonNullElse(output, usualFolder);
        String source = sets.stream().map(Path::toString).collect(joining(", "));
        Path page = folder.resolve("audit.html");
        try (Ledger ledger = new Ledger(folder)) {
            ledger.write(folder.resolve("audit.json"), AuditJson.render(result));
            ledger.write(folder.resolve("audit.xml"), new AuditJunit(result).render());
            ledger.write(page, new AuditPage(source, result).render());
        }
        String shown = common.quiet ? text.failures() : text.all();
        console.out().print(shown.isEmpty() ? "" : shown + "Report: " + Visible.text(page.toString()) + "\n");
        return result.isComplete() ? Exit.attentionIf(!result.passes()) : Exit.FAILED.code();
    }

    private String remedy(Store store) {
        String folder = store instanceof FolderStore ? store.shown(".") : "FOLDER";
        List<String> words = new ArrayList<>(List.of("flipbatch", "strengthen", folder));
        if (choice != null) {
            words.addAll(List.of("--puzzle", choice.name()));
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
