package io.flipbatch.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tests the wording of file errors. */
class FileErrorsTest {
    @Test
    void aLockingErrorNamesTheFolderAndSaysHowToFixIt() {
        IOException failure = FileErrors.ofLocking(Path.of("out"), new IOException("No locks available"));

        assertThat(FileErrors.describe(failure))
                .startsWith("cannot lock out: No locks available; ")
                .contains("local disk", "lock service");
    }
}
