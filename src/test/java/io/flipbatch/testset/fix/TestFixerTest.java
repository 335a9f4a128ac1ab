package io.flipbatch.testset.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.testset.Sets;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests that {@code audit --fix} fixes white space, and that it never loses a file's content, owner or links. */
@EnabledOnOs(OS.LINUX)
class TestFixerTest extends Sets {
    private static final String INPUT_WITH_CRLF = "2\r\n00\r\n00\r\n";

    /**
     * Writes a test whose input has CRLF line ends, and returns the input. Its modification time is old, so that the
     * fixer need not wait.
     */
    private Path writeTestWithCrlf() throws IOException {
        write("set/1.out", "0\n");
        return Files.setLastModifiedTime(write("set/1.in", INPUT_WITH_CRLF), FileTime.fromMillis(0));
    }

    private String fix() {
        return audit(path("set"), "--fix", "--puzzle", "2138").out();
    }

    @Test
    void randomTextIsCleanedExactlyAsRegularExpressionsCleanIt() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            String text = random.ints(random.nextInt(12), 0, 6)
                    .mapToObj(i -> "a\u00FD \t\r\n".substring(i, i + 1))
                    .collect(joining());
            String expected = text.replaceAll("\r?\r\n|\r", "\n")
                    .replaceAll("[ \t]+(\n|\\z)", "$1")
                    .replaceFirst("([^\n])\\z", "$1\n");
            ByteArrayOutputStream out = new ByteArrayOutputStream();

            assertThat(WhiteSpaceCleaner.clean(new ByteArrayInputStream(text.getBytes(ISO_8859_1)), out)
                            .isEmpty())
                    .isEqualTo(expected.equals(text));
            assertThat(out.toString(ISO_8859_1)).isEqualTo(expected);
        }
    }

    @Test
    void lineEndsAreRecognisedWhereverTheReadBufferEnds() throws IOException {
        // The line has an odd length, so in a long file each of its characters comes last in some buffer.
        byte[] text = "ab\r\r\n".repeat(50_000).getBytes(ISO_8859_1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        WhiteSpaceCleaner.clean(new ByteArrayInputStream(text), out);

        assertThat(out.toString(ISO_8859_1)).isEqualTo("ab\n".repeat(50_000));
    }

    @Test
    void utf16BecomesUtf8AndABinaryFileIsNotChanged() throws IOException {
        Files.writeString(writeTestWithCrlf(), INPUT_WITH_CRLF, StandardCharsets.UTF_16);
        write("set/1.out", "0\r\n\0");

        assertThat(fix()).contains("1.in: bom, crlf\n");
        assertThat(files("set")).isEqualTo(Map.of("1.in", input(2), "1.out", "0\r\n\0"));
    }

    @Test
    void anInvalidInputWithoutAKeyIsNotChanged() throws IOException {
        write("set/version.in", "@VERSION@ \r\n");

        assertThat(fix()).contains("Not fixed", "may be no test");
        assertThat(read("set/version.in")).isEqualTo("@VERSION@ \r\n");
    }

    @Test
    void aReadOnlyFileIsNotChanged() throws IOException {
        Files.setPosixFilePermissions(writeTestWithCrlf(), PosixFilePermissions.fromString("r--r--r--"));

        assertThat(fix()).contains("1.in: it is read-only", "error crlf");
        assertThat(read("set/1.in")).isEqualTo(INPUT_WITH_CRLF);
    }

    @Test
    void aHardLinkedFileIsNotChanged() throws IOException {
        Files.createLink(path("hard-link"), writeTestWithCrlf());

        assertThat(fix()).contains("1.in: it has other hard links");
        assertThat(Files.isSameFile(path("hard-link"), path("set/1.in"))).isTrue();
        assertThat(read("hard-link")).isEqualTo(INPUT_WITH_CRLF);
    }

    @Test
    void theOwnerAndPermissionsAreKept() throws IOException {
        Path file = Files.setPosixFilePermissions(writeTestWithCrlf(), PosixFilePermissions.fromString("rw-r-----"));
        if (System.getProperty("user.name").equals("root")) {
            Files.setAttribute(file, "unix:uid", 1234);
            Files.setAttribute(file, "unix:gid", 4321);
        }
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");

        assertThat(fix()).contains("Fixed");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
        assertThat(files("set")).isEqualTo(Map.of("1.in", input(2), "1.out", "0\n"));
    }

    @Test
    void aFileThatIsHeldOpenKeepsWhatIsAppendedLater() throws IOException {
        try (Writer appender = Files.newBufferedWriter(writeTestWithCrlf(), APPEND)) {
            assertThat(fix()).contains("1.in: another program is writing it");
            appender.write("more\n");
        }

        assertThat(files("set")).isEqualTo(Map.of("1.in", INPUT_WITH_CRLF + "more\n", "1.out", "0\n"));
    }

    @Test
    void noLineIsLostWhileAnotherWriterReopensTheFileForEachLine() throws Exception {
        Path file = writeTestWithCrlf();
        FutureTask<String> fixing = new FutureTask<>(this::fix);
        new Thread(fixing).start();
        int lines = 3;
        for (; !fixing.isDone(); lines++) {
            Files.writeString(file, "1\r\n", APPEND);
            Thread.sleep(1);
        }

        assertThat(fixing.get()).contains("1.in");
        assertThat(Files.readAllLines(file)).hasSize(lines);
    }
}
