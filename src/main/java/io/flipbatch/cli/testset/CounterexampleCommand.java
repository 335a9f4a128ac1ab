package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.SeedOption;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Case;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.TestAdder;
import io.flipbatch.testset.program.CounterexampleSearch;
import io.flipbatch.testset.program.Program;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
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

/**
 * The command {@code flipbatch counterexample}, which prints a small input on which a user's program fails. {@link
 * CounterexampleSearch} does the search.
 */
@Command(
        customSynopsis = "flipbatch counterexample --puzzle P [OPTIONS] -- COMMAND...",
        description = "Find a smallest input on which a program is wrong.",
        footer = {
            "%nIf a failing input is found, it goes to standard output and the exit code is 1.",
            "%nExample:",
            "  flipbatch counterexample --puzzle 2138 -- python3 main.py > failing.in"
        })
public final class CounterexampleCommand extends BaseCommand {
    @Parameters(
            paramLabel = "COMMAND",
            arity = "1..*",
            description = "The program and its arguments; no shell runs it.")
    List<String> command = new ArrayList<>();

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    @Option(
            names = "--add-to",
            paramLabel = "FOLDER",
            description = "Also add the input, with its key, to this test set.")
    @Nullable
    Path addTo;

    @Override
    public int run(Console console) throws IOException, Refusal {
        Problem chosen = problem.get();
        if (addTo != null) {
            // This call throws if the test set belongs to another problem, so the user learns that before a long
            // search.
            SetLocation.of(addTo).problemForAdding(chosen);
        }
        CounterexampleSearch.Result result =
                CounterexampleSearch.run(chosen, Program.of(command, time.limit), seed.value);
        if (result instanceof CounterexampleSearch.Found found) {
            console.out().print(chosen.format().write(Case.setups(found.cases())));
            console.err().print(console.err().palette().bad("Counterexample") + ", " + describe(chosen, found) + "\n");
            if (addTo != null) {
                add(addTo, chosen, found, console);
            }
        } else if (result instanceof CounterexampleSearch.NotFound passed && !quiet) {
            console.err()
                    .print("No counterexample: the program passed " + Phrases.count(passed.tiny(), "tiny input") + ", "
                            + Phrases.number(passed.strong()) + " more from the set that 'strengthen' makes and "
                            + Phrases.count(passed.random(), "random one") + ", with seed " + seed.value + ".\n");
        }
        return Exit.attentionIf(result instanceof CounterexampleSearch.Found);
    }

    private static void add(Path folder, Problem problem, CounterexampleSearch.Found found, Console console)
            throws IOException, Refusal {
        SetLocation location = SetLocation.of(folder);
        try (TestAdder adder = new TestAdder(location, problem)) {
            location.record(problem);
            Optional<String> existingTest = adder.find(found.cases());
            String message = existingTest.isPresent()
                    ? "The set has it already: " + existingTest.get()
                    : "Added " + adder.add("counterexample", found.cases());
            console.err().print(SafeText.text(message) + "\n" + adder.advice());
        }
    }

    private static String describe(Problem problem, CounterexampleSearch.Found found) {
        String rightOutput = "\nRight output: "
                + Span.of(problem.key(found.cases()).strip().replace('\n', ' ')).head(200);
        return found.verdict()
                + rightOutput
                + (found.shrunkFully() ? "" : "\nShrinking ran out of time, so a smaller input may fail too.");
    }
}
