package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.CommonOptions;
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

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    public int run(Console console) throws IOException, Refusal {
        // Kattis passes the arguments of a test's group, such as a lower bound. None may pass unchecked.
        if (!unknown.isEmpty() || (kattis && testlib.areGiven())) {
            String what = unknown.isEmpty() ? "--testset or --group" : SafeText.quote(String.join(" ", unknown));
            throw new Refusal(
                    "cannot check " + what + "; put such bounds into a problem file, and name that with --puzzle");
        }
        List<Fault> faults = problem.get().faults(console.in());
        report(faults, console);
        return kattis ? kattisExit(faults.isEmpty()) : (faults.isEmpty() ? Exit.OK : Exit.FAILED).code();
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
