package io.flipbatch.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.attempt.Notation;
import io.flipbatch.puzzle.attempt.WrittenMoves;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/**
 * Writes generated levels as CSV, TSV or JSON Lines, in a form that the {@code solve} command reads. The column {@code
 * expected} holds the fewest moves that solve the level, and is empty if that number is not proven. Values are written
 * without escaping, because none contains a quote, a backslash or a line break.
 *
 * @param withMoves whether each level is written with a shortest sequence of moves
 * @param style how moves are written, including whether they count from 0 or from 1
 */
public record LevelWriter(Writer out, Form form, boolean withMoves, MoveStyle style) {
    /** The output formats. JSON Lines writes a grid as nested lists of numbers, and a one-row board as a string. */
    public enum Form {
        CSV,
        TSV,
        JSON_LINES
    }

    public LevelWriter(OutputStream bytes, Form form, boolean withMoves, MoveStyle style) {
        this(new OutputStreamWriter(new BufferedOutputStream(bytes, 1 << 16), UTF_8), form, withMoves, style);
    }

    /** Writes the header if the format has one, and returns the names of the fields that these puzzles need. */
    List<String> begin(List<Puzzle> puzzles) throws IOException {
        List<String> fields = new ArrayList<>(List.of("id", "puzzle", "size", "start", "target"));
        puzzles.stream()
                .flatMap(puzzle -> puzzle.declaredMoveRoles().stream().limit(1))
                .map(Role::toString)
                .distinct()
                .forEach(fields::add);
        fields.addAll(withMoves ? List.of("expected", "moves") : List.of("expected"));
        if (form != Form.JSON_LINES) {
            line(fields, name -> name);
        }
        return fields;
    }

    void write(List<String> fields, String id, Level level) throws IOException {
        Puzzle puzzle = level.instance().puzzle();
        Setup setup = level.setup();
        OptionalInt answer = level.outcome().answer();
        line(fields, field -> switch (field) {
            case "id" -> text(id);
            case "puzzle" -> text(puzzle.name());
            case "size" -> text(setup.size().toString());
            case "start" -> board(puzzle, setup.size(), setup.start());
            case "target" -> setup.target().isEmpty() ? none() : board(puzzle, setup.size(), setup.target());
            case "window" -> setup.declaredMoves() instanceof DeclaredMoves.Width width ? width.toString() : none();
            case "wiring" ->
                setup.declaredMoves() instanceof DeclaredMoves.Listed list
                        ? wiring(list.countedFrom(wiringOrigin()))
                        : none();
            case "expected" -> answer.isPresent() ? Integer.toString(answer.getAsInt()) : none();
            default -> level.outcome() instanceof Outcome.Solved solved ? moves(level.instance(), solved) : none();
        });
    }

    /**
     * Returns the output field that says which cells each switch toggles, such as {@code [[0,1],[1,2]]} in JSON. A
     * level without switches gets {@code []} in every format.
     */
    private String wiring(DeclaredMoves.Listed list) {
        return form == Form.JSON_LINES || list.switches() == 0
                ? list.written(",").map(lamps -> "[" + lamps + "]").collect(joining(",", "[", "]"))
                : list.toString();
    }

    void end() throws IOException {
        out.flush();
    }

    private void line(List<String> fields, UnaryOperator<String> values) throws IOException {
        StringJoiner line = form == Form.JSON_LINES
                ? new StringJoiner(",", "{", "}\n")
                : new StringJoiner(form == Form.TSV ? "\t" : ",", "", "\n");
        for (String field : fields) {
            line.add((form == Form.JSON_LINES ? text(field) + ":" : "") + values.apply(field));
        }
        out.write(line.toString());
    }

    private String text(String text) {
        return form == Form.JSON_LINES ? '"' + text + '"' : text;
    }

    /** Returns what to write for a missing value. */
    private String none() {
        return form == Form.JSON_LINES ? "null" : "";
    }

    /**
     * Returns a board as text for the output. A grid looks like {@code #O/O#} in CSV or TSV, and like {@code
     * [[0,1],[1,0]]} in JSON.
     */
    private String board(Puzzle puzzle, Size size, String cells) {
        if (size instanceof Size.Row) {
            return text(cells);
        }
        boolean json = form == Form.JSON_LINES;
        String betweenRows = json ? "],[" : "/";
        StringBuilder rows = new StringBuilder();
        for (int from = 0; from < cells.length(); from += size.columns()) {
            rows.append(from == 0 ? "" : betweenRows);
            if (json) {
                for (int cell = from; cell < from + size.columns(); cell++) {
                    rows.append(cell == from ? "" : ",").append(puzzle.symbols().indexOf(cells.charAt(cell)));
                }
            } else {
                rows.append(cells, from, from + size.columns());
            }
        }
        return json ? "[[" + rows + "]]" : rows.toString();
    }

    /** Returns the number that the first lamp has in the {@code wiring} column. It is 0 unless the user chose 1. */
    private int wiringOrigin() {
        return requireNonNullElse(style.origin(), 0);
    }

    /** Returns the text for the {@code moves} column. First replays the moves, to check that they reach the goal. */
    private String moves(Instance instance, Outcome.Solved solved) {
        instance.replay(solved);
        boolean hasWiring = instance.puzzle().declaredMoves() instanceof DeclaredMoves.Listed;
        WrittenMoves moves = (hasWiring ? new MoveStyle(null, wiringOrigin()) : style).write(instance, solved);
        if (form == Form.JSON_LINES) {
            return moves.jsonItems().collect(joining(",", "[", "]"));
        }
        boolean hasCommas = form == Form.CSV && moves.notation() == Notation.PAIRS && moves.count() > 0;
        return hasCommas ? '"' + moves.toString() + '"' : moves.toString();
    }
}
