package io.flipbatch.process;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.io.Json;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests runs that meet a blocked stream, file names that are not valid text, or a damaged summary. */
@EnabledOnOs(OS.LINUX)
class TroubledRunIT extends Processes {
    @Test
    void sigtermEndsARunWhoseStandardErrorIsAFullPipe() throws Exception {
        for (int input = 0; input < 600; input++) {
            write("input/" + input + "x".repeat(200) + ".txt", "rgb RGGB\n");
        }
        Process process = new ProcessBuilder(flipbatch("solve -o out"))
                .directory(folder.toFile())
                .start();
        try {
            // Nobody reads the pipe, so the run blocks when the pipe is full.
            for (int held = 0;
                    process.isAlive()
                            && (held < 4096 || held < process.getErrorStream().available()); ) {
                held = process.getErrorStream().available();
                Thread.sleep(500);
            }
            process.toHandle().destroy();

            assertThat(process.waitFor(1, TimeUnit.MINUTES)).as("it ends").isTrue();
            assertThat(process.exitValue()).isEqualTo(128 + 15);
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void filesWhoseNamesAreNotTextAreSolvedUnderNamesThatDiffer() throws Exception {
        String script = """
                mkdir input
                echo 'rgb RGGB' > "input/$(printf '\\260\\241').txt"
                echo 'rgb RRR' > "input/$(printf '\\260\\242').txt"
                LC_ALL=C.UTF-8 "$@" && LC_ALL=C.UTF-8 "$@"; s=$?; rm input/*; exit $s
                """;

        assertThat(run(shell(script, "solve -o out --quiet"))).isEqualTo(new Ran(0, "", ""));
        assertThat(read("out/%B0%A1.txt.results.csv")).endsWith("solved,3\n");
        assertThat(read("out/%B0%A2.txt.results.csv")).endsWith("solved,0\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "source": "                        | xxxxxxxxxx
            "puzzles": {"rgb": {"sizes": [     | {},{},{},
            "other":                           | [[[[[[[[[[
            """)
    void aHugeDamagedSummaryIsTreatedLikeAnyDamagedSummary(String start, String filling) throws Exception {
        write("input/a.txt", "rgb RGGB\n");
        run(flipbatch("solve -o out"));
        writeRepeated("out/a.txt.summary.json", "{" + Json.SIGNATURE + "," + start, filling.repeat(1000), 30_000, "");
        Ran ran = run(flipbatch("solve -o out --skip-unchanged"));

        assertThat(ran.exit()).as(ran.err()).isZero();
        assertThat(tally("out/a.txt.summary.json").counts().solved()).isOne();
    }
}
