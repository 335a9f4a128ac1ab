package io.flipbatch.input.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that Delta Lake, Hudi and Iceberg tables are refused, because their files also hold deleted rows. */
class LoggedTablesTest extends Solving {
    private static final String ROWS = "puzzle,start\nrgb,RGGB\n";

    @ParameterizedTest
    @ValueSource(strings = {"_delta_log/0.json", ".hoodie/hoodie.properties", "metadata/v1.metadata.json"})
    void aTableIsRefusedHoweverItIsReached(String log) throws IOException {
        write("in/table/" + log, "{}");
        write("in/table/data/day=1/a.csv", ROWS);
        Files.createDirectory(path("linked"));
        Files.createSymbolicLink(path("linked/day"), path("in/table/data/day=1"));

        for (String input : List.of("in", "in/table", "in/table/data/day=1", "in/table/data/day=1/a.csv", "linked")) {
            assertFails(Ran.command("solve", path(input), "-o", path("out")), "Delta, Hudi or Iceberg");
            assertThat(tally("out/summary.json").counts().records()).isZero();
        }
    }

    @Test
    void anIcebergTableIsRefusedInAZip() throws IOException {
        write("in/table/metadata/00001-a.metadata.json", "{}");
        write("in/table/data/a.csv", ROWS);
        Ran audit = Ran.command("audit", zip("in.zip", files("in"), UTF_8), "-o", path("audit"));
        assertThat(audit.exit()).isEqualTo(3);
        assertThat(audit.out()).contains("Delta, Hudi or Iceberg");
    }

    @Test
    void anOrdinaryFolderNamedMetadataIsRead() throws IOException {
        write("in/metadata/a.csv", ROWS);
        write("in/b.csv", ROWS);

        assertThat(Ran.command("solve", path("in"), "-o", path("out")).exit()).isZero();
        assertThat(tally("out/summary.json").counts().solved()).isEqualTo(2);
    }
}
