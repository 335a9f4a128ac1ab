package io.flipbatch.cli.command;

import io.flipbatch.audit.Audit;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Solution;
import io.flipbatch.cli.option.CommonOptions;
import io.flipbatch.cli.option.Descriptions;
import io.flipbatch.cli.option.TableOptions;
import io.flipbatch.cli.option.TimeLimitOption;
import io.flipbatch.cli.terminal.Console;
import io.flipbatch.cli.terminal.Logging;
import io.flipbatch.cli.terminal.StatusLine;
import io.flipbatch.io.Ledger;
import io.flipbatch.problem.catalog.Choice;
import io.flipbatch.report.audit.AuditJson;
import io.flipbatch.report.audit.AuditJunit;
import io.flipbatch.report.audit.AuditPage;
import io.flipbatch.report.audit.AuditText;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.fix.Mender;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.testset.program.CommandWords;
import io.flipbatch.testset.program.Program;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        description = "Find what is invalid, wrong, repeated or weak in a test set.",
        footer = {
            "%nExamples:",
            "  flipbatch audit tests.zip",
            "  flipbatch audit tests --fix --strict",
            "  flipbatch audit tests --solution 'python3 main.py' --time-limit 2",
            "  flipbatch audit tests --solution ./main --wrong-solution ./greedy",
            "  flipbatch audit answers.csv              check a table's expected column"
        })
public final class AuditCommand implements Action {
    private static final Path DEFAULT_OUTPUT = Path.of("output");

    @Parameters(
            paramLabel = "TESTS",
            description = "A folder, a zip, one input file, or a table with expected answers.")
    Path tests = Path.of("");

    @Option(names = "--puzzle", paramLabel = "P", description = Descriptions.DETECTED_PROBLEM)
    @Nullable
    Choice choice;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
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

    @Mixin
    TableOptions table = new TableOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    public int run(Console console) throws IOException, Refusal {
        List<Solution> programs = new ArrayList<>();
        for (String command : solutions) {
            programs.add(new Solution(Program.of(CommandWords.split(command), time.limit), false));
        }
        for (String command : wrongSolutions) {
            programs.add(new Solution(Program.of(CommandWords.split(command), time.limit), true));
        }
        Audit audit = new Audit(table.toReadOptions(choice, null), programs, strict);
        Logging logging = Logging.start(new StatusLine(console.err()), common.quiet, Optional.empty());
        try (logging;
                Store store = Store.open(tests)) {
            TestSet set = new TestSet(store);
            Optional<AuditResult> ofTable = audit.ofLoneTable(store);
            if (fix && ofTable.isEmpty()) {
                mend(set, audit, console);
            }
            AuditResult result = ofTable.isPresent() ? ofTable.get() : audit.of(set);
            if (result.tests().isEmpty()) {
                throw Descriptions.noTests(tests);
            }
            report(result, set, console);
            return result.isComplete() ? Exit.attentionIf(!result.passes()) : Exit.FAILED.code();
        }
    }

    private static void mend(TestSet set, Audit audit, Console console) throws IOException, Refusal {
        if (!(set.store() instanceof FolderStore folder)) {
            throw new Refusal("--fix changes files, and cannot inside a zip; unpack it first");
        }
        if (set.tests().isEmpty()) {
            return;
        }
        Mender mender = new Mender(set, folder, audit.problem(set));
        for (TestFiles test : set.tests()) {
            for (Mender.Outcome outcome : mender.mend(test)) {
                console.out().print(outcome.describe(Visible.text(folder.shown(outcome.file()))) + "\n");
            }
        }
    }

    private void report(AuditResult result, TestSet set, Console console) throws IOException {
        Path folder = output != null ? output : holdsKeys(DEFAULT_OUTPUT, set) ? Path.of("audit") : DEFAULT_OUTPUT;
        Path page = folder.resolve("audit.html");
        try (Ledger ledger = new Ledger(folder)) {
            ledger.write(folder.resolve("audit.json"), AuditJson.render(result));
            ledger.write(folder.resolve("audit.xml"), AuditJunit.render(result));
            ledger.write(page, new AuditPage(tests.toString(), result).render());
        }
        AuditText text = new AuditText(
                result, set.store()::shown, remedy(set.store()), console.out().palette());
        String shown = common.quiet ? text.failures() : text.all();
        console.out().print(shown.isEmpty() ? "" : shown + "Report: " + Visible.text(page.toString()) + "\n");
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
                        .anyMatch(test -> store.path(test.newKey())
                                .toAbsolutePath()
                                .normalize()
                                .startsWith(folder.toAbsolutePath()));
    }
}
