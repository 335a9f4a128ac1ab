package io.flipbatch.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.flipbatch.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's Python, and reads what data frames write. Each test runs only where its packages are installed. */
class PythonIT extends Processes {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```python\\n(.*?)^```$");

    /** Returns the code block in the manual that imports the given module. */
    private static String block(String module) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("docs", "python.md")))
                .results()
                .map(found -> found.group(1))
                .filter(code -> code.matches("(?s)(import|from) " + module + "\\b.*"))
                .findFirst()
                .orElseThrow();
    }

    private String python(String modules, String code) throws Exception {
        assumeTrue(
                run(List.of("sh", "-c", "python3 -c 'import " + modules + "'")).exit() == 0, modules + " is installed");
        Ran ran = run(List.of("env", "SPARK_LOCAL_IP=127.0.0.1", "python3", "-c", code));
        assertThat(ran.exit()).as(ran.err()).isZero();
        return ran.out().strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pandas", "duckdb"})
    void theResultsOfAnInputThatHasGoneAreNotLoaded(String module) throws Exception {
        write("input/puzzle=rgb/a.csv", "id,start\n007,RGGB\nNA,BRR\n");
        write("input/b.jsonl", "{\"puzzle\": \"rgb\", \"start\": \"RRR\"}\n");
        write("input/gone.txt", "rgb RRR\n");
        Ran.command("solve", path("input"), "-o", path("output"));
        Files.delete(path("input/gone.txt"));
        Ran.command("solve", path("input"), "-o", path("output"), "--skip-unchanged");

        assertThat(python(module, block("json") + block(module))).isEqualTo("{'solved': 2, 'unsolvable': 1}");
    }

    @Test
    void pySparkSolvesAFrame() throws Exception {
        Path jar = Path.of("target", "flipbatch-spark.jar");
        assumeTrue(Files.exists(jar), "the Spark jar is built");
        Files.createSymbolicLink(path("target"), jar.toAbsolutePath().getParent());

        assertThat(python("pyspark", block("pyspark"))).endsWith("[(1, 'ok'), (4, 'wrong')]");
    }

    @Test
    void everyCodecOfPandasIsRead() throws Exception {
        Files.createDirectory(path("input"));
        python("pandas, pyarrow", """
                import pandas as pd
                table = pd.DataFrame({"puzzle": "lights-out", "board": [[[1, 1], [1, 0]]], "answer": 1})
                for codec in [None, "snappy", "gzip", "zstd", "brotli", "lz4"]:
                    table.to_parquet(f"input/{codec}.parquet", compression=codec)
                """);

        assertThat(run(flipbatch("solve")).exit()).isZero();
        assertThat(tally("output/summary.json").checked()).isEqualTo(6);
    }
}
