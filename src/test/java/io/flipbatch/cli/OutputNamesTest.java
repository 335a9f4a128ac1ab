package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how commands treat the names of output files and folders. */
class OutputNamesTest extends Solving {
    @Test
    void theExtensionChoosesTheFormatAndCompressionOfAGeneratedFile() throws IOException {
        Ran.command("generate", "--puzzle", "rgb", "--count", "3", "--size", "4", "-o", path("a.jsonl.gz"));

        try (InputStream text = new GZIPInputStream(Files.newInputStream(path("a.jsonl.gz")))) {
            assertThat(new String(text.readAllBytes(), UTF_8).lines())
                    .hasSize(3)
                    .allMatch(line -> line.startsWith("{\"id\""));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"key", "audit"})
    void aDashIsRefusedWhereAnOutputFolderIsNeeded(String command) throws IOException {
        Ran ran = Ran.command(command, write("tests/1.in", "3\nRGB\n").getParent(), "-o", "-");

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("-o names a folder");
    }

    @Test
    void checkReportsAMissingOutputFileAsAWrongAnswer() throws IOException {
        Ran ran =
                Ran.command("check", "--puzzle", "rgb", write("1.in", "3\nRRR\n"), path("none"), write("1.out", "0\n"));

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.err()).contains("there is no file");
    }
}
