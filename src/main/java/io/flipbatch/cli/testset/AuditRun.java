package io.flipbatch.cli.testset;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.Audit;
import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditPart.Kind;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.DataSetAudit;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.batch.folder.OutputFolder;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.files.FileNames;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.input.files.LoggedTables;
import io.flipbatch.io.Ledger;
import io.flipbatch.problem.Problem;
import io.flipbatch.report.audit.AuditJson;
import io.flipbatch.report.audit.AuditJunit;
import io.flipbatch.report.audit.AuditOverview;
import io.flipbatch.report.audit.AuditText;
import io.flipbatch.testset.FormatMatcher;
import io.flipbatch.testset.SetFinder;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.SetProblem;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.fix.TestFixer;
import io.flipbatch.testset.program.CommandWords;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Carries out one run of {@code flipbatch audit}, and writes one report for all its arguments. An argument is either a
 * test set (an online judge's test files, such as {@code 1.in} and {@code 1.out}) or a data set (a file of puzzle
 * records, such as {@code levels.csv}).
 */
final class AuditRun {
    private static final Path DEFAULT_OUTPUT = Path.of("output");

    private final AuditCommand options;
    private final DataSetAudit dataAudit;
    private final Console console;

    /** The results of the test sets and data sets that have been audited so far, each ready to be printed. */
    private final List<AuditText> audited = new ArrayList<>();

    /** The arguments that are data sets. They are audited together, so that duplicates across files are found. */
    private final List<Path> dataSets = new ArrayList<>();

    private Path reportFolder;

    AuditRun(AuditCommand options, DataSetAudit dataAudit, Console console) {
        this.options = options;
        this.dataAudit = dataAudit;
        this.console = console;
        reportFolder = requireNonNullElse(options.output, DEFAULT_OUTPUT);
    }

    /** Audits everything, writes the reports, and returns the exit code. */
    int run() throws IOException, Refusal {
        List<Path> testSets = new ArrayList<>();
        for (Path argument : options.sets) {
            (isData(argument) ? dataSets : testSets).add(argument);
        }
        SetRunner runner = new SetRunner(SetFinder.find(testSets, options.namedProblem() == null));
        int worst = runner.run(this::audit, this::addFailure);
        if (!dataSets.isEmpty()) {
            auditDataSets();
        }
        return Math.max(worst, report());
    }

    private void addFailure(SetLocation set, String reason) {
        AuditPart part = AuditPart.failed(set.name(), reason, options.strict);
        add(part, file -> set.path().toString(), "");
    }

    private void add(AuditPart part, UnaryOperator<String> shown, String remedy) {
        audited.add(new AuditText(part, shown, remedy, console.out().palette()));
    }

    /**
     * Returns true if an argument holds puzzle records, as {@code levels.csv} does, and false if it holds an online
     * judge's tests. The result is also false if we cannot tell yet, as with a zip. {@link #audit} then looks inside.
     */
    private boolean isData(Path argument) throws IOException {
        InputFormat statedFormat = dataAudit.options().format();
        if (argument.toString().equals("-") || (statedFormat != null && statedFormat != InputFormat.JUDGE)) {
            return true;
        }
        if (Files.isDirectory(argument)) {
            return holdsOnlyData(argument);
        }
        InputFormat format = FileNames.format(argument.toString());
        if (format != null) {
            return format != InputFormat.JUDGE;
        }
        // A pipe has no file extension. Treat it as a data set if there are several arguments, because the user is then
        // probably comparing data sets, as in "audit <(zcat train.gz) <(zcat test.gz)".
        boolean isPipe = Files.exists(argument) && !Files.isRegularFile(argument);
        return isPipe && options.sets.size() > 1;
    }

