package io.flipbatch.input.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import io.flipbatch.input.BlockReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that a record gets the same result at any position in its input, whether that is a file or a pipe. */
class AnyPositionTest extends Solving {
    private static final List<String> BAD_BOARDS =
            List.of("010/122/010", ".#./###/.#.", "010/1x1/010", "259", "hello", "010;111", "01/1", "[0, 1, 8]", "");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aRecordGetsTheSameResultAtAnyPositionFromAFileOrAPipe(int seed) throws IOException {
        Random random = new Random(seed);
        List<String> good = new ArrayList<>();
        for (int id = 0; id < BlockReader.FIRST_RECORDS + 100; id++) {
            good.add(
                    random.nextBoolean()
                            ? json("g" + id, "lights-out", bits(random, 3) + "/" + bits(random, 3), "")
                            : json("g" + id, "bulbs", bits(random, 20), bits(random, 20)));
        }
        List<String> bad = BAD_BOARDS.stream()
                .map(board -> json("bad " + board, "lights-out", board, ""))
                .toList();
        List<String> badFirst = Stream.concat(bad.stream(), good.stream()).toList();
        List<String> badLast = Stream.concat(good.stream(), bad.stream()).toList();
        List<String> shuffled = new ArrayList<>(badFirst);
        Collections.shuffle(shuffled, random);

        Map<String, String> expected = resultsById(solve("a.jsonl", String.join("", badLast), ""));

        assertThat(expected)
                .hasSize(badLast.size())
                .allSatisfy(
                        (id, result) -> assertThat(result.contains("rejected")).isEqualTo(id.startsWith("bad")));
        for (List<String> order : List.of(badFirst, shuffled)) {
            String text = String.join("", order);
            assertThat(resultsById(solve("a.jsonl", text, ""))).isEqualTo(expected);
            assertThat(resultsById(pipe(text))).isEqualTo(expected);
        }
    }

    @Test
    void linesThatWaitInAPipeAreCheckedForUnknownSymbols() {
        Ran ran = pipe(json("a", "lights-out", ".#./###/.#.", "") + json("b", "lights-out", "###/###/###", ""));

        assertFails(ran, "--symbols");
        assertThat(ran.out()).doesNotContain("solved");
    }

    @Test
    void unknownSymbolsFailAnInputEvenIfTheyStartLate() throws IOException {
        String text = json("a", "lights-out", "###/###/###", "").repeat(BlockReader.FIRST_RECORDS)
                + json("b", "lights-out", ".#./###/.#.", "").repeat(BlockReader.FIRST_RECORDS / 2);

        assertFails(solve("a.jsonl", text, ""), "--symbols");
        assertFails(pipe(text), "--symbols");
    }

    @Test
    void aBadBoardAmongHugeBoardsIsRejectedAloneEvenAtTheStart() throws IOException {
        String board = ("0".repeat(300) + "/").repeat(300) + "\n";
        String table = "board\n" + board.replaceFirst("00", "22") + board.repeat(4);

        assertThat(results(solve("a.csv", table, "--puzzle lights-out")))
                .isEqualTo("line 2: rejected, line 3: 0, line 4: 0, line 5: 0, line 6: 0");
    }

    private static String bits(Random random, int length) {
        return random.ints(length, 0, 2).mapToObj(Integer::toString).collect(joining());
    }

    private static String json(String id, String puzzle, String start, String target) {
        return "{\"id\": \"%s\", \"puzzle\": \"%s\", \"start\": \"%s\", \"target\": \"%s\"}\n"
                .formatted(id, puzzle, start, target);
    }

    private static Ran pipe(String text) {
        return Ran.piped(text, "solve", "-", "-o", "-", "--format", "json");
    }

    private static Map<String, String> resultsById(Ran ran) throws IOException {
        assertThat(ran.exit()).as(ran.err()).isEqualTo(1);
        Map<String, String> results = new TreeMap<>();
        for (CSVRecord row : rows(ran)) {
            results.put(row.get("id"), row.get("status") + " " + row.get("answer"));
        }
        return results;
    }
}
