package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests configuration files that include other files. */
class IncludedConfigTest extends Workspace {
    private Ran solve(String config) throws IOException {
        return Ran.piped("RGGB\n", "solve", "-", "-o", "-", "--config", write("conf/main.conf", config));
    }

    @Test
    void anIncludedFileIsFoundBesideTheFileThatNamesIt() throws IOException {
        write("conf/more/other.conf", "puzzle = rgb\ninclude \"last\"\n");
        write("conf/more/last.conf", "moves = true\n");

        assertThat(solve("include \"more/other.conf\"\n").out()).contains(",moves\n", "rgb,4,solved,3,");
    }

    @Test
    void aFaultInAnIncludedFileNamesThatFile() throws IOException {
        Path other = write("conf/other.conf", "\nthreads = many\n");

        assertThat(solve("include \"other.conf\"\n").err()).contains(other + ":2: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            include "missing.conf"         | missing.conf: no such file
            include file("missing.conf")   | missing.conf: no such file
            include classpath("a.conf")    | only files can be included
            include url("file:a.conf")     | only files can be included
            include "main.conf"            | includes itself
            """)
    void anIncludeThatCannotBeFollowedIsRefused(String line, String reason) throws IOException {
        Ran ran = solve(line + "\n");

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(reason).hasSizeLessThan(400);
    }
}
