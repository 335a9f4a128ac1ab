package io.flipbatch.cli.command;

import static java.util.stream.Collectors.joining;

import io.flipbatch.cli.option.CommonOptions;
import io.flipbatch.cli.option.ProblemOption;
import io.flipbatch.cli.terminal.Console;
import io.flipbatch.problem.Fault;
import io.flipbatch.problem.StrictReader;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code flipbatch validate}. */
@Command(
        name = "validate",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Act as a judge's input validator, on standard input.",
        footer = {
            "%nExits 0 for a valid input and 3 for an invalid one, as testlib validators do.",
            "%nExample:",
            "  flipbatch validate --puzzle 2138 < 1.in"
        })
public final class ValidateCommand implements Action {
    private static final int KATTIS_VALID = 42;
    private static final int KATTIS_INVALID = 43;

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Option(names = "--kattis", description = "Exit 42 for a valid input and 43 for an invalid one.")
    boolean kattis;

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    public int run(Console console) throws IOException {
        List<Fault> faults = StrictReader.faults(problem.get().format(), console.readInput());
        report(faults, console);
        if (kattis) {
            return faults.isEmpty() ? KATTIS_VALID : KATTIS_INVALID;
        }
        return (faults.isEmpty() ? Exit.OK : Exit.FAILED).code();
    }

    static void report(List<Fault> faults, Console console) throws IOException {
        String severity = console.err().palette().bad("error");
        console.err()
                .print(faults.stream()
                        .map(fault -> fault.format("stdin", severity) + "\n")
                        .collect(joining()));
    }
}
