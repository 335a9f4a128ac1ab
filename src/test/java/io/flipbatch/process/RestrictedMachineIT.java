package io.flipbatch.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.flipbatch.cli.Ran;
import io.flipbatch.input.parquet.ParquetFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests runs on a server or in a container that denies access to folders or sends signals. */
@EnabledOnOs(OS.LINUX)
class RestrictedMachineIT extends Processes {
    private static final String SETPRIV = "/usr/bin/setpriv";

    /** The root user can open any folder, so a run as root must first give up that right. */
    private Ran runUnprivileged(String line) throws Exception {
        List<String> command = new ArrayList<>(flipbatch(line));
        if (System.getProperty("user.name").equals("root")) {
            command.addAll(0, List.of(SETPRIV, "--bounding-set=-dac_override,-dac_read_search"));
            assumeTrue(Files.isExecutable(Path.of(SETPRIV))
                    && run(List.of(SETPRIV, command.get(1), "true")).exit() == 0);
        }
        return run(command);
    }

    @Test
    void onlyLostAndFoundIsIgnoredWhenUnreadable() throws Exception {
        write("input/a.csv", "puzzle,start\nrgb,RGGB\n");
        Path closed = Files.setPosixFilePermissions(Files.createDirectory(path("input/lost+found")), Set.of());

        assertThat(runUnprivileged("solve --quiet")).isEqualTo(new Ran(0, "", ""));
        assertThat(runUnprivileged("audit input --strict --quiet")).isEqualTo(new Ran(0, "", ""));
        Files.move(closed, path("input/more"));
        assertThat(runUnprivileged("solve --quiet").err()).contains("more: cannot be read: permission denied");
    }

    @Test
    void aTemporaryFolderThatCannotBeWrittenIsNamedWithARemedy() throws Exception {
        write("a.csv", "puzzle,start\nrgb,RGGB\n");
        writeRepeated("big.in", "", "R", 5 << 20, "");

        for (String line : List.of("audit a.csv", "key - --puzzle rgb")) {
            Ran ran = run(shell("JDK_JAVA_OPTIONS=-Djava.io.tmpdir=nowhere \"$@\" < big.in", line));

            assertThat(ran.exit()).as(line).isEqualTo(3);
            assertThat(ran.err()).contains("temporary folder nowhere", "-Djava.io.tmpdir=FOLDER");
        }
    }

    @Test
    void snappyNeedsNoTemporaryFolder() throws Exception {
        ParquetFiles.rgb(path("a.parquet"), CompressionCodecName.SNAPPY, 3050);
        Ran usual = Ran.command("solve", path("a.parquet"), "--puzzle", "rgb", "-o", "-", "-q");
        List<String> command = new ArrayList<>(flipbatch("solve a.parquet --puzzle rgb -o - -q"));
        command.add(1, "-Djava.io.tmpdir=a.parquet/nowhere");

        Ran ran = run(command);

        assertThat(ran.out()).hasLineCount(3051).isEqualTo(usual.out());
        assertThat(ran.err()).doesNotContain("\tat ", "ERROR", "Snappy");
    }

    @Test
    void aClosedPipeEndsACommandWithoutAMessage() throws Exception {
        write("a.txt", "rgb RGGB\n".repeat(50_000));
        write("b.txt", "rgb RGGB\n");

        for (String line : List.of(
                "solve a.txt -o - -q", "solve a.txt b.txt -o - -q", "generate --puzzle rgb --size 9 --count 1e5")) {
            Ran ran = run(shell("{ \"$@\"; echo $? >&2; } | true", line));

            assertThat(ran.err()).as(line).isEqualTo("141\n");
        }
    }

    @Test
    void aSignalToGenerateLeavesNoFile() throws Exception {
        Files.createDirectory(path("out"));
        Process process = start(flipbatch("generate --puzzle rgb --count 1e9 --size 50 -o out/a.csv"));
        while (process.isAlive() && files("out").values().stream().allMatch(String::isEmpty)) {
            Thread.sleep(10);
        }
        process.destroy();

        assertThat(finish(process).exit()).isEqualTo(143);
        assertThat(path("out")).isEmptyDirectory();
    }
}
