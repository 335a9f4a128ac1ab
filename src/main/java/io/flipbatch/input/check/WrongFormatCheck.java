package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.Packing;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.function.Predicate;

/**
 * Reports an error if a file seems to be read in the wrong format. For example, a board is drawn over five lines, but
 * flipbatch expects one board on each line. Without this check, each row would be solved as a separate board.
 *
 * @param lines the first lines of the file, without comments. The list is empty unless the file is read as plain lines
 *     such as {@code bulbs 000 010}
 */
record WrongFormatCheck(List<Span> lines, FieldInterpreter interpreter) implements FileCheck {
    private static final int MOST_CHARACTERS_EXAMINED = 10_000;
    private static final int MOST_BOARDS_EXAMINED = 20;

    /** A line with more different characters than this is taken to be a sentence, and not a row of a board. */
    private static final int MOST_SYMBOLS = 4;

    private static final String JUDGE_ADVICE = "use --format judge, and name its problem with --puzzle";

    @Override
    public void checkFirst(List<ParsedRecord> records) throws BadInput {
        ReadOptions options = interpreter.options();
        if (options.format() == InputFormat.GRIDS && options.givenSize() == null && isDoubleSpaced(records)) {
            throw new BadInput("a blank line follows every row, so each would be a board of its own; remove those"
                    + " inside a board or, if each line is a whole board, give its --size");
        }
        boolean mayHaveOtherFormat = options.format() == null && !options.hasPackedBoards();
        if (mayHaveOtherFormat && startsWithCount()) {
            throw new BadInput("this looks like a judge's input; if so, " + JUDGE_ADVICE + adviceForNumbers());
        }
        Puzzle puzzle = interpreter.defaultPuzzle();
        if (puzzle == null && !lines.isEmpty() && lines.stream().allMatch(this::startsWithCells)) {
            throw new BadInput("the lines name no puzzle; name it with --puzzle");
        }
        if (mayHaveOtherFormat && puzzle != null && puzzle.isGrid()) {
            checkLinesAreWholeBoards();
        }
    }

    /** Throws if most lines look like single rows of a grid, such as {@code 010}, instead of whole boards. */
    private void checkLinesAreWholeBoards() throws BadInput {
        long rows = lines.stream().filter(this::isSingleRow).count();
        if (rows > 1 && 2 * rows > lines.size()) {
            // Suggest --size only if each line is a single word. With --size, a line such as "010 111" would be read as
            // a start board and a target board, which may not be what the user meant.
            boolean areSingleWords =
                    lines.stream().allMatch(line -> firstWord(line).equals(line));
            throw new BadInput("the lines have no row separators; if each is a whole board, put / between its rows"
                    + (areSingleWords ? ", or give its --size" : "")
                    + "; if each is one row, and a blank line ends a board, use --format grids; if this is a"
                    + " judge's input, " + JUDGE_ADVICE + adviceForNumbers());
        }
    }

    /**
     * Returns whether a file for {@code --format grids} seems to have a blank line after every row. A blank line ends a
     * board, so each row would be read as a separate board. The sign is that the first boards are all one row high and
     * equally wide.
     */
    private static boolean isDoubleSpaced(List<ParsedRecord> records) {
        List<Span> boards = records.stream()
                .limit(MOST_BOARDS_EXAMINED)
                .map(record -> record.fields().get(Role.START))
                .toList();
        // The reader for --format grids puts a slash after every row. A board with two rows looks like "010/111/", and
        // a board with one row looks like "010/".
        Predicate<Span> isRowLikeFirst = board -> board.indexOf('/') == board.length() - 1
                && board.length() == boards.get(0).length();
        return boards.size() > 2 && boards.stream().allMatch(isRowLikeFirst);
    }

    /**
     * Returns a hint about the {@code --cells} option if every line looks like a bit mask ({@code 259}) or a list of
     * lit cells ({@code 0,4,8}). For other files, returns an empty string. A file of only 0s and 1s gets no hint,
     * because {@code 101} is probably just a row of lamps.
     */
    private String adviceForNumbers() {
        boolean mayBePacked = lines.stream().allMatch(Packing::looksPacked)
                && !lines.stream().allMatch(line -> line.allMatch(b -> b == '0' || b == '1' || Span.isSpace(b)));
        return mayBePacked
                ? "; if each line is a number or a list of cells, give the size, and " + Packing.CHOICES
                : "";
    }

    /**
     * Returns whether the file looks like an online judge's input, which typically starts with a length and then that
     * many cells. An example is the line {@code 3} followed by the line {@code 010}. The number of test cases may come
     * first, as in the lines {@code 1}, {@code 2}, {@code WB}.
     */
    private boolean startsWithCount() {
        if (lines.size() < 2 || lines.get(0).digits() < 1 || lines.get(0).at(0) == '0') {
            return false;
        }
        int count = lines.get(0).digits();
        Span second = lines.get(1);
        int wordLength = firstWord(second).length();
        // The cells are either separated by spaces, as in "0 1 0", or written as one word, as in "010".
        boolean secondHasCells =
                wordLength == 1 ? second.length() == 2 * count - 1 : wordLength == count && second.length() == count;
        boolean thirdHasCells = lines.size() > 2
                && second.digits() == lines.get(2).length()
                && lines.get(2).digits() < 0;
        return secondHasCells || thirdHasCells;
    }

    /**
     * Returns whether a line starts with a board, as {@code 010 111} does, instead of a puzzle name, as {@code bulbs
     * 010 111} does. The cell symbols of any puzzle are accepted.
     */
    private boolean startsWithCells(Span line) {
        Span word = firstWord(line);
        BoardEncoding encoding = interpreter.options().boardEncoding();
        String text = word.head(MOST_CHARACTERS_EXAMINED);
        Predicate<Puzzle> fitsPuzzle =
                puzzle -> text.codePoints().allMatch(encoding.symbolsOf(puzzle).or(BoardEncoding::isPunctuation));
        return !interpreter.isPuzzle(word) && Puzzles.ALL.stream().anyMatch(fitsPuzzle);
    }

    /**
     * Returns whether a line looks like just one row of a board, as {@code 010} does. With {@code --size 2x2}, {@code
     * 0110} is long enough to be a whole board, so it gives false.
     */
    private boolean isSingleRow(Span line) {
        String text = line.head(MOST_CHARACTERS_EXAMINED);
        Size.Grid size = interpreter.options().givenSize();
        boolean isWholeBoard = size != null && firstWord(line).length() >= size.cells();
        boolean hasRows = text.contains("/") || text.contains("|") || text.startsWith("[");
        long symbols = text.codePoints()
                .filter(c -> !BoardEncoding.isPunctuation(c))
                .distinct()
                .count();
        return !isWholeBoard && !hasRows && symbols <= MOST_SYMBOLS;
    }

    private static Span firstWord(Span line) {
        return line.slice(0, Math.min(line.indexOf(' '), line.indexOf('\t')));
    }
}
