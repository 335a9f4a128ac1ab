package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.dataset.SolveCommand;
import io.flipbatch.io.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** Tests the configuration file, the errors for wrong options, and the help text. */
class ConfigurationTest extends Workspace {
    @Test
    void everyOptionCanBeSetInTheFileAndTheCommandLineOverridesIt() throws IOException {
        write("a.csv", "from,to\n000,010\n");
        Path config = write(
                "my.conf",
                "input = [\"%s\"]\noutput = \"-\"\npuzzle = othello\nmoves = yes\ncolumn { start = from, target = x }\n"
                        .formatted(path("a.csv")));
        Ran ran = Ran.command("solve", "--config", config, "--puzzle", "2138", "--column", "target=to");

        assertThat(ran.out()).isEqualTo("line,id,puzzle,size,status,answer,moves\n2,,bulbs,3,solved,3,1 2 3\n");
    }

    @Test
    void theShippedFileListsEverySettingWithAValueThatWorks() throws IOException {
        String settings = Files.readString(ConfigFile.DEFAULT).replaceAll("(?m)^# ([a-z-]+ = )", "$1");
        Stream<String> options = new CommandLine(new SolveCommand())
                .getCommandSpec().options().stream()
                        .map(option -> option.longestName().substring(2));

        assertThat(options)
                .filteredOn(name -> !settings.contains("\n" + name + " = "))
                .containsExactlyInAnyOrder("help", "version", "config");
        assertThat(Ran.command("solve", "--config", write("all.conf", settings), "-o", path("out"))
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "thread = 2, unknown setting 'thread'",
        "threads = 0, is not a whole number from 1",
        "moves = maybe, maybe",
        "puzzle = chess, unknown puzzle",
        "size = = 3, Expecting"
    })
    void aWrongSettingIsRefusedWithItsLine(String setting, String reason) throws IOException {
        Ran ran =
                Ran.command("solve", "--config", write("my.conf", "# settings\n" + setting + "\n"), "-o", path("out"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("my.conf:2: ", reason);
        assertThat(path("out")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "column = \"start=from\"\ncolumn = \"target=to\"",
                "column { start = from }\ncolumn = [\"target=to\"]",
                "exclude = [drafts]\nexclude = [old]"
            })
    void aLineThatWouldReplaceAnEarlierListIsRefused(String settings) throws IOException {
        Ran ran = Ran.command("solve", "-", "-o", "-", "--config", write("my.conf", settings));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("my.conf:2: this line would replace line 1; give all the values in one list");
    }

    @Test
    void aValueThatNeedsQuotesGetsOnlyAdviceThatWorks() throws IOException {
        Ran ran = Ran.command("solve", "-", "-o", "-", "--config", write("my.conf", "column = start=from"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("my.conf:1: ", "double quotes").doesNotContain(".properties");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "column = [\"start=from\", \"target=to\"]",
                "column = { start = from }\ncolumn = { target = to }",
                "column.start = from\ncolumn.target = to",
                "column = [\"start=from\"]\ncolumn += \"target=to\"",
                "column = [\"start=from\", \"target=to\"]\ncolumn = ${?FLIPBATCH_UNSET_VARIABLE}",
                "# column = {}\ncolumn { start = from, target = to }"
            })
    void linesThatAreCombinedAreAccepted(String settings) throws IOException {
        Path config = write("my.conf", settings + "\npuzzle = bulbs\n");
        Ran ran = Ran.command("solve", write("a.csv", "from,to\n000,010\n"), "-o", "-", "--config", config);

        assertThat(ran.out()).endsWith("bulbs,3,solved,3\n");
    }

    @Test
    void aLogbackFileIsNotLoadedUnasked() throws IOException {
        write("logback.xml", """
                <configuration>
                  <appender name="F" class="ch.qos.logback.core.FileAppender">
                    <file>%s</file><encoder><pattern>mine %%message%%n</pattern></encoder>
                  </appender>
                  <root level="INFO"><appender-ref ref="F"/></root>
                </configuration>
                """.formatted(path("own.log")));

        assertThat(Ran.piped("rgb RRR", "solve", "-", "-o", path("out"), "--config", write("my.conf", ""))
                        .err())
                .contains("stdin: done");
        assertThat(path("own.log")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "sovle",
                "solve --bogus",
                "solve --effort -1",
                "solve --encoding klingon",
                "solve --format judge",
                "solve --column colour=x",
                "help sovle",
                "validate",
                "key - --puzzle chess"
            })
    void wrongOptionsAreExitTwoWithoutAStackTrace(String line) {
        Ran ran = Ran.command((Object[]) (line.isEmpty() ? new String[0] : line.split(" ")));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).isNotBlank().doesNotContain("\tat ", "Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "key", "audit", "strengthen", "counterexample", "validate", "generate"})
    void eachCommandHasHelpWithAnExampleAndAVersion(String command) {
        assertThat(Ran.command(command, "--help").out()).contains("Example", "  flipbatch " + command);
        assertThat(Ran.command(command, "--version").out()).isEqualTo("flipbatch " + Release.VERSION + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "audit", "generate"})
    void helpThatIsGroupedByTaskListsEachOptionOnceAndThePuzzleFirst(String command) {
        String help = Ran.command(command, "--help").out();
        CommandLine options = Main.commandLine(command).getSubcommands().get(command);

        assertThat(help).containsSubsequence("--puzzle=", "Reading a data set:", "--format=", "Other options:");
        assertThat(options.getCommandSpec().options())
                .allSatisfy(option -> assertThat(help.lines())
                        .filteredOn(line -> line.matches("  (-\\w,|   ) " + option.longestName() + "([= ].*)?"))
                        .hasSize(1));
    }
}
