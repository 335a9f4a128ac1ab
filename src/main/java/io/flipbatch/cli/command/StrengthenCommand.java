package io.flipbatch.cli.command;

import io.flipbatch.cli.option.CommonOptions;
import io.flipbatch.cli.option.ProblemOption;
import io.flipbatch.cli.option.SeedOption;
import io.flipbatch.cli.terminal.Console;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.StrongSet;
import io.flipbatch.testset.TestAdder;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code flipbatch strengthen}. */
@Command(
        name = "strengthen",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Add the tests that a set lacks, with their keys.",
        footer = {"%nNo existing file is changed.", "%nExample:", "  flipbatch strengthen tests --puzzle 2138"})
public final class StrengthenCommand implements Action {
    @Parameters(paramLabel = "FOLDER", description = "A test set, or an empty or new folder.")
    Path folder = Path.of("");

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    public int run(Console console) throws IOException, Refusal {
        Problem chosen = problem.get();
        TestAdder adder = TestAdder.open(folder, chosen);
        StrongSet strong = new StrongSet(chosen, seed.value);
        StringBuilder text = new StringBuilder();
        for (TestFiles test : adder.set().tests()) {
            adder.set()
                    .cases(test, chosen)
                    .map(chosen::solve)
                    .ifPresentOrElse(
                            strong::include,
                            () -> text.append(Visible.text(test.input()))
                                    .append(" is invalid, and counts for nothing; 'flipbatch audit' says why\n"));
        }
        List<StrongSet.Addition> additions = strong.complete();
        for (StrongSet.Addition addition : additions) {
            Path input = adder.add(addition.purpose(), addition.cases());
            text.append("Added ")
                    .append(Visible.text(input.toString()))
                    .append(": ")
                    .append(addition.reason())
                    .append('\n');
        }
        if (!common.quiet) {
            console.out()
                    .print(text + Words.count(additions.size(), "test") + " added. The set meets every goal of problem "
                            + chosen.number() + ", and refutes every known mistake.\n");
        }
        return Exit.OK.code();
    }
}
