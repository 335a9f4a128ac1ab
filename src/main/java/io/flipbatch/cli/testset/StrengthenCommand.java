package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.SeedOption;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.strength.StrongSetBuilder;
import io.flipbatch.testset.SetFinder;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.TestAdder;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Implements {@code flipbatch strengthen}, which adds tests to a test set. The new tests cover boundary cases that the
 * set lacks, and catch common mistakes that contestants make in their solutions. {@link StrongSetBuilder} chooses the
 * tests, and {@link TestAdder} writes them.
 */
@Command(
        description = "Add the tests that a set lacks, with their keys.",
        footer = {
            "%nNo existing file is changed. If a judge's manifest must list the new tests, this says what to add,"
                    + " and exits 1.",
            "%nExamples:",
            "  flipbatch strengthen tests --puzzle 2138   a whole set, in a new folder",
            "  flipbatch strengthen tests                 for the problem that the set has recorded",
            "  flipbatch strengthen problems              every set below a folder"
        })
public final class StrengthenCommand extends BaseCommand {
    @Parameters(
            paramLabel = "FOLDER",
            arity = "1..*",
            description = "A test set, a folder of test sets, or an empty or new folder.")
    List<Path> folders = new ArrayList<>();

    @Option(names = "--puzzle", paramLabel = "P", description = ProblemOption.OF_SET)
    @Nullable
    Problem problem;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    public int run(Console console) throws IOException, Refusal {
        SetRunner runner = new SetRunner(SetFinder.find(folders, problem == null));
        return runner.runWritingJob(set -> strengthen(set, runner.label(set), console), problem != null, console);
    }

    private int strengthen(SetLocation location, String label, Console console) throws IOException, Refusal {
        Problem setProblem = location.problemForAdding(problem);
        try (TestAdder adder = new TestAdder(location, setProblem)) {
            if (problem != null) {
                location.record(problem);
            }
            // The output is collected and printed only after all tests are written. Otherwise a closed pipe, as in
            // "strengthen tests | head -1", could stop the command halfway.
            List<String> lines = new ArrayList<>();
            StrongSetBuilder strong = new StrongSetBuilder(setProblem, seed.value);
            for (TestFiles test : adder.set().tests()) {
                try (InputStream input = adder.set().store().open(test.input())) {
                    strong.addExistingTest(input);
                } catch (NoAnswer e) {
                    String what = e.unproven().isPresent() ? " is unproven" : " is invalid";
                    lines.add(test.input() + what + ", so it is ignored; 'flipbatch audit' says why");
                }
            }
            List<StrongSetBuilder.NewTest> additions = strong.complete();
            for (StrongSetBuilder.NewTest addition : additions) {
                Path input = adder.add(addition.purpose(), addition.cases());
                if (verbose) {
                    lines.add("Added " + input + ": " + addition.reason());
                }
            }
            lines.addAll(summary(strong, additions.size(), setProblem));
            for (String line : lines) {
                inform(console, label + line);
            }
            String advice = adder.advice();
            console.out().print(advice);
            return Exit.attentionIf(!advice.isEmpty());
        }
    }

    /**
     * Returns the closing lines of the command's output. They list what the tests still miss: each boundary case
     * without a test, and each common solution mistake that no test catches. The last line is a summary.
     */
    private static List<String> summary(StrongSetBuilder strong, int added, Problem problem) {
        List<String> lines = new ArrayList<>();
        List<Requirement> uncovered = strong.uncoveredBoundaryCases();
        for (Requirement boundary : uncovered) {
            lines.add("No test was found that covers the boundary case '" + boundary.description() + "'");
        }
        List<Requirement> uncaught = strong.uncaught();
        for (Requirement mistake : uncaught) {
            lines.add("No test was found that catches a program that " + mistake.description());
        }
        String covered = uncovered.isEmpty()
                ? "every boundary case"
                : allBut(uncovered, strong.boundaryCaseCount(), "boundary case");
        String caught = allBut(uncaught, strong.mistakeCount(), "known mistake");
        lines.add(Phrases.count(added, "test") + " added. The set covers " + covered + " of problem " + problem
                + ", and catches " + caught + ". Other wrong programs may still pass.");
        return lines;
    }

    /** Returns a text such as "8 of 10 known mistakes", if 2 of 10 are missed. */
    private static String allBut(List<Requirement> missed, long total, String noun) {
        return Phrases.number(total - missed.size()) + " of " + Phrases.count(total, noun);
    }
}