    /** Returns whether a folder has data sets, such as CSV files, and no tests of an online judge. */
    private boolean holdsOnlyData(Path folder) throws IOException {
        boolean hasData = false;
        for (SetLocation location : SetFinder.find(List.of(folder), options.namedProblem() == null)) {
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

    /** Audits all of {@link #dataSets} together. In a folder, it picks the same files as {@code flipbatch solve}. */
    private void auditDataSets() throws IOException, Refusal {
        List<String> names = dataSets.stream()
                .sorted(Comparator.comparing(options.sets::indexOf))
                .map(Path::toString)
                .toList();
        InputFinder inputs = InputFinder.find(
                names,
                console.in(),
                options.selection.toSelection(),
                path -> OutputFolder.isOutput(reportFolder, path));
        auditData(SetLocation.SINGLE_SET_NAME, inputs, inputs.displayNames());
    }

    private void auditData(String path, InputFinder files, UnaryOperator<String> shown) throws IOException, Refusal {
        boolean hasSets = audited.stream().anyMatch(text -> text.part().isSet());
        if (!hasSets && (options.fix || !options.solutions.isEmpty() || !options.wrongSolutions.isEmpty())) {
            throw new Refusal("--fix, --solution and --wrong-solution need a judge's tests, and these are data sets");
        }
        AuditResult result = dataAudit.addTo(AuditResult.empty(options.strict), files);
        if (result.tests().isEmpty()) {
            throw KeyCommand.noTestsFound(options.sets.get(0));
        }
        add(new AuditPart(path, Kind.OTHER_FILES, result), shown, "");
    }

    /**
     * Audits the tests or data sets in one folder or zip. It always returns the exit code for success, because {@link
     * #report} later computes the exit code from all findings.
     */
    private int audit(SetLocation location) throws IOException, Refusal {
        try (Store store = location.open()) {
            TestSet set = location.files().isEmpty() ? new TestSet(store) : moveDataSetsOut(new TestSet(store));
            // If several zips are audited, each may contain a "1.in". So messages show the path of the zip as well, as
            // in "tests.zip/1.in".
            UnaryOperator<String> shown = store::shown;
            if (!(store instanceof FolderStore) && !location.name().equals(SetLocation.SINGLE_SET_NAME)) {
                shown = file -> location.path() + (file.equals(Finding.WHOLE_SET) ? "" : "/" + file);
            }
            if (location.isLeftover()
                    && (options.namedProblem() == null || set.tests().isEmpty())) {
                auditLeftover(location, set, shown);
            } else if (location.files().isEmpty() && dataAudit.isOnlyData(set)) {
                InputFinder files = InputFinder.among(store.names(), store::open, options.selection.toSelection());
                auditData(location.name(), files, shown);
            } else if (!set.tests().isEmpty()) {
                auditTests(location, set, shown);
            } else if (location.files().isEmpty()) {
                throw KeyCommand.noTestsFound(location.path());
            }
        }
        return Exit.OK;
    }

    /** Reports files that belong to no test set, such as a stray file next to the folders of two test sets. */
    private void auditLeftover(SetLocation location, TestSet files, UnaryOperator<String> shown)
            throws IOException, Refusal {
        AuditResult result = addTableFindings(AuditPart.leftover(files, options.strict), files);
        if (!result.findings().isEmpty()
                || !result.tests().isEmpty()
                || !result.otherFiles().isEmpty()) {
            add(new AuditPart(location.name(), Kind.OTHER_FILES, result), shown, "");
        }
    }

    /**
     * Splits up a list of files such as {@code audit 1.in train.txt}. The judge's test {@code 1.in} is returned. The
     * file of puzzle records {@code train.txt} is added to {@link #dataSets}, to be audited later.
     */
    private TestSet moveDataSetsOut(TestSet files) {
        List<TestFiles> tests = new ArrayList<>();
        for (TestFiles test : files.tests()) {
            if (files.store() instanceof FolderStore folder
                    && (isPlainFileAmongSeveral(files, test) || dataAudit.isOnlyData(files.only(List.of(test))))) {
                dataSets.add(folder.path(test.input()));
            } else {
                tests.add(test);
            }
        }
        return files.only(tests);
    }

    /**
     * Guesses whether a file holds puzzle records and is not a judge's test. The guess is true for both files in {@code
     * audit train.txt test.txt}. It is false if the file is the only argument, has an answer key, or has a typical test
     * name such as {@code 1.in}.
     */
    private boolean isPlainFileAmongSeveral(TestSet files, TestFiles test) {
        return options.sets.size() > 1
                && test.keys().isEmpty()
                && FileNames.format(test.input()) != InputFormat.JUDGE
                && !files.isNamedLikeATest(test);
    }

    private void auditTests(SetLocation location, TestSet set, UnaryOperator<String> shown)
            throws IOException, Refusal {
        Store store = set.store();
        if (options.fix && !(store instanceof FolderStore)) {
            throw new Refusal("--fix cannot change files inside a zip; unpack it first");
        }
        List<ProgramTrial> programs = options.newTrials();
        Problem named = options.namedProblem();
        Problem known = named != null ? named : SetProblem.declaredBy(store).orElse(null);
        Problem problem = known != null ? known : FormatMatcher.infer(set);
        if (options.fix && store instanceof FolderStore folder) {
            console.out().print(new TestFixer(folder, problem).fix(set.tests()));
        }
        AuditResult result = addTableFindings(new Audit(set, problem).run(programs, options.strict), set);
        AuditPart part = new AuditPart(location.name(), known != null ? Kind.SET : Kind.INFERRED_SET, result);
        add(part, shown, remedy(store, known == null));
        // Reports normally go to the folder "output". If that folder holds the tests' expected answers, write the
        // reports to the folder "audit", so that the two are not mixed.
        if (options.output == null && holdsKeys(DEFAULT_OUTPUT, set)) {
            reportFolder = Path.of("audit");
        }
    }

    /**
     * Audits data files such as {@code levels.csv} that share a folder with a judge's tests. Returns {@code result}
     * with the new findings added.
     */
    private AuditResult addTableFindings(AuditResult result, TestSet set) throws IOException, Refusal {
        // Skip files such as README.md, which probably belong to the judge. But keep files such as _delta_log/0.json.
        // They tell InputFinder that the data is in Delta, Hudi or Iceberg format, which flipbatch refuses to read.
        List<String> tables = set.otherFiles().stream()
                .filter(name -> FileNames.isTable(name)
                        || LoggedTables.logFolderOf(name).isPresent())
                .toList();
        return dataAudit.addTo(result, InputFinder.among(tables, set.store()::open, options.selection.toSelection()));
    }

    /** Writes the three report files, prints the summary, and returns the exit code. */
    private int report() throws IOException {
        List<AuditPart> parts = audited.stream().map(AuditText::part).toList();
        String source = options.sets.stream().map(Path::toString).collect(joining(", "));
        AuditOverview overview = new AuditOverview(source, parts);
        Path page = reportFolder.resolve("audit.html");
        try (Ledger ledger = new Ledger(reportFolder)) {
            ledger.write(reportFolder.resolve("audit.json"), AuditJson.render(overview));
            ledger.write(reportFolder.resolve("audit.xml"), AuditJunit.render(overview));
            ledger.write(page, overview.render());
        }
        String shown = AuditText.join(audited, overview, options.quiet);
        console.out().print(shown.isEmpty() ? "" : shown + "Report: " + SafeText.text(page.toString()) + "\n");
        boolean isComplete = parts.stream().allMatch(part -> part.result().isComplete());
        return isComplete ? Exit.attentionIf(!overview.passes()) : Exit.FAILED;
    }

    /**
     * Returns the {@code flipbatch strengthen} command that the report suggests for adding missing tests. If flipbatch
     * only guessed which problem the tests are for, the command says {@code --puzzle PROBLEM} for the user to fill in.
     * Running it with a wrong guess would write wrong answer keys.
     */
    private String remedy(Store store, boolean isInferred) {
        String folder = store instanceof FolderStore ? store.shown(".") : "FOLDER";
        List<String> words = new ArrayList<>(List.of("flipbatch", "strengthen", folder));
        if (isInferred) {
            words.addAll(List.of("--puzzle", "PROBLEM"));
        } else if (options.choice != null && options.choice.problem() != null) {
            words.addAll(List.of("--puzzle", options.choice.name()));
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
