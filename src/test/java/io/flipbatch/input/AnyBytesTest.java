package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Solved;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages valid files at random. Reading must end, throw nothing unexpected, and account for every record. */
class AnyBytesTest {
    private static final List<String> PUZZLES = List.of("", "2138", "30023", "14939", "14927", "13413");
    private static final String LEVEL =
            "{\"id\": 1.5, \"puzzle\": \"lights-out\", \"board\": [[0, true], [1, 1]], \"try\": [[1, 1], \"r1c1\"]}";

    private static final int ROUNDS = 600;

    /** For {@link #isRead}, this choice picks the first puzzle and limits that are large enough for every sample. */
    private static final int ROOMY_LIMITS = 198;

    /**
     * A valid file to mutate.
     *
     * @param format null to have the format recognised
     * @param puzzles the values of {@code --puzzle} with which the file is read
     * @param leastRead how many of the mutated files must be read, and not refused as a whole. A refused file tests
     *     little, so each minimum is about three quarters of the number that are read now
     */
    private record Sample(@Nullable InputFormat format, List<String> puzzles, int leastRead, String text) {}

    private static List<Sample> samples() {
        return List.of(
                new Sample(
                        InputFormat.TABLE,
                        PUZZLES,
                        355,
                        "title\nid,puzzle,size,start,target,expected\na,bulbs,3,000,010,3.0\n"
                                + "\"b\"\"\",lights-out,2x2,\"O#\n##\",,-1\nc,rgb,,RGGB\n"),
                new Sample(
                        null,
                        PUZZLES,
                        315,
                        "# note\nbulbs 000 010\nlights-out O#/## 11|00\nRGB\n14939 [['0', 1], [1. 1]]\n"),
                // Almost any damage to a judge's input fails the whole file, so these minimums are low.
                new Sample(InputFormat.JUDGE, List.of("2138"), 15, "3\n000\n010\n2\n11\n11\n"),
                new Sample(InputFormat.JUDGE, List.of("13413"), 20, "2\n2\nWB\nBW\n4\nWWBB\nBWBW\n"),
                new Sample(
                        null,
                        PUZZLES,
                        245,
                        LEVEL + "\n{\"start\": \"R\\u0047B\", \"a\": {\"b\": null}, \"type\": 30023}\n" + LEVEL),
                new Sample(
                        InputFormat.JSON, PUZZLES, 70, "{\"v\": [1], \"levels\": [\n" + LEVEL + ",\n" + LEVEL + "]}"),
                new Sample(
                        InputFormat.GRIDS,
                        List.of("lights-out", "14939", "14927"),
                        395,
                        "# a pack\n# O\nO O\n\n[[1 1]\n [1 0]]\n\n101\n"),
                new Sample(
                        InputFormat.ALIGNED,
                        PUZZLES,
                        285,
                        "id  puzzle  start  target\na   bulbs   000    010\n    rgb     RGGB\n"));
    }

    private static final String SPECIAL_CHARACTERS = "\"\"\n\r,;\t /|'=019#OWBx.-E[]{}:\\\0\u00FF\u00EF";

    @ParameterizedTest
    @MethodSource("samples")
    void mutatedFilesAreReadOrRefused(Sample sample) throws IOException {
        assertThat(isRead(sample, ROOMY_LIMITS, sample.text()))
                .as("the sample itself")
                .isTrue();

        Random random = new Random(1);
        int read = 0;
        for (int round = 0; round < ROUNDS; round++) {
            read += isRead(sample, random.nextInt(7000), mutated(sample.text(), random)) ? 1 : 0;
        }
        assertThat(read).isGreaterThanOrEqualTo(sample.leastRead());
    }

    private static String mutated(String original, Random random) {
        StringBuilder text = new StringBuilder(original);
        for (int change = random.nextInt(1 + random.nextInt(8)); change >= 0 && !text.isEmpty(); change--) {
            int at = random.nextInt(text.length());
            String inserted = String.valueOf(SPECIAL_CHARACTERS.charAt(random.nextInt(SPECIAL_CHARACTERS.length())));
            text.replace(at, at + random.nextInt(3), inserted.repeat(random.nextInt(3)));
        }
        return text.toString();
    }

    /** Reads the text with the puzzle and limits that {@code choice} picks. Returns false if it is refused. */
    private static boolean isRead(Sample sample, int choice, String text) throws IOException {
        byte[] bytes = text.getBytes(ISO_8859_1);
        String puzzle = sample.puzzles().get(choice % sample.puzzles().size());
        ReadOptions options = new ReadOptions(
                Solved.options(puzzle).choice(),
                null,
                sample.format(),
                null,
                text.contains("try") ? Map.of(Role.ATTEMPT, "try") : Map.of(),
                Map.of(),
                UTF_8,
                BoardEncoding.USUAL,
                new MoveStyle(null, 0),
                true);
        Solved solved;
        try {
            solved = Solved.of(
                    "stdin", bytes, options, new BlockLimits(1 + choice % 97, 1 + choice % 5, 3, 64 + choice % 200), 1);
        } catch (BadInput refused) {
            return false;
        }
        List<CSVRecord> rows = solved.rows();
        assertThat(rows).hasSize((int) solved.tally().counts().records());
        assertThat(rows.stream().filter(row -> row.get("status").equals("rejected")))
                .hasSize((int) solved.tally().counts().rejected());
        assertThat(rows.stream().map(row -> Long.valueOf(row.get("line"))).toList())
                .isSorted();
        return true;
    }
}
