package io.flipbatch.cli.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.Refusal;
import io.flipbatch.input.Columns;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.Extractor;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.attempt.Notation;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.Packing;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that say how to read a data set, which {@code solve} and {@code audit} share. The options {@code
 * --puzzle} and {@code --size} are not here, because each command describes them differently.
 */
public final class ReadingOptions {
    public static final String SIZE =
            "The size of every grid. It is needed for grids without row separators, and with --cells.";

    @Option(
            names = "--format",
            paramLabel = "F",
            description =
                    "table, aligned, json, lines, grids or judge. Default: chosen from each file's name and content.")
    @Nullable
    InputFormat format;

    @Option(
            names = "--records",
            paramLabel = "PATH",
            description = "Where a JSON document's records are, as in bonus.levels. '.' is the whole document.")
    @Nullable
    String records;

    @Option(
            names = "--column",
            paramLabel = "ROLE=HEADER",
            description = "Say which column holds the id, puzzle, start, target, size, colours, expected, attempt,"
                    + " window, wiring, edges or matrix, as in start=board. 'target=' says that there is no target"
                    + " column, and size=ROWS,COLUMNS names two columns. Repeatable.")
    Map<Role, String> columns = new LinkedHashMap<>();

    @Option(
            names = "--value",
            paramLabel = "ROLE=TEXT",
            description = "Give a value to every record that lacks it, as in window=3. Repeatable.")
    Map<Role, String> values = new LinkedHashMap<>();

    @Option(
            names = "--encoding",
            paramLabel = "CHARSET",
            description = "The encoding of files without a byte order mark. Default: UTF-8.")
    Charset encoding = UTF_8;

    @Option(
            names = "--symbols",
            paramLabel = "CHARS",
            description = "The symbols of the cells in order, starting with the symbol for off, as in '.#'.")
    String symbols = "";

    @Option(names = "--hole", paramLabel = "CHAR", description = "The symbol of a place in a grid that has no cell.")
    String hole = "";

    @Option(
            names = "--cells",
            paramLabel = "WORD",
            description = "How boards are stored: symbols, mask, row-masks, hex or lit. Default: symbols.")
    Packing.Cells cells = Packing.Cells.SYMBOLS;

    @Option(
            names = "--bit-order",
            paramLabel = "low|high",
            description = "Which bit of a mask is the first cell. Default: low.")
    Packing.BitOrder bitOrder = Packing.BitOrder.LOW;

    @Option(
            names = "--origin",
            paramLabel = "0|1",
            description = "Whether numbers start at 0 or at 1 in moves, wirings and lists of lit cells.")
    @Nullable
    Integer origin;

    @Option(
            names = "--notation",
            paramLabel = "N",
            description = "What the numbers of moves on a grid mean: pairs, indexes, or a grid of presses.")
    @Nullable
    Notation notation;

    @Option(
            names = "--extract",
            paramLabel = "WHERE",
            description = "Where a longer reply has its moves: boxed, fence, tag:NAME, regex:PATTERN, last-line or all."
                    + " Repeatable; the first that matches counts.")
    List<Extractor> extractors = new ArrayList<>();

    /**
     * Returns the options in the form that the readers use, or refuses a combination of options that makes no sense.
     */
    public ReadOptions toReadOptions(@Nullable PuzzleChoice choice, Size.@Nullable Grid size) throws Refusal {
        if (format == InputFormat.JUDGE && choice == null) {
            throw new Refusal("--format judge needs --puzzle");
        }
        if ("".equals(columns.get(Role.START))) {
            throw new Refusal("--column start= needs a header: a table cannot do without its start column");
        }
        long switchLists = Stream.of(Role.WIRING, Role.EDGES, Role.MATRIX)
                .filter(values::containsKey)
                .count();
        if (values.containsValue("") || switchLists > 1) {
            throw new Refusal("--value needs a text for its role, and takes only one of wiring, edges and matrix");
        }
        if ("".equals(records)) {
            throw new Refusal("--records needs a path, or . for the whole document");
        }
        if (origin != null && origin != 0 && origin != 1) {
            throw new Refusal("--origin is 0 or 1");
        }
        if (origin == null && (notation == Notation.PAIRS || notation == Notation.INDEXES)) {
            throw new Refusal("pairs and indexes need --origin, to say whether they start at 0 or 1");
        }
        List<String> named =
                columns.values().stream().filter(header -> !header.isEmpty()).toList();
        if (named.stream().map(Columns::comparisonKey).distinct().count() < named.size()) {
            throw new Refusal("--column gives one header to two roles");
        }
        try {
            BoardEncoding boardEncoding = boardEncoding();
            return new ReadOptions(
                    choice,
                    size,
                    format,
                    records,
                    columns,
                    values,
                    encoding,
                    boardEncoding,
                    new MoveStyle(notation, origin, extractors, boardEncoding.packing()),
                    /* enforcesGivenSize= */ true);
        } catch (IllegalArgumentException unclear) {
            throw new Refusal(String.valueOf(unclear.getMessage()));
        }
    }

    private BoardEncoding boardEncoding() throws Refusal {
        if (cells == Packing.Cells.LIT && origin == null) {
            throw new Refusal("--cells lit needs --origin, to say whether cells start at 0 or 1");
        }
        if (bitOrder == Packing.BitOrder.HIGH && cells != Packing.Cells.MASK && cells != Packing.Cells.ROW_MASKS) {
            throw new Refusal("--bit-order is for --cells mask and row-masks");
        }
        if (hole.equals(" ") && format != InputFormat.GRIDS) {
            throw new Refusal("a space can be a hole only in drawn boards, with --format grids");
        }
        int first = cells == Packing.Cells.LIT ? requireNonNull(origin) : 0;
        return new BoardEncoding(symbols, hole, new Packing(cells, bitOrder, first));
    }
}
