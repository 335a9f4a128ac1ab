package io.flipbatch.input.check;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.PuzzleNames;
import io.flipbatch.problem.file.PuzzleChoice;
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
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Stops flipbatch from misreading a file that has its own symbols for lit and dark cells. By default, {@code #} means
 * dark. If a file uses {@code #} for lit and {@code .} for dark, flipbatch rejects {@code .#./###} because of the dots,
 * but would silently read {@code ###/###} as all dark.
 *
 * <p>So the whole input fails if at least a quarter of its grids contain unknown symbols. A single mistyped cell never
 * fails the input.
 */
final class UnknownSymbolsCheck implements FileCheck.OfAllRecords {
    private static final int MOST_CHARACTERS_EXAMINED = 10_000;
    private static final int SYMBOLS_SHOWN = 4;

    /**
     * Separators that other programs use and flipbatch does not accept, as in the board {@code 010;111}. If we see
     * them, the error message tells the user to put {@code /} between the rows.
     */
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
        FileCheck.OfAllRecords.super.checkFirst(records);
    }

    /**
     * Throws if {@code --symbols} names more colours than any grid puzzle in these records has. For example, a user who
     * gives three symbols for two-colour Lights Out probably meant {@code lights-out+mod3}.
     */
    private void checkNumberOfSymbols(List<ParsedRecord> records) throws BadInput {
        long symbols = options.boardEncoding().symbols().codePoints().count();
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
        if (record instanceof ParsedRecord.Rejected rejected && rejected.fault().kind() == FaultCode.BAD_SYMBOL) {
            return inspectRejected(rejected, puzzle);
        }
        return readableBoard;
    }

    /**
     * Examines a record that was rejected for an unknown symbol. Text that is shaped like a board, such as {@code
     * .#./###}, counts towards failing the whole file. A word such as "missing" does not count.
     */
    private Evidence inspectRejected(ParsedRecord.Rejected record, Puzzle puzzle) {
        Fields fields = record.fields();
        Span board = fields.value(requireNonNullElse(record.fault().role(), Role.START));
        String text = board.head(MOST_CHARACTERS_EXAMINED);
        int[] cells =
                text.codePoints().filter(c -> !BoardEncoding.isPunctuation(c)).toArray();
        IntPredicate isKnown = options.boardEncoding().symbolsOf(puzzle);
        int[] unknown = Arrays.stream(cells).filter(isKnown.negate()).toArray();
        boolean areDigits = Arrays.stream(unknown).allMatch(Character::isDigit);
        boolean isPacked = Packing.looksPacked(board);
        // Tell a word from a board by counting different characters. The word "missing" has five, but a board with two
        // colours has at most three: lit, dark and one for a missing cell.
        long differentCells = Arrays.stream(cells).distinct().count();
        boolean isWord =
                !areDigits && !isPacked && differentCells > puzzle.symbols().length() + 1;
        boolean isRectangular = board.length() >= MOST_CHARACTERS_EXAMINED || hasEqualRows(text);
        boolean isAsLongAsStart =
                length(text) == length(fields.value(Role.START).head(MOST_CHARACTERS_EXAMINED));
        // A 2 in a board could mean that the whole file has three colours. But if the number of colours was stated
        // explicitly, a digit that is too high is just a typo in this one record.
        boolean isDigitTooHigh = areDigits && statesColours(fields, puzzle);
        if (unknown.length == 0 || isWord || !isRectangular || !isAsLongAsStart || isDigitTooHigh) {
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
        String[] rows = board.split("/", 0);
        return Arrays.stream(rows).allMatch(row -> length(row.strip()) == length(rows[0].strip()));
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /**
     * Returns whether a record's number of colours was stated, by a colours column or by a name such as {@code
     * lights-out+mod2}.
     */
    private boolean statesColours(Fields fields, Puzzle puzzle) {
        Span nameInRecord = fields.value(Role.PUZZLE);
        PuzzleChoice choice = options.choice();
        String name = nameInRecord.isEmpty() && choice != null ? choice.name() : nameInRecord.toString();
        return puzzle.symbols().length() > 2
                || PuzzleNames.statesColours(name)
                || !fields.value(Role.COLOURS).isEmpty();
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

    /**
     * Returns advice on how to make flipbatch read boards with unknown symbols. We often cannot tell what the symbols
     * mean: a 2 could be a third colour or part of a bit mask. The advice then names the option for each possibility.
     */
    private String advice() {
        if (2 * otherwiseSeparatedBoards > unknownBoards) {
            return "write one character for each cell, and / between the rows";
        }
        if (!options.boardEncoding().symbols().isEmpty()) {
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
        boolean mayBeColourNumbers = unknownSymbols.first() >= '0' && colours <= Rules.MAX_COLOURS;
        if (mayBeColourNumbers) {
            return "if they have more than two colours, numbered from 0, say how many, as with --puzzle lights-out+mod"
                    + colours + " or a colours column. Otherwise, " + symbols;
        }
        return symbols;
    }
}
