package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Solved;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.registry.Puzzles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;

/** Tests that random puzzles get the same answers in every file format, board encoding and block size. */
class AnyEncodingTest {
    private static final List<String> PUZZLES =
            List.of("bulbs", "rgb", "othello", "lights-out", "lights-out+mod3", "lights-out+wrap+lit");

    /** Holds a record whose boards are written as JSON values. */
    private record WrittenRecord(String puzzle, String size, String start, String target) {
        String json() {
            return "{\"Target\": %s, \"size\": \"%s\",\n\"puzzle\": \"%s\", \"start\": %s}"
                    .formatted(target, size, puzzle, start);
        }

        /** Returns the fields of a CSV row, with lists written as Python prints them. */
        List<String> fields() {
            return Stream.of(puzzle, size, start, target)
                    .map(value -> value.replaceAll("^\"|\"$|^null$", "")
                            .replace('"', '\'')
                            .replace("true", "True"))
                    .toList();
        }
    }

    @Test
    void everyFormatGivesTheSameAnswers() throws Exception {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            List<WrittenRecord> records = new ArrayList<>();
            List<String> answers = new ArrayList<>();
            for (int i = random.nextInt(40); i >= 0; i--) {
                Puzzle puzzle = Puzzles.named(PUZZLES.get(random.nextInt(PUZZLES.size())));
                Size size = puzzle.isGrid()
                        ? new Size.Grid(1 + random.nextInt(5), 2 + random.nextInt(4))
                        : new Size.Row(3 + random.nextInt(70));
                Board start = Board.random(size, puzzle.symbols(), random);
                boolean hasTarget = puzzle.targetRule() == Puzzle.Target.REQUIRED
                        || (puzzle.targetRule() == Puzzle.Target.OPTIONAL && random.nextBoolean());
                Board target = hasTarget ? Board.random(size, puzzle.symbols(), random) : null;
                records.add(new WrittenRecord(
                        puzzle.name(),
                        size.toString(),
                        randomEncoding(start, random),
                        hasTarget ? randomEncoding(target, random) : "null"));
                answers.add(String.valueOf(
                        puzzle.of(start, target).solve(10_000).answer().orElseThrow()));
            }
            BlockLimits limits =
                    new BlockLimits(1 + random.nextInt(900), 1 + random.nextInt(9), 1 + random.nextInt(9), 1 << 20);
            for (String text : files(records)) {
                Solved solved = Solved.of("stdin", text.getBytes(UTF_8), ReadOptions.DEFAULTS, limits, 1 + seed % 2);
                assertThat(solved.rows())
                        .as(text)
                        .extracting(row -> row.get("answer"))
                        .isEqualTo(answers);
            }
        }
    }

    /** Returns a board as a JSON value, in a randomly chosen form such as a string, a flat list or a nested list. */
    private static String randomEncoding(Board board, Random random) {
        Size size = board.size();
        boolean isGrid = size instanceof Size.Grid;
        boolean inDigits = board.symbols().startsWith("0") || (isGrid && random.nextBoolean());
        IntFunction<String> symbol =
                cell -> inDigits ? "" + board.state(cell) : "" + board.symbols().charAt(board.state(cell));
        int cellStyle = inDigits ? random.nextInt(board.symbols().length() == 2 ? 4 : 3) : 0;
        IntFunction<String> item = cell -> switch (cellStyle) {
            case 0 -> '"' + symbol.apply(cell) + '"';
            case 1 -> symbol.apply(cell);
            case 2 -> symbol.apply(cell) + ".0";
            default -> String.valueOf(board.state(cell) == 1);
        };
        return switch (random.nextInt(5)) {
            case 0 -> "[" + join(size, item, ", ", ", ") + "]";
            case 1 -> "[[" + join(size, item, ",", "], [") + "]]";
            case 2 -> "[\"" + join(size, symbol, "", "\", \"") + "\"]";
            case 3 -> '"' + join(size, symbol, ",", ",") + '"';
            default -> '"' + join(size, symbol, "", "/") + '"';
        };
    }

    private static String join(Size size, IntFunction<String> cell, String betweenCells, String betweenRows) {
        return IntStream.range(0, size.rows())
                .mapToObj(row -> IntStream.range(row * size.columns(), (row + 1) * size.columns())
                        .mapToObj(cell)
                        .collect(joining(betweenCells)))
                .collect(joining(betweenRows));
    }

    /** Returns the same records as JSON Lines, as two kinds of JSON document, and as two kinds of CSV. */
    private static List<String> files(List<WrittenRecord> records) {
        List<String> objects = records.stream().map(WrittenRecord::json).toList();
        List<String> files = new ArrayList<>();
        files.add(objects.stream().map(object -> object.replace("\n", " ")).collect(joining("\r\n")));
        files.add("[" + String.join(",", objects) + "]");
        files.add("{\"pack\": \"a\",\n\"levels\": [\n" + String.join(",\n", objects) + "]}");
        for (char separator : new char[] {',', '|'}) {
            CSVFormat csv = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
            files.add(Stream.concat(
                            Stream.of(List.of("puzzle", "size", "start", "target")),
                            records.stream().map(WrittenRecord::fields))
                    .map(fields -> csv.format(fields.toArray()))
                    .collect(joining("\n")));
        }
        return files;
    }
}
