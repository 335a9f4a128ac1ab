package io.flipbatch.input.check;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.PuzzleNames;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.Packing;
import io.flipbatch.puzzle.lightsout.Rules;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Fails an input if a quarter of its grids have unknown symbols, in more than one cell in all. Those grids are rejected
 * anyway, but the others would be misread. For example, if {@code #} is lit and {@code .} is dark, then
 * {@code ###/###/###} is a lit board that flipbatch would take for a dark board.
 */
final class UnknownSymbolsCheck implements FileCheck.OfAllRecords {
    private static final int SEEN_OF_A_BOARD = 10_000;
    private static final int SYMBOLS_SHOWN = 4;

    /** Other programs write these between cells, as in {@code 010;111}. No option makes flipbatch read them so. */
    private static final String OTHER_SEPARATORS = ";-(){}";

    private final ReadOptions options;
    private final NavigableSet<Integer> unknownSymbols = new TreeSet<>();
    private long boards;
    private long unknownBoards;
    private long unknownCells;
    private long packedBoards;
    private long otherwiseSeparatedBoards;
    private final Evidence readableBoard = () -> boards++;

    UnknownSymbolsCheck(ReadOptions options) {
        this.options = options;
    }

    @Override
    public void checkFirst(List<ParsedRecord> records) throws BadInput {
        checkNumberOfSymbols(records);
        new UnknownSymbolsCheck(options).checkAll(records);
    }

    /** Fails if {@code --symbols} names more colours than any grid has, since the user then means other rules. */
    private void checkNumberOfSymbols(List<ParsedRecord> records) throws BadInput {
        long symbols = options.spelling().symbols().codePoints().count();
        int mostColours = 0;
        for (ParsedRecord record : records) {
            Puzzle puzzle = record.puzzle();
            if (record.fields().columns().has(Role.COLOURS)) {
                return;
            } else if (puzzle != null && puzzle.isGrid()) {
                mostColours = Math.max(mostColours, puzzle.symbols().length());
            }
        }
        if (mostColours > 0 && mostColours < symbols) {
            throw new BadInput("--symbols names " + symbols + " colours, and the puzzle has fewer; if the boards have"
                    + " more than two colours, say how many, as with --puzzle lights-out+mod" + symbols);
        }
    }

    @Override
    public @Nullable Evidence inspect(ParsedRecord record) {
        Puzzle puzzle = record.puzzle();
        if (puzzle == null || !puzzle.isGrid()) {
            return null;
        }
        return record instanceof ParsedRecord.Rejected rejected
                        && rejected.fault().kind() == FaultCode.BAD_SYMBOL
                ? inspectRejected(rejected, puzzle)
                : readableBoard;
    }

    private Evidence inspectRejected(ParsedRecord.Rejected record, Puzzle puzzle) {
        Span board = value(record, requireNonNullElse(record.fault().role(), Role.START));
        String text = board.head(SEEN_OF_A_BOARD);
        int[] cells =
                text.codePoints().filter(c -> !BoardEncoding.isPunctuation(c)).toArray();
        int[] unknown = Arrays.stream(cells)
                .filter(options.spelling().symbolsOf(puzzle).negate())
                .toArray();
        boolean areDigits = Arrays.stream(unknown).allMatch(Character::isDigit);
        boolean isPacked = Packing.looksPacked(board);
        // A word, a date such as 01/11/2025, or a target such as "A1" is no board in any symbols.
        boolean isWord = !areDigits
                && !isPacked
                && Arrays.stream(cells).distinct().count() > puzzle.symbols().length() + 1;
        boolean isBoard = !isWord
                && (board.length() >= SEEN_OF_A_BOARD || hasEqualRows(text))
                && text.codePoints().count()
                        == value(record, Role.START)
                                .head(SEEN_OF_A_BOARD)
                                .codePoints()
                                .count();
        // A record that says how many colours it has is simply wrong if it holds a higher digit.
        if (unknown.length == 0 || !isBoard || (areDigits && statesColours(record, puzzle))) {
            return readableBoard;
        }
        boolean isOtherwiseSeparated = !text.contains("/")
                && Arrays.stream(cells).anyMatch(Character::isDigit)
                && Arrays.stream(unknown).allMatch(c -> OTHER_SEPARATORS.indexOf(c) >= 0);
        int count = unknown.length;
        List<Integer> distinct = Arrays.stream(unknown).distinct().boxed().toList();
        return () -> {
            boards++;
            unknownBoards++;
            unknownCells += count;
            packedBoards += isPacked ? 1 : 0;
            otherwiseSeparatedBoards += isOtherwiseSeparated ? 1 : 0;
            unknownSymbols.addAll(distinct);
        };
    }

    private static boolean hasEqualRows(String board) {
        return Arrays.stream(board.split("/"))
                        .map(row -> row.strip().codePoints().count())
                        .distinct()
                        .count()
                <= 1;
    }

    private boolean statesColours(ParsedRecord record, Puzzle puzzle) {
        Span ownName = value(record, Role.PUZZLE);
        String name =
                ownName.isEmpty() && options.choice() != null ? options.choice().name() : ownName.toString();
        return puzzle.symbols().length() > 2
                || PuzzleNames.statesColours(name)
                || !value(record, Role.COLOURS).isEmpty();
    }

    private static Span value(ParsedRecord record, Role role) {
        return FieldValues.value(record.fields().get(role));
    }

    @Override
    public void checkAll() throws BadInput {
        if (4 * unknownBoards >= boards && unknownCells > 1) {
            String shown = unknownSymbols.stream()
                    .limit(SYMBOLS_SHOWN)
                    .map(SafeText::name)
                    .collect(joining(" and "));
            throw new BadInput("the boards hold " + shown + "; " + advice());
        }
    }

    /** A file cannot show what its symbols mean, so the advice gives each possible meaning with its option. */
    private String advice() {
        if (2 * otherwiseSeparatedBoards > unknownBoards) {
            return "write one character for each cell, and / between the rows";
        }
        if (!options.spelling().symbols().isEmpty()) {
            return "--symbols must name every symbol in every input of a run, so solve files with other symbols in a"
                    + " run of their own";
        }
        String symbols = "name their symbols in order, starting with the symbol for off, as with --symbols '.#', and"
                + " any symbol for a place without a cell with --hole"
                + (options.format() == InputFormat.GRIDS ? ", which may be ' '" : "");
        if (2 * packedBoards > unknownBoards) {
            return "if they are numbers or lists of cells, use " + Packing.CHOICES + ", and give "
                    + BoardEncoding.WAYS_TO_GIVE_SIZE
                    + ". If each digit is a cell, give their size and colours, as with"
                    + " --puzzle lights-out+mod3. Otherwise, " + symbols;
        }
        int colours = unknownSymbols.last() - '0' + 1;
        return unknownSymbols.first() >= '0' && colours <= Rules.MOST_COLOURS
                ? "if they have more than two colours, numbered from 0, say how many, as with --puzzle lights-out+mod"
                        + colours + " or a colours column. Otherwise, " + symbols
                : symbols;
    }
}
