package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderOptionTest extends Workspace {
    @ParameterizedTest
    @ValueSource(strings = {"key", "audit"})
    void aCommandThatWritesSeveralFilesRefusesStandardOutput(String command) {
        Ran ran = Ran.command(command, folder, "-o", "-");

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("-o names a folder here");
    }
}
