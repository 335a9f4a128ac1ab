package io.flipbatch.cli.testset;

import io.flipbatch.audit.DataSetAudit;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.cli.common.Logging;
import io.flipbatch.cli.dataset.ReadingOptions;
import io.flipbatch.cli.dataset.SelectionOptions;
import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;
import io.flipbatch.testset.program.CommandWords;
import io.flipbatch.testset.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Declares the options of {@code flipbatch audit}, which finds faults in a judge's tests or in data sets. {@link
 * AuditRun} does the work.
 */
@Command(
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
public final class AuditCommand extends BaseCommand {
    @Parameters(
            paramLabel = "SET",
            arity = "1..*",
            description = "A judge's tests: a folder, a zip, input files or a folder of sets."
                    + " Or data sets, as solve takes them.")
    List<Path> sets = new ArrayList<>();

    @Option(
            names = "--puzzle",
            paramLabel = "P",
            description = ProblemOption.OF_SET + " Without either, it is inferred from the inputs."
                    + " For a data set, give a puzzle as for solve.")
    @Nullable
    PuzzleChoice choice;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            converter = Converters.Folder.class,
            description = "The folder for audit.html, audit.json and audit.xml. Default: "
                    + "'output', or 'audit' if 'output' holds the set's keys.")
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
            description = "A program that must fail at least one test. Repeatable.")
    List<String> wrongSolutions = new ArrayList<>();

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    @Option(names = "--size", paramLabel = "RxC", description = ReadingOptions.SIZE)
    Size.@Nullable Grid size;

    @Mixin
    ReadingOptions table = new ReadingOptions();

    @Mixin
    SelectionOptions selection = new SelectionOptions();

    @Option(
            names = "--effort",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "The most search steps to spend on one board of a data set. Default: 1e9.")
    long effort = Instance.DEFAULT_EFFORT;

    @Override
    public int run(Console console) throws IOException, Refusal {
        DataSetAudit dataAudit =
                new DataSetAudit(table.toReadOptions(choice, size), effort, SeenInstances.MAX_CAPACITY);
        Logging logging = new Logging(console.err(), this);
        try (logging) {
            return new AuditRun(this, dataAudit, console).run();
        }
    }

    /**
     * Returns the judge's problem that {@code --puzzle} names, such as {@code 2138}. Returns null if the option is
     * absent, or if it names only a kind of puzzle, such as {@code lights-out}.
     */
    @Nullable
    Problem namedProblem() {
        return choice == null ? null : choice.problem();
    }

    /**
     * Returns a new {@link ProgramTrial} for each {@code --solution} and {@code --wrong-solution}. Each test set needs
     * new trials, because a trial stores the program's verdicts.
     */
    List<ProgramTrial> newTrials() throws Refusal {
        List<ProgramTrial> programs = new ArrayList<>();
        for (String command : solutions) {
            programs.add(new ProgramTrial(Program.of(CommandWords.split(command), time.limit), false));
        }
        for (String command : wrongSolutions) {
            programs.add(new ProgramTrial(Program.of(CommandWords.split(command), time.limit), true));
        }
        return programs;
    }
}
