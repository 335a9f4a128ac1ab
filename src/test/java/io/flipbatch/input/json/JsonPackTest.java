package io.flipbatch.input.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests which parts of a JSON file are records, and that no rule outside the records is silently ignored. */
class JsonPackTest extends Solving {
    private static final String LIGHTS_OUT = "--puzzle lights-out";

    /** One press solves this level. */
    private static final String LEVEL = "{\"board\": \"11/10\"}";

    private static String packWith(String setting) {
        return "{" + setting + ", \"levels\": [" + LEVEL + "]}";
    }

    private static List<String> answerColumn(Ran ran) throws IOException {
        assertThat(ran.exit()).as(ran.err()).isLessThan(2);
        return rows(ran).stream().map(row -> row.get("answer")).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"wiring\": [[0, 1, 2, 3]]",
                "\"buttons\": \"(0,1) (2,3)\"",
                "\"edges\": [{\"from\": 0, \"to\": 1}]",
                "\"graph\": {\"edges\": {\"0\": [1]}}",
                "\"settings\": {\"colours\": 3, \"start\": \"00/00\"}",
                "\"settings\": {\"examples\": [{\"board\": \"00/00\"}], \"target\": \"11/11\"}"
            })
    void aRuleOutsideTheRecordsFailsTheFile(String setting) throws IOException {
        assertFails(solve("pack.json", packWith(setting), LIGHTS_OUT + " --records levels"), "outside the records");
        assertFails(solve("pack.json", packWith(setting), LIGHTS_OUT), "outside the records");
    }

    @Test
    void aRuleUnderTheUsersOwnNameFailsTheFileToo() throws IOException {
        String pack = """
                {"end": "11/11", "levels": [{"board": "11/10"}, {"board": "11/10", "end": "00/00"}]}""";

        assertFails(solve("pack.json", pack, LIGHTS_OUT + " --column target=end"), "'end' is outside the records");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"switches\": 4",
                "\"k\": 3",
                "\"bonus\": [{\"board\": \"12/10\", \"colours\": 3}]",
                "\"hard\": {\"colours\": 3, \"levels\": [{\"board\": \"12/10\"}]}"
            })
    void aValueThatDoesNotAffectTheseRecordsIsIgnored(String setting) throws IOException {
        assertThat(answerColumn(solve("pack.json", packWith(setting), LIGHTS_OUT + " --records levels")))
                .containsExactly("1");
    }

    @Test
    void aWindowOutsideTheRecordsMustEqualTheWindowInTheOptions() throws IOException {
        String pack = """
                {"k": 4, "levels": [{"start": "1111"}]}""";

        assertFails(solve("pack.json", pack, "--puzzle window"), "--value window=");
        assertFails(solve("pack.json", pack, "--puzzle window --value window=2"), "'k' is outside the records");
        assertThat(answerColumn(solve("pack.json", pack, "--puzzle window --value window=4")))
                .containsExactly("1");
    }

    @Test
    void aWiringInAListInsideARecordRejectsThatRecord() throws IOException {
        String lines = """
                {"board": "11/10", "rules": [{"wiring": [[0, 1, 2, 3]]}]}
                {"board": "11/10"}
                """;

        assertThat(answerColumn(solve("a.jsonl", lines, LIGHTS_OUT))).containsExactly("", "1");
    }

    @Test
    void aJsonLinesFileMayHaveOnlyOneLine() throws IOException {
        String line = """
                {"puzzle": "bulbs", "size": 3, "start": 101, "target": 110}""";

        assertThat(answerColumn(solve("a.jsonl", line, ""))).containsExactly("1");
    }

    @Test
    void aJsonLinesFileMayStartWithAVeryLongRecord() throws IOException {
        String longRecord = "{\"note\": \"" + "x".repeat(2 << 20) + "\", \"board\": \"11/11\"}";

        assertThat(answerColumn(solve("a.jsonl", longRecord + "\n{broken\n" + LEVEL, LIGHTS_OUT)))
                .containsExactly("4", "", "1");
    }

    @Test
    void indentedObjectsAndArraysAreReadFromAJsonLinesFileToo() throws IOException {
        String indented = "{\n  \"board\": \"11/10\"\n}\n";

        assertThat(answerColumn(solve("a.jsonl", indented.repeat(2), LIGHTS_OUT)))
                .containsExactly("1", "1");
        assertThat(answerColumn(solve("a.jsonl", "[" + LEVEL + "]", LIGHTS_OUT)))
                .containsExactly("1");
    }

    @Test
    void anObjectNamedProblemOrAnswerOnlyGroupsOtherFields() throws IOException {
        String lines = """
                {"problem": {"grid": "11/10"}, "answer": {"moves": "r1c1"}}
                {"problem": {"grid": "11/10", "type": "lights-out+wrap"}}
                """;

        assertThat(answerColumn(solve("a.jsonl", lines, LIGHTS_OUT + " --column start=problem.grid")))
                .containsExactly("1", "");
    }
}
