package io.flipbatch.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests that a file is replaced completely or not at all, and keeps its permissions. */
class AtomicFileTest extends Workspace {
    @Test
    void anUnpublishedFileDoesNotReplaceTheOldFile() throws IOException {
        AtomicFile.write(path("new/file"), "old".getBytes(UTF_8));
        try (AtomicFile file = AtomicFile.beside(path("new/file"))) {
            file.stream().write("half".getBytes(UTF_8));
            file.finish();
        }

        assertThat(files("new")).isEqualTo(Map.of("file", "old"));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aPrivateFileStaysPrivate() throws IOException {
        Path file = Files.setPosixFilePermissions(write("key", "old"), PosixFilePermissions.fromString("rw-------"));
        AtomicFile.write(file, "new".getBytes(UTF_8));

        assertThat(file).hasContent("new");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
}
