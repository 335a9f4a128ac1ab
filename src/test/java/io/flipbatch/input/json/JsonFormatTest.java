package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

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
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests how records are found in JSON files of many shapes. In the texts, the word LEVEL stands for the record in
 * {@link #LEVEL}.
 */
class JsonFormatTest extends Solving {
    /** One press solves this level. */
    private static final String LEVEL = """
            {"board": [[1, 1], [1, 0]]}""";

    private Ran solve(String text, String options) throws IOException {
        return solve("a.json", text.replace("LEVEL", LEVEL), "--puzzle lights-out " + options);
    }

    /** These cases are JSON files that are read without options, each with its results. */
    private static final List<Arguments> READABLE_FILES = List.of(
            argumentSet("a single object", "LEVEL", "line 1: 1"),
            argumentSet("JSON Lines with a blank line", """
                    LEVEL

                    LEVEL
                    """, "line 1: 1, line 3: 1"),
            argumentSet("an array on one line", "[LEVEL, LEVEL]", "line 1: 1, line 1: 1"),
            argumentSet("two arrays on several lines", """
                    [
                    LEVEL,

                    LEVEL
                    ]
                    [LEVEL]""", "line 2: 1, line 4: 1, line 6: 1"),
            argumentSet("records beside other members", """
                    {"v": [1, 2], "levels": [
                    LEVEL,
                    LEVEL
                    ], "by": {"a": [{}]}}""", "line 2: 1, line 3: 1"),
            argumentSet("settings that change nothing", """
                    {"grid": 5, "colors": 2, "levels": [LEVEL]}""", "line 1: 1"),
            argumentSet("a matching puzzle and a label", """
                    {"puzzle": "Lights Out", "type": "pack", "a": [LEVEL]}""", "line 1: 1"),
            argumentSet("a list of two boards as one board", """
                    {"board": ["01/11", "10/00"]}
                    LEVEL""", "line 1: rejected, line 2: 1"),
            argumentSet("indented objects", """
                    {
                    "board":
                    "11/10"
                    }
                    {
                    "board":
                    "11/11"
                    }""", "line 1: 1, line 5: 4"),
            argumentSet("a list of tags and a line break in a board", """
                    {"tags": [{"a": 1}], "board": "11\\n10"}""", "line 1: 1"),
            argumentSet(
                    "broken lines among good lines",
                    """
                    {"board": [[1, 1
                    LEVEL
                    LEVEL LEVEL
                    [1]
                    LEVEL""",
                    "line 1: rejected, line 2: 1, line 3: 1, line 3: 1, line 4: rejected, line 5: 1"),
            argumentSet(
                    "array items that are not objects",
                    "[LEVEL, null, 7, [LEVEL], LEVEL]",
                    "line 1: 1, line 1: rejected, line 1: rejected, line 1: rejected, line 1: 1"),
            argumentSet("escapes, null and NaN", """
                    {"Start": "11\\/10", "goal": null, "answer": NaN}
                    LEVEL""", "line 1: 1, line 2: 1"),
            argumentSet("a flat board with its size", """
                    {"board": [1, 1, 1, 0], "size": [2, 2]}""", "line 1: 1"),
            argumentSet("a repeated member", """
                    {"board": "1/1", "board": "0/0"}
                    LEVEL""", "line 1: rejected, line 2: 1"),
            argumentSet("an unused nested board", """
                    {"board": "11/10", "more": {"end": "11/11"}}
                    LEVEL
                    LEVEL""", "line 1: rejected, line 2: 1, line 3: 1"),
            argumentSet("a board stored as a number", """
                    {"puzzle": 2138, "start": 11, "target": "10"}
                    LEVEL""", "line 1: rejected, line 2: 1"),
            argumentSet(
                    "joined objects and a broken line",
                    """
                    LEVELLEVEL
                    LEVEL
                    LEVEL{"board"
                    LEVEL""",
                    "line 1: 1, line 1: 1, line 2: 1, line 3: rejected, line 4: 1"),
            argumentSet("a list name that is repeated", """
                    {"a": [LEVEL], "a": [LEVEL]}""", "line 1: 1, line 1: 1"),
            argumentSet("a date is not a board", """
                    {"a": [LEVEL], "by": {"on": "2010/10/01"}}""", "line 1: 1"),
            argumentSet("an unnamed board in a line's list", """
                    {"board": "11/10", "seen": ["01/10"]}
                    LEVEL""", "line 1: 1, line 2: 1"),
            argumentSet("three joined objects", "LEVELLEVELLEVEL", "line 1: 1, line 1: 1, line 1: 1"),
            argumentSet("braces inside a string", """
                    {"id": "}{", "board": "11/10"}
                    LEVEL""", "line 1: 1, line 2: 1"),
            argumentSet("comments and trailing commas in JSON Lines", """
                    // pack
                    LEVEL // easy
                    /* hard */
                    LEVEL,
                    {"board": "1/1",}""", "line 2: 1, line 4: 1, line 5: 1"),
            argumentSet("a comma after each line", "LEVEL,\nLEVEL,", "line 1: 1, line 2: 1"),
            argumentSet("comments and trailing commas in a document", """
                    /* a
                    pack */
                    [{"board": [[1, 1], // ]
                    [1, 0,],]},]""", "line 3: 1"),
            argumentSet("an id that is a list", """
                    {"id": ["a", "b"], "board": [[1, 1], [1, 0]]}""", "line 1: rejected"),
            argumentSet("an unrelated target in a list", """
                    {"board": "11/10", "links": [{"target": 2}]}""", "line 1: 1"),
            argumentSet("an unrelated start in a list", """
                    {"board": "11/10", "spans": [{"start": 2}]}""", "line 1: 1"),
            argumentSet("colours of a user interface in a record", """
                    {"board": "11/10", "ui": {"colors": ["red"]}}""", "line 1: 1"),
            argumentSet("a number of colours in a list", """
                    {"board": "11/10", "rules": [{"colors": 3}]}
                    LEVEL""", "line 1: rejected, line 2: 1"),
            argumentSet("a goal board in a list", """
                    {"board": "11/10", "a": [{"goal": [[1], [1]]}]}
                    LEVEL
                    LEVEL""", "line 1: rejected, line 2: 1, line 3: 1"),
            argumentSet("colours of a user interface outside the records", """
                    {"ui": {"colors": ["red"]}, "levels": [LEVEL]}""", "line 1: 1"),
            argumentSet("an empty array", "[]", ""),
            argumentSet("an empty list of levels", """
                    {"levels": []}""", ""));

    @ParameterizedTest
    @FieldSource("READABLE_FILES")
    void everyShapeGivesARowForEachRecordWithItsLine(String text, String expected) throws IOException {
        assertThat(results(solve(text, ""))).isEqualTo(expected);
    }

    /** These cases are JSON files that must fail, each with its options and a part of the expected message. */
    private static final List<Arguments> FAILING_FILES = List.of(
            argumentSet("an unclosed array", "[\nLEVEL,\nLEVEL", "", "broken on line 3, at column 28: it ends too"),
            argumentSet("a missing comma", "[\nLEVEL\nLEVEL]", "", "broken on line 3"),
            argumentSet("two lists of records", """
                    {"easy": [LEVEL], "hard": [LEVEL]}""", "", "more than one place: 'easy', 'hard'"),
            argumentSet("a second list in a nested object", """
                    {"a": [LEVEL], "bonus": {"a": [LEVEL]}}""", "", "more than one place: 'a', 'bonus.a'"),
            argumentSet("another record in a nested object", """
                    {"a": [LEVEL], "bonus": {"first": LEVEL}}""", "", "more than one place: 'a', 'bonus'"),
            argumentSet("a second list of bare boards", """
                    {"a": [LEVEL], "bonus": ["11/11"]}""", "", "more than one place: 'a', 'bonus'"),
            argumentSet("a board beside a list of records", """
                    {"grid": "11/11", "levels": [LEVEL]}""", "", "holds more records, in 'levels'"),
            argumentSet("a board beside an object of records", """
                    {"grid": "11/11", "levels": {"a": LEVEL}}""", "", "holds more records, in 'levels'"),
            argumentSet("an array item that holds more records", """
                    [LEVEL, {"grid": "11/11", "levels": [LEVEL]}]""", "", "holds more records, in 'levels'"),
            argumentSet("a board beside a list of bare boards", """
                    {"grid": "11/11", "levels": ["11/10"]}""", "", "holds more records, in 'levels'"),
            argumentSet("a board beside an object of bare boards", """
                    {"grid": "1/1", "all": {"a": "11/10"}}""", "", "holds more records, in 'all'"),
            argumentSet("a bare board in a nested object", """
                    {"a": [LEVEL], "bonus": {"b": "11/10"}}""", "", "more than one place: 'a', 'bonus'"),
            argumentSet("a document on each line", """
                    {"levels": [LEVEL]}
                    {"levels": [LEVEL]}""", "", "--records"),
            argumentSet("records stored under keys", """
                    {"a": LEVEL, "b": LEVEL}""", "", "--records PATH ('.'?)"),
            argumentSet("a misspelled path", """
                    {"levels": [LEVEL]}""", "--records level", "no array or object ('levels'?)"),
            argumentSet("colours outside the records", """
                    {"rules": {"colours": 3}, "a": [LEVEL]}""", "", "'rules.colours' is outside the records"),
            argumentSet("colours in a list outside the records", """
                    {"a": [LEVEL], "rules": [{"colours": 3}]}""", "--records a", "'rules.0.colours' is outside"),
            argumentSet("a goal beside nested records", """
                    {"a": {"goal": "lit", "b": [LEVEL]}}""", "--records a.b", "'a.goal' is outside the records"),
            argumentSet("a variant beside nested records", """
                    [{"type": "lights-out+lit", "b": [LEVEL]}]""", "--records b", "'0.type' is outside the records"),
            argumentSet("a state count after the records", """
                    {"levels": [LEVEL], "stateCount": 3}""", "", "'stateCount' is outside the records"),
            argumentSet("a goal before the records", """
                    {"goal": "11/11", "levels": [LEVEL]}""", "", "'goal' is outside the records"),
            argumentSet("an empty list beside nested records", """
                    {"data": {"levels": [LEVEL]}, "errors": []}""", "", "no array of objects"),
            argumentSet("an empty list beside bare boards", """
                    {"levels": ["11/10"], "tags": []}""", "", "no array of objects"),
            argumentSet("another puzzle outside the records", """
                    {"puzzle": "lights-out+wrap", "a": [LEVEL]}""", "", "'puzzle' is outside the records"),
            argumentSet("a pandas file stored by column", """
                    {"board": {"0": "11/10"}}""", "", "orient='records'"),
            argumentSet("no start column", """
                    {"cells": "11/10"}
                    {"cells": "11/10"}""", "", "--column start=NAME ('cells'?)"),
            argumentSet(
                    "a named target column that no record has",
                    "LEVEL\nLEVEL",
                    "--column target=end",
                    "no column 'end' for the target"),
            argumentSet(
                    "a kept column that no record has", "LEVEL\nLEVEL", "--keep level", "no column 'level' to keep"));

    @ParameterizedTest
    @FieldSource("FAILING_FILES")
    void aFaultOfTheDocumentFailsTheFile(String text, String options, String cause) throws IOException {
        assertFails(solve(text, options), cause);
    }

    /** These cases are JSON files, each with its {@code --records} option and its results. */
    private static final List<Arguments> FILES_WITH_RECORDS_PATHS = List.of(
            argumentSet("a list beside a board", """
                    {"grid": "11/11", "levels": [LEVEL, LEVEL]}""", "--records levels", "line 1: 1, line 1: 1"),
            argumentSet("a nested list", """
                    {"a": [LEVEL, LEVEL], "bonus": {"a": [
                    LEVEL]}}""", "--records bonus.a", "line 2: 1"),
            argumentSet("a sibling with its own colours", """
                    {"a": {"b": [LEVEL]}, "c": {"colors": 3, "b": [LEVEL]}}""", "--records .a.b", "line 1: 1"),
            argumentSet("a document on each line", """
                    {"levels": [LEVEL]}
                    {"levels": [LEVEL, LEVEL]}""", "--records levels", "line 1: 1, line 2: 1, line 2: 1"),
            argumentSet("a path through a list", """
                    {"worlds": [{"a": [LEVEL]}, {"a": [LEVEL]}]}""", "--records worlds.a", "line 1: 1, line 1: 1"),
            argumentSet(
                    "bare boards in an array",
                    """
                    ["11/10", [[1, 1], [1, 1]], ["11", "10"], LEVEL, 7, []]""",
                    "--records .",
                    "line 1: 1, line 1: 4, line 1: 1, line 1: 1, line 1: rejected, line 1: rejected"),
            argumentSet("bare boards under keys", """
                    {"start": "11/10",
                    "grid": LEVEL,
                    "v": null}""", "--records .", "line 1: 1, line 2: 1, line 3: rejected"),
            argumentSet("lines that hold further boards", """
                    {"board": "11/11", "steps": [LEVEL]}
                    LEVEL""", "--records .", "line 1: 4, line 2: 1"),
            argumentSet("an empty object", """
                    {"levels": {}}""", "--records levels", ""));

    @ParameterizedTest
    @FieldSource("FILES_WITH_RECORDS_PATHS")
    void theUserSaysWhereTheRecordsAre(String text, String options, String expected) throws IOException {
        assertThat(results(solve(text, options))).isEqualTo(expected);
    }

    @Test
    void joinedObjectsMayFillSeveralBlocks() throws IOException {
        String line = "{\"puzzle\": \"rgb\", \"start\": \"RGGB\"}".repeat(3) + "\n";
        Solved solved = Solved.of(
                "stdin",
                line.repeat(1200).getBytes(UTF_8),
                ReadOptions.DEFAULTS,
                new BlockLimits(500, 7, 2, 10_000),
                2);
        assertThat(solved.answersByLine())
                .isEqualTo(IntStream.range(3, 3603)
                        .mapToObj(i -> "line " + i / 3 + ": 3")
                        .collect(joining(", ")));
    }

    @Test
    void theKeysOfAnObjectBecomeIds() throws IOException {
        String pack =
                "{\"é\\\"\": LEVEL, \"b\": \"11/11\", \"c\": {\"id\": 7, \"name\": \"Sea\", \"board\": \"11/10\"}}";
        assertThat(rows(solve(pack, "--records . --keep input_id")))
                .extracting(row -> row.get("id") + row.get("input_id"))
                .containsExactly("é\"", "b", "c7");
    }

    @Test
    void aLineMayBeABareBoard() throws IOException {
        Ran ran = solve("a.jsonl", "[[1, 1], [1, 0]]\n\"11/11\"\n", "--puzzle lights-out --records .");
        assertThat(results(ran)).isEqualTo("line 1: 1, line 2: 4");
    }

    @Test
    void aKeptValueLosesItsCommentsAndNothingElse() throws IOException {
        Ran ran = solve("[{\"board\": \"11/10\", \"a\": [1.50, // b\n\"é//\",]}]", "--keep a --results-format jsonl");
        assertThat(ran.out()).endsWith("\"a\":[1.50,\"é//\"]}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s\nLEVEL", "[%s,\nLEVEL]"})
    void anUnusedNumberMayBeLong(String shape) throws IOException {
        String record = "{\"board\": \"11/10\", \"seed\": " + "7".repeat(1100) + "}";
        assertThat(results(solve(shape.formatted(record), ""))).isEqualTo("line 1: 1, line 2: 1");
    }

    @Test
    void recordsAreCopiedCorrectlyAroundMultiByteCharacters() throws IOException {
        List<String> ids =
                IntStream.range(0, 600).mapToObj(i -> "전😀".repeat(i % 50) + i).toList();
        String pack = ids.stream().map(id -> "\"%s\": \"11/10\"".formatted(id)).collect(joining(",", "{", "}"));
        String list = ids.stream()
                .map("{\"id\": \"%s\", \"board\": \"11/10\"}"::formatted)
                .collect(joining(",", "[", "]"));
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
        Ran ran = solve("{\"board\": [[1, 1], [1, 10]]}\n{\"board\": [1 1]}\n{\"a\": " + deep + "}\nLEVEL", "");

        assertThat(ran.err())
                .contains("a.json:1: start has '10' at row 2, column 2")
                .contains("a.json:2: the JSON is broken at column 14: unexpected character ('1' (code 49))")
                .containsPattern("a.json:3: .* nested deeper than the limit of 64 levels");
    }

    @Test
    void aFieldIsUsedEvenIfItFirstAppearsInTheLastRecord() throws IOException {
        String first = "{\"state\": LEVEL}\n".repeat(3000);
        Ran ran = solve(
                first + "{\"state\": LEVEL, \"end\": \"11/10\", \"answer\": 7}",
                "--column start=state.board --column target=end");

        assertThat(ran.out()).endsWith("3001,,lights-out,2x2,solved,0,7,wrong\n");
        assertThat(ran.err())
                .contains(
                        "read start = 'state.board', target = 'end', expected = 'answer'.",
                        "1 answer checked, 1 wrong.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SHORT\nLONG\nSHORT", "[SHORT,\nLONG,\nSHORT]"})
    void aRecordThatIsTooLongIsRejectedAlone(String shape) throws IOException {
        String text = shape.replace("SHORT", "{\"puzzle\": \"rgb\", \"start\": \"RGGB\"}")
                .replace("LONG", "{\"note\": \"" + "x".repeat(30_000) + "\"}");

        Solved solved =
                Solved.of("stdin", text.getBytes(UTF_8), ReadOptions.DEFAULTS, new BlockLimits(100, 2, 2, 10_000), 2);

        assertThat(solved.answersByLine()).isEqualTo("line 1: 3, line 2: rejected, line 3: 3");
    }
}
