package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.common.Console;
import io.flipbatch.input.files.Compression;
import io.flipbatch.input.parquet.ParquetFiles;
import io.flipbatch.spark.SparkMain;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.junit.jupiter.api.Test;

/** Each run starts and stops a local Spark of its own, set up by system properties as spark-submit would. */
class SparkMainTest extends Workspace {
    private static final Map<String, String> LOCAL = Map.of(
            "spark.master", "local[2]",
            "spark.driver.host", "127.0.0.1",
            "spark.driver.bindAddress", "127.0.0.1",
            "spark.ui.enabled", "false");

    private int submit(String deployMode, Object... args) {
        Console.Channel nowhere = new Console.Channel(OutputStream.nullOutputStream(), false);
        LOCAL.forEach(System::setProperty);
        System.setProperty("spark.submit.deployMode", deployMode);
        try {
            return SparkCommand.execute(
                    new SparkMain(),
                    new Console(InputStream.nullInputStream(), nowhere, nowhere),
                    Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        } finally {
            LOCAL.keySet().forEach(System::clearProperty);
            System.clearProperty("spark.submit.deployMode");
        }
    }

    @Test
    void aGlobLeavesOutMarkersAndARejectFailsNoDriverInACluster() throws IOException {
        write("in/a.jsonl", "{\"board\": \"##/#.\", \"input\": \"=1\"}\n{\"board\": \"#\"}\n");
        write("in/_SUCCESS", "");
        write("in/_temporary/b.csv", "half a file");
        write("in/pack.xml", "<pack/>");
        write("out/results/_temporary/left-by-a-failed-run", "");
        List<Object> args = List.of(
                path("in") + "/*", "-o", path("out"), "--puzzle", "lights-out", "--symbols", ".#", "--keep", "input");

        assertThat(submit("cluster", args.toArray())).isZero();
        assertThat(json("out/summary.json").get("notRead")).hasToString("[\"pack.xml\"]");
        assertThat(files("out/results").values())
                .anySatisfy(part -> assertThat(part)
                        .startsWith("input,line,id,puzzle,size,status,answer,expected,check,reason,input_input\n")
                        .contains("a.jsonl,1,,lights-out,2x2,solved,1,,,,'=1\n"));
        assertThat(submit("client", args.toArray())).isEqualTo(2);
        assertThat(submit(
                        "client",
                        Stream.concat(args.stream(), Stream.of("--force", "--results-format", "jsonl"))
                                .toArray()))
                .isEqualTo(1);
        assertThat(files("out/results").values())
                .anySatisfy(part -> assertThat(part).contains("\"answer\":1,\"expected\":null"));
    }

    @Test
    void groupsMatchThoseOfTheSolveCommand() throws IOException {
        write("in/a.csv", "level,puzzle,start\neasy,rgb,RGGB\nhard,rgb,BRR\n");
        write("in/b.csv", "puzzle,start,level\nrgb,RRR,hard\n");
        Ran.command("solve", path("in"), "-o", path("local"), "--group-by", "level");

        assertThat(submit("client", path("in"), "-o", path("out"), "--group-by", "level"))
                .isZero();
        assertThat(json("out/summary.json").get("groups"))
                .hasSize(2)
                .isEqualTo(json("local/summary.json").get("groups"));
        assertThat(submit("client", path("in"), "-o", path("other"), "--group-by", "pack"))
                .isEqualTo(3);
    }

    @Test
    void optionsReachTheTasksOfParquetAndOfZstd() throws IOException {
        ParquetFiles.write(
                path("in/a.parquet"),
                CompressionCodecName.UNCOMPRESSED,
                "required int64 start;",
                1,
                (row, i) -> row.add("start", 14L));
        try (OutputStream out = Compression.compress("b.zst", Files.newOutputStream(path("in/b.csv.zst")))) {
            out.write("start\n14\n".getBytes(UTF_8));
        }
        String options = "--puzzle lights-out --value size=2x2 --cells mask --bit-order high --explain"
                + " --group-by start --split -o";

        assertThat(submit(
                        "client",
                        Stream.concat(Stream.of(options.split(" ")), Stream.of(path("out"), path("in")))
                                .toArray()))
                .isZero();
        assertThat(json("out/summary.json").get("groups")).hasSize(1);
        assertThat(String.join("", files("out/results").values()))
                .contains("in,,,lights-out,2x2,solved,1,,,1,", "b.csv.zst,2,,lights-out,2x2,solved,1,,,1,");
    }
}
