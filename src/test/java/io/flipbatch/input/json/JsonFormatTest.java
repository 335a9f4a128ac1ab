package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Solved;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ReadOptions;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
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
        {'v': [1, 2], 'levels': [~B,~B~], 'by': {'a': [{}]}} @ 2:1 3:1
        {'grid': 5, 'colors': 2, 'levels': [B]}              @ 1:1
        {'puzzle': 'Lights Out', 'type': 'pack', 'a': [B]}   @ 1:1
        {'board': ['01/11', '10/00']}~B                      @ 1:x 2:1
        {~'board':~'11/10'~}~{~'board':~'11/11'~}            @ 1:1 5:4
        {'tags': [{'a': 1}], 'board': '11\\n10'}             @ 1:1
        {'board': [[1, 1~B~B B~[1]~B                         @ 1:x 2:1 3:1 3:1 4:x 5:1
        [B, null, 7, [B], B]                                 @ 1:1 1:x 1:x 1:x 1:1
        {'Start': '11\\/10', 'goal': null, 'answer': NaN}~B  @ 1:1 2:1
        {'board': [1, 1, 1, 0], 'size': [2, 2]}              @ 1:1
        {'board': '1/1', 'board': '0/0'}~B                   @ 1:x 2:1
        {'board': '11/10', 'more': {'end': '11/11'}}~B~B     @ 1:x 2:1 3:1
        {'puzzle': 2138, 'start': 11, 'target': '10'}~B      @ 1:x 2:1
        BB~B~B{'board'~B                                     @ 1:1 1:1 2:1 3:x 4:1
        {'a': [B], 'a': [B]}                                 @ 1:1 1:1
        {'a': [B], 'by': {'on': '2010/10/01'}}               @ 1:1
        {'board': '11/10', 'seen': ['01/10']}~B              @ 1:1 2:1
        BBB                                                  @ 1:1 1:1 1:1
        {'id': '}{', 'board': '11/10'}~B                     @ 1:1 2:1
        // pack~B // easy~/* hard */~B,~{'board': '1/1',}    @ 2:1 4:1 5:1
        B,~B,                                                @ 1:1 2:1
        /* a~pack */~[{'board': [[1, 1], // ]~[1, 0,],]},]   @ 3:1
        {'id': ['a', 'b'], 'board': [[1, 1], [1, 0]]}        @ 1:x
        {'board': '11/10', 'links': [{'target': 2}]}         @ 1:1
        {'board': '11/10', 'spans': [{'start': 2}]}          @ 1:1
        {'board': '11/10', 'ui': {'colors': ['red']}}        @ 1:1
        {'board': '11/10', 'rules': [{'colors': 3}]}~B       @ 1:x 2:1
        {'board': '11/10', 'a': [{'goal': [[1], [1]]}]}~B~B  @ 1:x 2:1 3:1
        {'ui': {'colors': ['red']}, 'levels': [B]}           @ 1:1
        []                                                   @ ``
        {'levels': []}                                       @ ``
        """)
    void everyShapeGivesARowForEachRecordWithItsLine(String text, String answers) throws IOException {
        assertThat(answers(solve(text, ""))).isEqualTo(answers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        [~B,~B                                  @ ``                  @ broken on line 3, at column 28: it ends too
        [~B~B]                                  @ ``                  @ broken on line 3
        {'easy': [B], 'hard': [B]}              @ ``                  @ more than one place: 'easy', 'hard'
        {'a': [B], 'bonus': {'a': [B]}}         @ ``                  @ more than one place: 'a', 'bonus.a'
        {'a': [B], 'bonus': {'first': B}}       @ ``                  @ more than one place: 'a', 'bonus'
        {'a': [B], 'bonus': ['11/11']}          @ ``                  @ more than one place: 'a', 'bonus'
        {'grid': '11/11', 'levels': [B]}        @ ``                  @ holds more records, in 'levels'
        {'grid': '11/11', 'levels': {'a': B}}   @ ``                  @ holds more records, in 'levels'
        [B, {'grid': '11/11', 'levels': [B]}]   @ ``                  @ holds more records, in 'levels'
        {'grid': '11/11', 'levels': ['11/10']}  @ ``                  @ holds more records, in 'levels'
        {'grid': '1/1', 'all': {'a': '11/10'}}  @ ``                  @ holds more records, in 'all'
        {'a': [B], 'bonus': {'b': '11/10'}}     @ ``                  @ more than one place: 'a', 'bonus'
        {'levels': [B]}~{'levels': [B]}         @ ``                  @ --records
        {'a': B, 'b': B}                        @ ``                  @ --records PATH ('.'?)
        {'levels': [B]}                         @ --records level     @ no array or object ('levels'?)
        {'rules': {'colours': 3}, 'a': [B]}     @ ``                  @ 'rules.colours' is outside the records
        {'a': [B], 'rules': [{'colours': 3}]}   @ --records a         @ 'rules.0.colours' is outside
        {'a': {'goal': 'lit', 'b': [B]}}        @ --records a.b       @ 'a.goal' is outside the records
        [{'type': 'lights-out+lit', 'b': [B]}]  @ --records b         @ '0.type' is outside the records
        {'levels': [B], 'stateCount': 3}        @ ``                  @ 'stateCount' is outside the records
        {'goal': '11/11', 'levels': [B]}        @ ``                  @ 'goal' is outside the records
        {'data': {'levels': [B]}, 'errors': []} @ ``                  @ no array of objects
        {'levels': ['11/10'], 'tags': []}       @ ``                  @ no array of objects
        {'puzzle': 'lights-out+wrap', 'a': [B]} @ ``                  @ 'puzzle' is outside the records
        {'board': {'0': '11/10'}}               @ ``                  @ orient='records'
        {'cells': '11/10'}~{'cells': '11/10'}   @ ``                  @ --column start=NAME ('cells'?)
        B~B                                     @ --column target=end @ no column 'end' for the target
        B~B                                     @ --keep level        @ no column 'level' to keep
        """)
    void aFaultOfTheDocumentFailsItWhole(String text, String options, String cause) throws IOException {
        assertFails(solve(text, options), cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        {'grid': '11/11', 'levels': [B, B]}                   @ levels    @ 1:1 1:1
        {'a': [B, B], 'bonus': {'a': [~B]}}                   @ bonus.a   @ 2:1
        {'a': {'b': [B]}, 'c': {'colors': 3, 'b': [B]}}       @ .a.b      @ 1:1
        {'levels': [B]}~{'levels': [B, B]}                    @ levels    @ 1:1 2:1 2:1
        {'worlds': [{'a': [B]}, {'a': [B]}]}                  @ worlds.a  @ 1:1 1:1
        ['11/10', [[1, 1], [1, 1]], ['11', '10'], B, 7, []]   @ .         @ 1:1 1:4 1:1 1:1 1:x 1:x
        {'start': '11/10',~'grid': B,~'v': null}              @ .         @ 1:1 2:1 3:x
        {'board': '11/11', 'steps': [B]}~B                    @ .         @ 1:4 2:1
        {'levels': {}}                                        @ levels    @ ``
        """)
    void theUserSaysWhereTheRecordsAre(String text, String path, String answers) throws IOException {
        assertThat(answers(solve(text, "--records " + path))).isEqualTo(answers);
    }

    @Test
    void joinedObjectsMayFillSeveralWindows() throws IOException {
        String line = "{\"puzzle\": \"rgb\", \"start\": \"RGGB\"}".repeat(3) + "\n";
        Solved solved = Solved.of(
                "stdin",
                line.repeat(1200).getBytes(UTF_8),
                ReadOptions.DEFAULTS,
                new BlockLimits(500, 7, 2, 10_000),
                2);
        assertThat(solved.answers())
                .isEqualTo(IntStream.range(3, 3603).mapToObj(i -> i / 3 + ":3").collect(joining(" ")));
    }

    @Test
    void keysAreIds() throws IOException {
        String pack = "{'é\\'': B, 'b': '11/11', 'c': {'id': 7, 'name': 'Sea', 'board': '11/10'}}";
        assertThat(rows(solve(pack, "--records . --keep input_id")))
                .extracting(row -> row.get("id") + row.get("input_id"))
                .containsExactly("é\"", "b", "c7");
    }

    @Test
    void aLineMayBeABareBoard() throws IOException {
        Ran ran = solve("a.jsonl", "[[1, 1], [1, 0]]\n\"11/11\"\n", "--puzzle lights-out --records .");
        assertThat(answers(ran)).isEqualTo("1:1 2:4");
    }

    @Test
    void aKeptValueLosesItsCommentsAndNothingElse() throws IOException {
        Ran ran = solve("[{'board': '11/10', 'a': [1.50, // b~'é//',]}]", "--keep a --results-format jsonl");
        assertThat(ran.out()).endsWith("\"a\":[1.50,\"é//\"]}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s~B", "[%s,~B]"})
    void anUnusedNumberMayBeLong(String shape) throws IOException {
        String record = "{'board': '11/10', 'seed': " + "7".repeat(1100) + "}";
        assertThat(answers(solve(shape.formatted(record), ""))).isEqualTo("1:1 2:1");
    }

    @Test
    void recordsAreCutRightlyAmongWideCharacters() throws IOException {
        List<String> ids =
                IntStream.range(0, 600).mapToObj(i -> "전😀".repeat(i % 50) + i).toList();
        String pack = ids.stream().map(id -> "'%s': '11/10'".formatted(id)).collect(joining(",", "{", "}"));
        String list =
                ids.stream().map("{'id': '%s', 'board': '11/10'}"::formatted).collect(joining(",", "[", "]"));
        for (String text : List.of(pack, list)) {
            Ran ran = solve(text, "--records .");
            assertThat(ran.exit()).isZero();
            assertThat(rows(ran)).extracting(row -> row.get("id")).isEqualTo(ids);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.jsonl", "part-00003-5f2c-c000.json", "part-00003-5f2c-c000.csv", "part-00003"})
    void someEmptyFilesHaveNoRecordsAndNoFault(String name) throws IOException {
        Ran ran = solve(name, "", "--keep level");
        assertThat(ran.exit()).as(ran.err()).isZero();
        assertThat(rows(ran)).isEmpty();
        assertFails(solve("part-1.json", "", ""), "empty");
    }

    @Test
    void reasonsNameTheFieldAndThePosition() throws IOException {
        String deep = "[".repeat(64) + "]".repeat(64);
        Ran ran = solve("{'board': [[1, 1], [1, 10]]}~{'board': [1 1]}~{'a': " + deep + "}~B", "");

        assertThat(ran.err())
                .contains("a.json:1: start has '10' at row 2, column 2")
                .contains("a.json:2: the JSON is broken at column 14: unexpected character ('1' (code 49))")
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
                Solved.of("stdin", text.getBytes(UTF_8), ReadOptions.DEFAULTS, new BlockLimits(100, 2, 2, 10_000), 2);

        assertThat(solved.answers()).isEqualTo("1:3 2:x 3:3");
    }
}
