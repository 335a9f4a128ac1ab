package io.flipbatch.process;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests the script {@code bin/flipbatch}, installed beside {@code lib/flipbatch.jar}. */
@EnabledOnOs(OS.LINUX)
class LauncherIT extends Processes {
    /** A test of the class-data archive needs a fresh installation. All other tests share an installation. */
    private Path launcher = Installation.LAUNCHER;

    @BeforeEach
    void writeInput() throws IOException {
        write("input/a.txt", "rgb RGGB\n");
    }

    private void install() throws IOException {
        Files.copy(
                Path.of("bin", "flipbatch"), Files.createDirectory(path("bin")).resolve("flipbatch"));
        Files.copy(Path.of(JAR), Files.createDirectory(path("lib")).resolve("flipbatch.jar"));
        launcher = path("bin/flipbatch");
    }

    private Ran solve(String... environment) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("env", "-u", "LC_ALL", "JAVA_HOME=" + System.getProperty("java.home")));
        command.addAll(List.of(environment));
        command.addAll(List.of("sh", launcher.toString(), "solve", "--quiet"));
        return run(command);
    }

    private List<String> archives() throws IOException {
        try (Stream<Path> files = Files.list(path("lib"))) {
            return files.map(file -> "lib/" + file.getFileName())
                    .filter(name -> name.endsWith(".jsa"))
                    .toList();
        }
    }

    /** Returns values that change whenever a class-data archive is created again. */
    private List<Object> identities() throws IOException {
        List<Object> identities = new ArrayList<>();
        for (String archive : archives()) {
            identities.add(Files.getAttribute(path(archive), "unix:ctime"));
        }
        return identities;
    }

    /**
     * Makes a Java installation that behaves like the real one, except that it writes a class-data archive at once and
     * fills it with nonsense. A real archive takes seconds to make. Returns the setting that selects this Java.
     */
    private String javaWithQuickArchives(String name) throws IOException {
        Path java = write(name + "/bin/java", """
                #!/bin/sh
                case $1 in
                    -Xshare:off) exit 0 ;;
                    -Xshare:dump)
                        for option; do
                            case $option in -XX:SharedArchiveFile=*) echo nonsense >"${option#*=}" ;; esac
                        done
                        exit 0 ;;
                esac
                exec '%s' "$@"
                """.formatted(JAVA));
        assertThat(java.toFile().setExecutable(true)).isTrue();
        return "JAVA_HOME=" + path(name);
    }

    @Test
    void twoJavasThatTakeTurnsKeepAnArchiveEach() throws Exception {
        install();
        String firstJava = javaWithQuickArchives("first");
        solve(firstJava);
        solve(javaWithQuickArchives("second"));
        List<Object> both = identities();

        solve(firstJava);

        assertThat(both).hasSize(2).containsExactlyInAnyOrderElementsOf(identities());
    }

    @Test
    void theArchiveHoldsWhatALargeRunLoads() throws Exception {
        writeRepeated("input/b.csv", "id,puzzle,start\n", "a,lights-out,O#O/###/OO#\n", 1_000_000, "");

        assertThat(solve("FLIPBATCH_OPTS=-Xlog:class+load:file=loaded.log")).isEqualTo(new Ran(0, "", ""));
        List<String> ours = read("loaded.log")
                .lines()
                .filter(line -> line.contains("] io.flipbatch."))
                .toList();
        assertThat(ours)
                .hasSizeGreaterThan(100)
                .filteredOn(line -> line.contains("flipbatch.jar"))
                .hasSizeLessThan(10);
    }

    @Test
    void theArchiveIsMadeAgainOnlyForANewJar() throws Exception {
        install();
        String java = javaWithQuickArchives("java");
        solve(java);
        List<Object> first = identities();

        Files.setLastModifiedTime(path("lib/flipbatch.jar"), FileTime.from(Instant.parse("2099-01-01T00:00:00Z")));
        solve(java);
        List<Object> second = identities();
        solve(java, "TZ=Asia/Seoul");

        assertThat(second).hasSize(1).isNotEqualTo(first).isEqualTo(identities());
    }

    @Test
    void anArchiveThatDoesNotSuitAHugeHeapIsIgnoredSilently() throws Exception {
        assertThat(solve("FLIPBATCH_OPTS=-Xmx40g")).isEqualTo(new Ran(0, "", ""));
    }

    @Test
    void aDamagedArchiveIsIgnoredSilently() throws Exception {
        install();

        assertThat(solve(javaWithQuickArchives("java"))).isEqualTo(new Ran(0, "", ""));
        assertThat(read(archives().get(0))).isEqualTo("nonsense\n");
    }

    @Test
    void aLocaleThatIsNotInstalledStillOpensKoreanNames() throws Exception {
        run(List.of("sh", "-c", "mv input/a.txt \"input/$(printf '\\355\\225\\234').txt\""));
        Ran ran = solve("LANG=xx_XX.UTF-8");
        String summary = read("output/summary.json");
        run(List.of("rm", "-r", "input", "output"));

        assertThat(ran).isEqualTo(new Ran(0, "", ""));
        assertThat(summary).contains("한.txt");
    }

    @Test
    void aLogbackFileIsLoadedOnlyByItsName() throws Exception {
        write("config/logback.xml", """
        <configuration>
          <appender name="F" class="ch.qos.logback.core.FileAppender">
            <file>own.log</file><encoder><pattern>mine %message%n</pattern></encoder>
          </appender>
          <root level="INFO"><appender-ref ref="F"/></root>
        </configuration>
        """);
        write("broken.xml", "<configuration>");
        String naming = "FLIPBATCH_OPTS=-Dlogback.configurationFile=";

        solve();
        assertThat(path("own.log")).doesNotExist();
        assertThat(solve(naming + "config/logback.xml")).isEqualTo(new Ran(0, "", ""));
        assertThat(read("own.log")).startsWith("mine run started").contains("mine a.txt: done, 1 record");
        for (String bad : List.of("broken.xml", "absent.xml")) {
            Ran ran = solve(naming + bad);
            assertThat(ran.exit()).isEqualTo(2);
            assertThat(ran.err()).contains(bad).hasLineCount(1);
        }
    }

    @Test
    void aJavaThatCannotStartIsExitThree() throws Exception {
        solve();
        Ran ran = solve("FLIPBATCH_OPTS=-Xmx1k");

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err()).contains("cannot start", "heap");
        assertThat(ran.out()).isEmpty();
    }
}
