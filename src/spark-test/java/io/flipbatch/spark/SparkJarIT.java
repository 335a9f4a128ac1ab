package io.flipbatch.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Workspace;
import io.flipbatch.input.files.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/**
 * Submits the built jar to a Spark that has only its own libraries. The other tests have all of flipbatch's libraries
 * on their classpath, so they cannot notice one that is missing from the jar.
 */
class SparkJarIT extends Workspace {
    @Test
    void theJarHasEveryLibraryThatSparkLacks() throws IOException, InterruptedException {
        String table = "start,target,reply\n000,010,moves: 1 2 3\n";
        write("in/a.csv", table);
        write("in/b.jsonl", "{\"start\": \"000\", \"target\": \"010\", \"reply\": \"moves: 1\"}\n");
        try (OutputStream out = Compression.compress("c.zst", Files.newOutputStream(path("in/c.csv.zst")))) {
            out.write(table.getBytes(UTF_8));
        }

        int exit = submit("in -o out --puzzle 2138 --origin 1 --explain=false"
                + " --column attempt=reply --extract regex:moves:(.*)");

        assertThat(exit).as(read("log")).isZero();
        assertThat(String.join("", files("out/results").values()))
                .contains("a.csv,2,,bulbs,3,solved,3,,,ok,")
                .contains("b.jsonl,1,,bulbs,3,solved,3,,,wrong,")
                .contains("c.csv.zst,2,,bulbs,3,solved,3,,,ok,")
                .doesNotContain("solutions");
    }

    /** Runs what the {@code spark-submit} script runs, and returns the exit code. Arguments are split at spaces. */
    private int submit(String arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-Dspark.master=local[1]",
                "-Dspark.driver.host=127.0.0.1",
                "-Dspark.ui.enabled=false",
                "-cp",
                Files.readString(Path.of("target/spark/spark-classpath.txt")).strip(),
                "org.apache.spark.deploy.SparkSubmit",
                Path.of("target/flipbatch-spark.jar").toAbsolutePath().toString()));
        command.addAll(List.of(arguments.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(path("log").toFile());
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        Process spark = builder.start();
        try {
            assertThat(spark.waitFor(5, TimeUnit.MINUTES)).as("Spark has ended").isTrue();
            return spark.exitValue();
        } finally {
            spark.destroyForcibly();
        }
    }
}
