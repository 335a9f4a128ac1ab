package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.flipbatch.cli.common.Console;
import io.flipbatch.io.BulkInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that each line from a pipe is answered at once. A failure could hang, so each test has a time limit. */
@Timeout(60)
class LivePipeTest extends Solving {
    private static final String GRADE = "--format json --puzzle lights-out --column attempt=a.-1 --threads ";
    private static final String RIGHT = "{\"board\": \"010/111/010\", \"a\": [0, \"r2c2\"]}\n";

    /** Sends each text after the previous text was answered. Returns the result rows, followed by the exit code. */
    private static List<String> talk(String options, String... texts) throws Exception {
        BlockingQueue<byte[]> sent = new LinkedBlockingQueue<>();
        InputStream in = new BulkInputStream() {
            private InputStream text = InputStream.nullInputStream();

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                if (text.available() == 0) {
                    text = new ByteArrayInputStream(assertDoesNotThrow(sent::take));
                }
                return text.read(buffer, offset, length);
            }
        };
        Pipe answers = Pipe.open();
        Console console = new Console(
                in,
                new Console.Channel(Channels.newOutputStream(answers.sink()), false),
                new Console.Channel(OutputStream.nullOutputStream(), false));
        FutureTask<Integer> exit = new FutureTask<>(() -> Main.run(console, ("solve - -o - " + options).split(" ")));
        new Thread(exit).start();
        List<String> rows = new ArrayList<>();
        try (BufferedReader out = new BufferedReader(Channels.newReader(answers.source(), UTF_8));
                Pipe.SinkChannel sink = answers.sink()) {
            for (String text : texts) {
                sent.add(text.getBytes(UTF_8));
                String row = out.readLine();
                rows.add(row.startsWith("line,") ? out.readLine() : row);
            }
            sent.add(new byte[0]);
            rows.add("exit " + exit.get());
        }
        return rows;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void eachLineIsAnsweredBeforeTheNextIsWhole(int threads) throws Exception {
        assertThat(talk("--format lines --threads " + threads, "x\n", "\nrgb RRR\r\nbulbs 0", "00 111\n"))
                .containsExactly("1,,,,rejected,", "3,,rgb,3,solved,0", "4,,bulbs,3,solved,1", "exit 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?",
                "{}",
                "[1, 2]",
                "{\"board\": \"01",
                "{\"grid\": \"2/7\"}",
                "{\"board\": \"1/1\"}",
                "{\"board\": \"1/1\", \"a\": [\"\"], \"more\": [{\"board\": \"11/10\"}]}"
            })
    void aBadLineDoesNotAffectOtherLines(String bad) throws Exception {
        List<String> rows = talk(GRADE + 2, bad + "\n", RIGHT, bad + "\n", RIGHT);

        assertThat(List.of(rows.get(0), rows.get(2))).allMatch(row -> row.contains(",rejected,"));
        assertThat(List.of(rows.get(1), rows.get(3))).allMatch(row -> row.endsWith(",ok,0"));
        assertThat(rows.get(4)).isEqualTo("exit 1");
    }

    @Test
    void anAttemptThatNeedsAnOptionIsUnreadableAndThePipeGoesOn() throws Exception {
        List<String> rows = talk(GRADE + 2, "{\"board\": \"1/1\", \"a\": [\"0 1\"]}\n", RIGHT);

        assertThat(rows.get(0)).endsWith(",unreadable,");
        assertThat(rows.get(1)).endsWith(",ok,0");
        assertThat(rows.get(2)).isEqualTo("exit 1");
    }

    @Test
    void aFieldThatTheHeaderLacksAffectsOnlyItsLine() throws Exception {
        assertThat(talk(GRADE + "1 --keep all", RIGHT, "{\"board\": \"7\", \"late\": 1}\n", RIGHT))
                .map(row -> row.contains("rejected"))
                .containsExactly(false, true, false, false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[%s]", "[\n%s\n]", "{\"levels\": [%s]}", "{\n\"levels\": [%s]}", "{\"v\": 1,\n\"levels\": [%s]}"
            })
    void aDocumentIsStillReadAsOne(String form) throws IOException {
        Ran ran = Ran.piped(
                form.formatted("{\"puzzle\": \"rgb\", \"start\": \"RRR\"}"),
                "solve",
                "-",
                "-o",
                "-",
                "--format",
                "json");

        assertThat(results(ran)).matches("line \\d: 0");
        assertThat(ran.err()).contains("not answered line by line");
    }

    @Test
    void aPipedFileGivesTheRowsOfTheFile() throws IOException {
        String lines = "bulbs 000 111\nrgb BRR\n\nothello WB X\n".repeat(3000) + "rgb RRR";

        assertThat(Ran.piped(lines, "solve", "-", "-o", "-", "--format", "lines")
                        .out())
                .isEqualTo(solve("a.txt", lines, "--format lines").out());
    }

    @Test
    void optionsThatWouldSpoilEveryAnswerEndThePipe() {
        assertFails(
                Ran.piped("lights-out ab/ba\n", "solve", "-", "-o", "-", "--format", "lines", "--symbols", "abc"),
                "mod3");
    }
}
