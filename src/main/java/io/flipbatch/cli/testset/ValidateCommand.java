package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/**
 * The command {@code flipbatch validate}, which an online judge calls to decide whether one test input is valid. It
 * reads standard input, and exits with the codes of a testlib validator or of a Kattis input validator.
 */
@Command(
        description = "Act as a judge's input validator, on standard input.",
        footer = {
            "%nExits 0 for a valid input and 3 for an invalid one, as testlib validators do.",
            "%nExample:",
            "  flipbatch validate --puzzle 2138 < 1.in"
        })
public final class ValidateCommand extends BaseCommand {
    private static final int KATTIS_ACCEPTED = 42;
    private static final int KATTIS_REFUSED = 43;

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Option(names = "--kattis", description = "Exit 42 for a valid input and 43 for an invalid one.")
    boolean kattis;

    @Mixin
    TestlibOptions testlib = new TestlibOptions();

    @Unmatched
    List<String> unknown = new ArrayList<>();

    @Override
    public int run(Console console) throws IOException, Refusal {
        // Kattis passes extra arguments for a group of tests, such as a smaller limit on N. Ignoring them would accept
        // tests that break that limit, so any such argument is an error.
        if (!unknown.isEmpty() || (kattis && testlib.areGiven())) {
            String what = unknown.isEmpty() ? "--testset or --group" : SafeText.quote(String.join(" ", unknown));
            throw new Refusal(
                    "cannot check " + what + "; put such bounds into a problem file, and name that with --puzzle");
        }
        List<Fault> faults = problem.get().faults(console.in());
        report(faults, console);
        if (kattis) {
            return kattisExit(faults.isEmpty());
        }
        return faults.isEmpty() ? Exit.OK : Exit.FAILED;
    }

    static int kattisExit(boolean accepted) {
        return accepted ? KATTIS_ACCEPTED : KATTIS_REFUSED;
    }

    static void report(List<Fault> faults, Console console) throws IOException {
        String severity = console.err().palette().bad("error");
        for (Fault fault : faults) {
            console.err().print(fault.format("stdin", severity) + "\n");
        }
    }
}
