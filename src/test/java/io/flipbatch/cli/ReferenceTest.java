package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Model.OptionSpec;

/** Tests that the reference in the manual names every long option. */
class ReferenceTest {
    private static final Pattern LONG_OPTION = Pattern.compile("`(--[a-z-]+)");

    @Test
    void theReferenceNamesEveryLongOptionOfEveryCommand() throws IOException {
        List<String> named = LONG_OPTION
                .matcher(Files.readString(Path.of("docs", "reference.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
        List<String> options = Main.commandLine("").getSubcommands().values().stream()
                .flatMap(command -> command.getCommandSpec().options().stream())
                .map(OptionSpec::names)
                .flatMap(Stream::of)
                .filter(name -> name.startsWith("--"))
                .toList();

        assertThat(options).contains("--skip-unchanged", "--kattis");
        assertThat(named).containsAll(options);
    }
}
