package io.flipbatch.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Workspace;
import io.flipbatch.problem.file.ProblemCatalog;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;

/** Tests that options given on the Spark driver reach the executors. */
class SparkOptionsTest extends Workspace {
    @Test
    void optionsReachExecutorsThatLackTheProblemsFile() throws Exception {
        Path file = write("own.conf", ProblemCatalog.problem("2138").source());
        SparkOptions given = SparkOptions.DEFAULTS
                .with("--puzzle", file.toString(), "--effort", "7")
                .withSymbols("-x", "");
        SparkOptions arrived = SerializationUtils.roundtrip(given.checked());
        Files.delete(file);

        assertThat(arrived.read().choice().puzzle().name()).isEqualTo("bulbs");
        assertThat(arrived.read().boardEncoding().symbols()).isEqualTo("-x");
        assertThat(arrived.parsed().effort()).isEqualTo(7);
    }
}
