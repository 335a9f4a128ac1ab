package io.flipbatch.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests inputs, answer keys and outputs that are too large to hold as strings in a heap of 256 MiB. */
class LargeTestsIT extends Processes {
    private static final String SMALL = "1\n1\nW\nB\n";

    private Ran piped(String file, String line) throws Exception {
        return run(shell("\"$@\" < " + file, line));
    }

    private void writeJunk(String name, int megabytes) throws IOException {
        byte[] junk = new byte[megabytes * 1_000_000];
        new Random(1).nextBytes(junk);
        Files.write(write(name, ""), junk);
    }

    @Override
    List<String> tuning() {
        return List.of("-XX:+UseSerialGC");
    }

    @Test
    void aValidInputOfAHundredMegabytesIsKeyedAuditedAndValidated() throws Exception {
        String one = "14\nWBWBWBWBWBWBWB\nBBBBBBBBBBBBBB\n";
        writeRepeated("set/1.in", "3100000\n", one, 3_100_000, "");

        assertThat(piped("set/1.in", "validate --puzzle 13413").exit()).isZero();
        assertThat(run(flipbatch("key set --puzzle 13413")).exit()).isZero();
        assertThat(read("set/1.out")).isEqualTo("7\n".repeat(3_100_000));
        assertThat(run(flipbatch("audit set -o report")).out()).contains("Passed: 0 errors");
    }

    @Test
    void aKeyOfTenMegabytesIsCheckedToItsEnd() throws Exception {
        writeRepeated("set/1.in", "5000000\n", "1\nW\nB\n", 5_000_000, "");
        writeRepeated("set/1.out", "", "1\n", 4_999_999, "0\n");

        assertThat(run(flipbatch("key set --puzzle 13413")).out())
                .contains("1.out:5000000:1: error wrong-answer: case 5,000,000");
    }

    @Test
    void junkIsAnInvalidInputAndAWrongOutput() throws Exception {
        writeJunk("junk", 10);
        write("1.in", SMALL);
        write("1.ans", "1\n");

        assertThat(piped("junk", "validate --puzzle 13413 --kattis").exit()).isEqualTo(43);
        assertThat(piped("junk", "check --puzzle 13413 --kattis 1.in 1.ans .").exit())
                .isEqualTo(43);
        assertThat(piped("junk", "key - --puzzle 14927").exit()).isEqualTo(1);
    }

    @Test
    void aStrayBinaryIsOneInvalidTest() throws Exception {
        write("set/1.in", SMALL);
        write("set/2.in", SMALL.replace('B', 'W'));
        writeJunk("set/core.in", 60);

        assertThat(run(flipbatch("key set --puzzle 13413")).out())
                .contains("2 written, 1 not written, for an invalid input");
        assertThat(run(flipbatch("audit set -o report")).exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"'1\n', 2", "11, 1"})
    void aSmallZipWithAHugeKeyIsOneWrongKey(String repeated, int line) throws Exception {
        zip("set.zip", Map.of("1.in", SMALL, "1.out", repeated.repeat(75_000_000)), UTF_8);

        for (String command : List.of("key set.zip --puzzle 13413 -o keys", "audit set.zip -o report")) {
            Ran ran = run(flipbatch(command));

            assertThat(ran.exit()).isEqualTo(1);
            assertThat(ran.out()).contains("1.out:" + line + ":1: error wrong-answer");
        }
    }

    @Test
    void anInputOfAHundredMegabytesIsFixedAndAudited() throws Exception {
        String pair = "100000\r\n" + ("W".repeat(100_000) + "\r\n").repeat(2);
        writeRepeated("set/1.in", "500\r\n", pair, 500, "");
        writeRepeated("set/1.out", "", "0\n", 500, "");
        Files.write(path("set/stray.bin"), new byte[60 << 20]);

        assertThat(run(flipbatch("audit set --fix")).out()).contains("Fixed set/1.in: crlf", "Passed: 0 errors");
        assertThat(path("set/1.in")).hasSize(4 + 500L * (pair.length() - 3));
    }
}
