package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Solved;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import io.flipbatch.input.Limits;
import io.flipbatch.input.ReadOptions;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In each text, a tilde stands for a line end, a single quote for a double one, and B for a record with answer 1. */
class JsonFormatTest extends Solving {
    private Ran solve(String text, String options) throws IOException {
        String json = text.replace("B", "{'board': [[1, 1], [1, 0]]}")
                .replace('~', '\n')
                .replace('\'', '"');
        return solve("a.json", json, "--puzzle lights-out " + options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        B                                                    @ 1:1
        B~~B~                                                @ 1:1 3:1
        [B, B]                                               @ 1:1 1:1
        [~B,~~B~]~[B]                                        @ 2:1 4:1 6:1
        {'v': [1, 2], 'levels': [~B,~B~], 'by': {'a': [B]}}  @ 2:1 3:1
        {'grid': 5, 'colors': 2, 'levels': [B]}              @ 1:1
        {'puzzle': 'Lights Out', 'type': 'pack', 'a': [B]}   @ 1:1
        {'board': ['01/11', '10/00']}~B                      @ 1:x 2:1
        {~'board':~'11/10'~}~{~'board':~'11/11'~}            @ 1:1 5:4
        {'tags': [{'a': 1}], 'board': '11\\n10'}             @ 1:1
        {'board': [[1, 1~B~B B~[1]~B                         @ 1:x 2:1 3:x 4:x 5:1
        [B, null, 7, [B], B]                                 @ 1:1 1:x 1:x 1:x 1:1
        {'Start': '11\\/10', 'goal': null, 'answer': NaN}~B  @ 1:1 2:1
        {'board': [1, 1, 1, 0], 'size': [2, 2]}              @ 1:1
        {'board': '1/1', 'board': '0/0'}~B                   @ 1:x 2:1
        {'board': '11/10', 'more': {'end': '11/11'}}~B~B     @ 1:x 2:1 3:1
        {'puzzle': 2138, 'start': 11, 'target': '10'}~B      @ 1:x 2:1
        []                                                   @ ``
        {'levels': []}                                       @ ``
        """)
    void everyShapeGivesARowForEachRecordWithItsLine(String text, String answers) throws IOException {
        assertThat(answers(solve(text, ""))).isEqualTo(answers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        [~B,~B                                  @ ``                  @ broken on line 3, at byte 28: it ends too early
        [~B~B]                                  @ ``                  @ broken on line 3
        {'easy': [B], 'hard': [B]}              @ ``                  @ both 'easy' and 'hard'
        {'levels': [B], 'stateCount': 3}        @ ``                  @ 'stateCount' stands beside the records
        {'goal': '11/11', 'levels': [B]}        @ ``                  @ 'goal' stands beside the records
        {'data': {'levels': [B]}, 'errors': []} @ ``                  @ no array of objects
        {'levels': ['11/10'], 'tags': []}       @ ``                  @ no array of objects
        {'puzzle': 'lights-out+wrap', 'a': [B]} @ ``                  @ 'puzzle' stands beside the records
        {'board': {'0': '11/10'}}               @ ``                  @ orient='records'
        {'cells': '11/10'}~{'cells': '11/10'}   @ ``                  @ --column start=NAME ('cells'?)
        B~B                                     @ --column target=end @ no column 'end' for the target
        B~B                                     @ --keep level        @ no column 'level' to keep
        """)
    void aFaultOfTheDocumentFailsItWhole(String text, String options, String cause) throws IOException {
        assertFails(solve(text, options), cause);
    }

    @Test
    void reasonsNameTheFieldAndThePosition() throws IOException {
        String deep = "[".repeat(64) + "]".repeat(64);
        Ran ran = solve("{'board': [[1, 1], [1, 10]]}~{'board': [1 1]}~{'a': " + deep + "}~B", "");

        assertThat(ran.err())
                .contains("a.json:1: start has '10' at row 2, column 2")
                .contains("a.json:2: the JSON is broken at byte 14: unexpected character ('1' (code 49))")
                .containsPattern("a.json:3: .* nested deeper than the limit of 64 levels");
    }

    @Test
    void aFieldCountsThoughItFirstAppearsInTheLastRecord() throws IOException {
        String first = "{'state': B}~".repeat(3000);
        Ran ran = solve(
                first + "{'state': B, 'end': '11/10', 'answer': 7}", "--column start=state.board --column target=end");

        assertThat(ran.out()).endsWith("3001,,lights-out,2x2,solved,0,7,wrong\n");
        assertThat(ran.err())
                .contains(
                        "read start = 'state.board', target = 'end', expected = 'answer'.",
                        "1 answer checked, 1 wrong.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B~L~B", "[B,~L,~B]"})
    void aRecordPastTheLimitIsOneReject(String shape) throws IOException {
        String text = shape.replace("B", "{\"puzzle\": \"rgb\", \"start\": \"RGGB\"}")
                .replace("L", "{\"note\": \"" + "x".repeat(30_000) + "\"}")
                .replace('~', '\n');

        Solved solved =
                Solved.of("stdin", text.getBytes(UTF_8), ReadOptions.DEFAULTS, new Limits(100, 2, 2, 10_000), 2);

        assertThat(solved.answers()).isEqualTo("1:3 2:x 3:3");
    }
}
