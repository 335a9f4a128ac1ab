package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.judges.KattisValidators;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The command {@code flipbatch validators}, which adds an input validator and an output checker to a Kattis problem
 * package. Both run a copy of the flipbatch jar. {@link KattisValidators} writes the files.
 */
@Command(
        description = "Write a Kattis package's input validator and checker.",
        footer = {
            "%nIf problem.yaml lacks the line that enables the checker, this prints the line and exits 1.",
            "%nExamples:",
            "  flipbatch validators lamps --puzzle 2138",
            "  flipbatch validators lamps --force         after a change of flipbatch or the problem"
        })
public final class ValidatorsCommand extends BaseCommand {
    @Parameters(paramLabel = "PACKAGE", description = "The package's folder: the one with problem.yaml.")
    Path folder = Path.of("");

    @Option(names = "--puzzle", paramLabel = "P", description = ProblemOption.OF_SET)
    @Nullable
    Problem problem;

    @Option(names = "--force", description = "Replace existing validator files that differ.")
    boolean force;

    @Override
    public int run(Console console) throws IOException, Refusal {
        SetLocation location = SetLocation.of(folder);
        Problem chosen = location.problemForAdding(problem);
        KattisValidators validators = new KattisValidators(folder);
        List<Path> programs = validators.write(chosen, ownJar(), force);
        if (problem != null) {
            location.record(problem);
        }
        for (Path program : programs) {
            inform(console, "Wrote " + program + ", for problem " + chosen);
        }
        Path settings = folder.resolve("problem.yaml");
        if (validators.lacksCustomValidation()) {
            String name = SafeText.text(settings.toString());
            console.out().print("For the checker to be used, " + name + " must say:\n  validation: custom\n");
        }
        return Exit.attentionIf(validators.lacksCustomValidation() && Files.exists(settings));
    }

    private static Path ownJar() throws Refusal {
        try {
            CodeSource source = ValidatorsCommand.class.getProtectionDomain().getCodeSource();
            Path code = Path.of(source.getLocation().toURI());
            if (!Files.isRegularFile(code)) {
                throw new Refusal("this command copies flipbatch.jar, so it must be run from that jar");
            }
            return code;
        } catch (URISyntaxException e) {
            throw new IllegalStateException("a class loader's own location is a valid URI", e);
        }
    }
}
