package io.flipbatch.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests that a scheduled run loses no data when it is killed, the disk is full or an input changes. */
@EnabledOnOs(OS.LINUX)
class UnattendedIT extends Processes {
    private static final int INPUTS = 12;
    private static final List<String> LINES = List.of("rgb RGGB\n", "bulbs 00 10\n");

    private void writeInputs(int version) throws IOException {
        for (int input = 0; input < INPUTS; input++) {
            write("input/" + input + ".txt", LINES.get(version).repeat(500) + "bad\n".repeat(version));
        }
    }

    @Test
    void fiftyKillsAtRandomMomentsLoseNothing() throws Exception {
        List<Map<String, String>> versions = new ArrayList<>();
        for (int version = 0; version < 2; version++) {
            writeInputs(version);
            run(flipbatch("solve -o out"));
            versions.add(files("out"));
        }
        Random random = new Random(50);
        String history = read("out/history.csv");
        long bytesPerRow = history.length() / history.lines().count();
        for (int kill = 0; kill < 50; kill++) {
            writeInputs(kill % 2);
            long killAfterBytes = history.length() + random.nextInt(INPUTS) * bytesPerRow;
            Process process = start(flipbatch("solve -o out"));
            // Timing the kill by the run's progress puts it among the writes on any machine.
            while (process.isAlive() && Files.size(path("out/history.csv")) <= killAfterBytes) {
                Thread.sleep(3);
            }
            LockSupport.parkNanos(random.nextInt(20_000_000));
            process.destroyForcibly().waitFor();

            assertWhole(files("out"), versions);
            assertThat(read("out/history.csv")).startsWith(history).endsWith("\n");
            history = read("out/history.csv");
        }
        assertThat(run(flipbatch("solve -o out --skip-unchanged")).exit()).isEqualTo(1);
        assertThat(read("out/flipbatch.log")).contains("WARN  the previous run, started at");
        assertThat(files("out").keySet()).isEqualTo(versions.get(1).keySet());
        assertThat(read("out/11.txt.results.csv")).isEqualTo(versions.get(1).get("11.txt.results.csv"));
    }

    private void assertWhole(Map<String, String> now, List<Map<String, String>> versions) throws IOException {
        for (int input = 0; input < INPUTS; input++) {
            for (String name : List.of(input + ".txt.results.csv", input + ".txt.rejects.csv")) {
                assertThat(now.get(name))
                        .isIn(versions.get(0).get(name), versions.get(1).get(name));
                if (now.containsKey(input + ".txt.summary.json")) {
                    int version = json("out/" + input + ".txt.summary.json")
                            .get("rejected")
                            .asInt();
                    assertThat(now.get(name))
                            .as("belongs to its summary")
                            .isEqualTo(versions.get(version).get(name));
                }
            }
        }
    }

    @Test
    void aSecondRunIsRefusedAndSigtermLeavesNoTemporaryFiles() throws Exception {
        Process first = start(flipbatch("solve - -o out"));
        awaitStaging(first);
        Ran second = run(flipbatch("solve - -o out"));
        first.toHandle().destroy();

        assertThat(second)
                .isEqualTo(new Ran(3, "", "flipbatch: out is locked: another flipbatch run is writing to it\n"));
        assertThat(finish(first).exit()).isEqualTo(128 + 15);
        assertThat(files("out"))
                .containsOnlyKeys(
                        ".flipbatch.lock", ".flipbatch.ledger", ".flipbatch.runs", "flipbatch.log", "history.csv");
        assertThat(read("out/flipbatch.log")).containsPattern("ERROR run ended with exit 3 .*out is locked");
    }

    @Test
    void aFullDiskExitsWithThreeAndKeepsTheOldResults() throws Exception {
        write("input/a.txt", "rgb RGGB\n");
        run(flipbatch("solve -o out"));
        String old = read("out/a.txt.results.csv");
        write("input/a.txt", "rgb RGGB\n".repeat(100_000));
        Ran limited = run(shell("ulimit -f 500; exec \"$@\"", "solve -o out"));

        assertThat(limited.exit()).isEqualTo(3);
        assertThat(limited.err()).contains("a.txt: cannot write its results: File too large");
        assertThat(read("out/a.txt.results.csv")).isEqualTo(old);
        assertThat(path("out/a.txt.summary.json")).doesNotExist();
        for (String line : List.of("solve -o -", "solve -o out", "generate --puzzle rgb --size 3 --count 1")) {
            Ran full = run(shell("exec \"$@\" > /dev/full", line));
            assertThat(full.exit()).isEqualTo(3);
            assertThat(full.err()).contains("No space left on device");
        }
    }

    @Test
    void anInputThatChangesWhileItIsReadIsNotPublished() throws Exception {
        writeRepeated("input/a.txt", "", "rgb RGGB\n", 3_000_000, "");
        Process process = start(flipbatch("solve -o out"));
        awaitStaging(process);
        try (RandomAccessFile file = new RandomAccessFile(path("input/a.txt").toFile(), "rw")) {
            file.write("rgb BBBB".getBytes(UTF_8));
        }
        Ran ran = finish(process);

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err()).contains("a.txt: it changed while it was being read");
        assertThat(path("out/a.txt.results.csv")).doesNotExist();
    }

    @Test
    void anEmptyEnvironmentGivesTheSameBytesOrNamesTheLocale() throws Exception {
        write("input/a.csv", "id,puzzle,start\n전구,rgb,RGGB\né,rgb,RéB\n");
        run(flipbatch("solve -o plain"));
        run(shell("cd input; env -i \"$@\"", "solve . -o ../bare"));

        assertThat(read("bare/a.csv.results.csv")).contains("전구").isEqualTo(read("plain/a.csv.results.csv"));
        assertThat(read("bare/a.csv.rejects.csv")).isEqualTo(read("plain/a.csv.rejects.csv"));
        Ran named = run(shell(
                "cp input/a.csv \"input/$(printf '\\303\\251').csv\"; env -i \"$@\"; s=$?; rm input/*; exit $s",
                "solve -o named"));
        assertThat(named.exit()).isEqualTo(3);
        assertThat(named.err()).contains("LC_ALL=C.UTF-8");
        assertThat(path("named/a.csv.results.csv")).exists();
    }
}
