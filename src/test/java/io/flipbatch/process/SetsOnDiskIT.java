package io.flipbatch.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the behaviour of test sets that needs real processes, such as concurrent runs and exported validators. */
class SetsOnDiskIT extends Processes {
    /** The address space that BAPCtools gives a validator, on a system that can limit it. */
    private static final String LIMIT = "ulimit -v 2097152; ";

    @Test
    void runsOfStrengthenAtOnceAddOneSetAndLeaveNothingElse() throws Exception {
        run(flipbatch("strengthen alone --puzzle 2138"));
        List<Process> runs = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            runs.add(start(flipbatch("strengthen shared --puzzle 2138")));
        }
        for (Process process : runs) {
            assertThat(finish(process).exit()).isZero();
        }

        assertThat(files("shared")).isNotEmpty().isEqualTo(files("alone"));
    }

    /** As Kattis does: copy the folder, call its executable build there, and call its run from elsewhere. */
    private String load(String program) throws Exception {
        String copy = "work " + program.replace('/', '-');
        String script = LIMIT + "cp -R \"$1\" \"$2\" && cd \"$2\" && ./build";
        // BAPCtools reads no folder inside a program, and DOMjudge keeps one file of each name.
        assertThat(path("p/" + program).toFile().list())
                .containsExactlyInAnyOrder("build", "run", "flipbatch.jar", "problem.conf");
        assertThat(run(List.of("sh", "-c", script, "sh", "p/" + program, copy)).exit())
                .isZero();
        return path(copy + "/run").toString();
    }

    private int exit(String standardInput, String... command) throws Exception {
        List<String> limited = new ArrayList<>(List.of("sh", "-c", LIMIT + "exec \"$@\"", "sh"));
        limited.addAll(List.of(command));
        Process process = start(limited);
        try (OutputStream in = process.getOutputStream()) {
            in.write(standardInput.getBytes(UTF_8));
        }
        return finish(process).exit();
    }

    @ParameterizedTest
    @CsvSource({"validation: custom, output_validators/flipbatch", "problem_format_version: 2025-09, output_validator"})
    void kattisCanLoadAndRunTheValidators(String setting, String checkerFolder) throws Exception {
        write("p/problem.yaml", setting + "\n");
        write("p/data/secret/1.in", "4\nRGGB\n");
        write("p/data/secret/1.ans", "3\n");
        Files.createDirectory(path("feedback"));
        assertThat(run(flipbatch("validators p --puzzle 30023")).exit()).isZero();
        String validator = load("input_validators/flipbatch");
        String[] checker = {load(checkerFolder), "p/data/secret/1.in", "p/data/secret/1.ans", "feedback/"};
        String[] withFlags = Stream.concat(Stream.of(checker), Stream.of("case_sensitive", "space_change_sensitive"))
                .toArray(String[]::new);

        try (ZipFile jar =
                new ZipFile(path("p/" + checkerFolder + "/flipbatch.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .filteredOn(name -> !name.startsWith("io/flipbatch/"))
                    .noneMatch(name -> name.matches(".*/(parquet|hadoop|luben)/.*|.*[.](so|dll|dylib)"));
        }
        assertThat(exit("4\nRGGB\n", validator)).isEqualTo(42);
        assertThat(exit("4\nRGGB \n", validator)).isEqualTo(43);
        assertThat(exit("", validator, "--max-n", "3")).isEqualTo(2);
        assertThat(exit("3\n", checker)).isEqualTo(42);
        assertThat(exit("3\n", withFlags)).isEqualTo(42);
        assertThat(exit("2\n", checker)).isEqualTo(43);
        assertThat(read("feedback/judgemessage.txt")).contains("the right answer is 3");
    }

    @Test
    void validatorsSayWhatIsMissingAndReplaceNothingUnasked() throws Exception {
        write("p/problem.yaml", "name: Lamps\n");
        Ran first = run(flipbatch("validators p --puzzle 2138"));
        assertThat(first.exit()).isEqualTo(1);
        assertThat(first.out()).contains("validation: custom");

        write("p/problem.yaml", "validation: custom\n");
        assertThat(run(flipbatch("validators p --puzzle 2138")).exit()).isZero();
        assertThat(run(flipbatch("validators p --puzzle 30023 --force")).err()).contains("for problem 2138, not 30023");
        write("p/flipbatch-problem.conf", "30023\n");
        assertThat(run(flipbatch("validators p")).err()).contains("problem.conf is there already");
        assertThat(run(flipbatch("validators p --force")).exit()).isZero();
        write("p/output_validators/mine/check.cpp", "");
        assertThat(run(flipbatch("validators p --puzzle 30023 --force")).err()).contains("output_validators/mine");
    }
}
