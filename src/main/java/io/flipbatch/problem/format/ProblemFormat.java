package io.flipbatch.problem.format;

import static io.flipbatch.problem.format.Placeholder.NAME;
import static io.flipbatch.problem.format.Placeholder.START;
import static io.flipbatch.problem.format.Placeholder.TARGET;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.flipbatch.problem.format.Template.Value;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes the input of a judge's problem, and writes input files in that format. The input reader works from this
 * same description, so the reader and the writer cannot disagree.
 *
 * @param symbols the problem's character for each cell state, in the same order as the puzzle's own symbols
 * @param hole the character for a position that has no cell, or empty if boards have no holes
 * @param spaced whether one space separates the cells of a row
 * @param moveBounds the limits on the moves that a case defines, such as "a move flips 2 to 10 cells", or null if the
 *     puzzle has fixed moves
 * @param lines the layout of one case. For example, <code>["{n}", "{start}"]</code> means a line with the size,
 *     followed by all rows of the start board
 * @param longestName the most characters that the name of a case may have
 */
public record ProblemFormat(
        Puzzle puzzle,
        String symbols,
        String hole,
        boolean spaced,
        Bounds bounds,
        @Nullable MoveBounds moveBounds,
        List<Template> lines,
        Framing framing,
        int longestName) {
    /** The name of a case may have at most this many characters. A problem file can set a lower limit. */
    public static final int LONGEST_NAME = 1000;

    private static final String LONG_NAME = "a_name_that_is_long";

    /**
     * The names for generated cases. A {@code %} in a name stands for the word that ends the input, such as "end". So
     * "%less" becomes "endless", which a careless program mistakes for the end of the input.
     */
    private static final List<String> NAMES =
            List.of("first", "%less", "Case_3", "e", "the_%", "42", LONG_NAME, "%%", "twin", "twin", "X-1");

    public boolean has(Placeholder placeholder) {
        return Template.indexOf(lines, placeholder) >= 0;
    }

    public int colours() {
        return symbols.length();
    }

    /**
     * Returns the colours in which a board may finish. For example, "make the board all white or all black" gives two
     * colours. Returns an empty array if each case of the input gives its own target board.
     */
    public int[] goalColours() {
        return has(TARGET) ? new int[0] : puzzle.goalColours();
    }

    /**
     * Returns a generator of boards of this size. Some problems let each case choose a rule, such as how many cells one
     * move flips. This method then picks the simplest rule allowed.
     */
    public BoardGenerator boards(Size size) {
        return boards(
                size,
                moveBounds == null
                        ? null
                        : moveBounds.kinds(size.cells()).get(0).apply(new Random(0)));
    }

    /**
     * Returns a generator of boards of this size. Some problems let each case choose a rule, such as how many cells one
     * move flips. This method then picks the rule at random.
     */
    public BoardGenerator boards(Size size, Random random) {
        if (moveBounds == null) {
            return boards(size);
        }
        List<Function<Random, DeclaredMoves>> kinds = moveBounds.kinds(size.cells());
        return boards(size, kinds.get(random.nextInt(kinds.size())).apply(random));
    }

    /**
     * Returns a generator of boards of this size.
     *
     * @param given the rule that the input states, such as "a move flips 3 cells", or null if the rules are fixed
     */
    public BoardGenerator boards(Size size, @Nullable DeclaredMoves given) {
        try {
            return new BoardGenerator(given == null ? puzzle : puzzle.withDeclaredMoves(given), size, has(TARGET));
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }

    /** Returns a board on which every lamp is off, as a string with one character for each cell, such as "0000". */
    public String allOff(Size size) {
        return puzzle.symbols().substring(0, 1).repeat(size.cells());
    }

    /** Returns whether a case has neither a start board nor a target board, but only a size and perhaps a graph. */
    public boolean hasNoBoard() {
        return !has(START) && !has(TARGET);
    }

    /**
     * Converts a case for a format that has no start board, in which all lamps start off. For example, "from 110 to
     * 011" becomes "from 000 to 101", which the same moves solve. If the format does have a start board, the case is
     * returned unchanged.
     */
    public Setup writable(Setup setup) {
        if (has(START)) {
            return setup;
        }
        String states = puzzle.symbols();
        String start = setup.start();
        char[] target = setup.target().toCharArray();
        for (int cell = 0; cell < target.length; cell++) {
            int steps = states.indexOf(target[cell]) - states.indexOf(start.charAt(cell));
            target[cell] = states.charAt(Math.floorMod(steps, states.length()));
        }
        return new Setup(setup.size(), allOff(setup.size()), new String(target), setup.declaredMoves());
    }

    /**
     * Returns whether a generated case is valid in this format. For example, it returns false if the graph has too many
     * edges, or if a cell is missing from the start board but not from the target.
     */
    public boolean allows(Setup setup) {
        int cells = setup.size().cells();
        boolean allowsMoves = moveBounds == null || moveBounds.allows(requireNonNull(setup.declaredMoves()), cells);
        return allowsMoves && holesAgree(setup.start(), setup.target());
    }

    /**
     * Returns whether two boards have their holes (positions without a cell) in the same places. Returns true if {@code
     * target} is empty, which means that the case has no target board.
     */
    public static boolean holesAgree(String start, String target) {
        return target.isEmpty() || holes(start).equals(holes(target));
    }

    private static BitSet holes(String board) {
        BitSet holes = new BitSet();
        for (int at = board.indexOf(Board.HOLE_SYMBOL); at >= 0; at = board.indexOf(Board.HOLE_SYMBOL, at + 1)) {
            holes.set(at);
        }
        return holes;
    }

    /** Returns whether there are several goal boards, as in "make the board all white or all black". */
    public boolean hasChoiceOfGoal() {
        return goalColours().length > 1;
    }

    public boolean startsWithBoard() {
        return lines.get(0).isBoard();
    }

    /** Returns the limits on the graph in each case. Call this method only if the input has a graph. */
    public LinkBounds linkBounds() {
        return (LinkBounds) requireNonNull(moveBounds);
    }

    /** Returns the values that the input may have for a numeric placeholder, such as N or the number of cases. */
    public Range range(Placeholder number) {
        int widest = bounds.columns().max();
        return switch (number) {
            case CASES -> framing.cases();
            case CASE -> new Range(1, framing.cases().max());
            case WINDOW -> ((WindowBounds) requireNonNull(moveBounds)).lengthsFor(widest);
            case LINKS -> linkBounds().links();
            default -> bounds.of(number);
        };
    }

    /**
     * Returns whether a row of cells could be mistaken for a line that gives a size. For example, {@code 1 1} could be
     * two lit lamps, or the size of a board with one row and one column.
     */
    public boolean cellsCanLookLikeSize() {
        IntPredicate isSide = digit ->
                bounds.columns().contains(digit) || (digit > 1 && bounds.rows().contains(digit));
        return spaced
                && !startsWithBoard()
                && symbols.chars().map(c -> Character.digit(c, 10)).anyMatch(isSide);
    }

    public boolean startsWithName() {
        return lines.get(0).solePlaceholder() == NAME;
    }

    /**
     * Returns the name that a generated input gives to the case with this number, counted from 1. Returns an empty
     * string if cases have no names. The name never equals the word that ends the input.
     */
    public String name(int number) {
        if (!has(NAME)) {
            return "";
        }
        String end = framing.hasLastLine() ? framing.until().get(0) : "end";
        String name = NAMES.get((number - 1) % NAMES.size()).replace("%", end);
        if (name.equals(LONG_NAME) && longestName < LONGEST_NAME) {
            name += "g".repeat(longestName);
        }
        if (number > NAMES.size() || name.equals(end)) {
            name += number;
        }
        name = name.substring(0, Math.min(name.length(), longestName));
        // Shortening the name may have turned it into the word that ends the input, as when "endless" is cut to "end".
        // Use a different name if so.
        if (name.equals(end)) {
            return end.equals("a") ? "b" : "a";
        }
        return name;
    }

    /** Returns the text of an input file that holds these cases, exactly as the judge wants it. */
    public String write(List<Setup> cases) {
        return pieces(cases).collect(joining());
    }

    /** Returns the text of an input file as one string for each case, so that a large file can be streamed. */
    public Stream<String> pieces(List<Setup> cases) {
        return IntStream.range(0, cases.size()).mapToObj(i -> {
            String first = framing.counted() ? cases.size() + "\n" : "";
            String between = framing.blankBetween() ? "\n" : "";
            String last = i == cases.size() - 1 && framing.hasLastLine() ? framing.lastLine() + "\n" : "";
            return lines.stream()
                    .map(line -> write(line, cases.get(i), i + 1))
                    .collect(joining("", i == 0 ? first : between, last));
        });
    }

    private String write(Template line, Setup setup, int number) {
        DeclaredMoves moves = setup.declaredMoves();
        if (line.isLinks()) {
            return linkBounds().write(moves);
        }
        String text = line.fill(placeholder -> switch (placeholder) {
            case START -> rows(toProblemSymbols(setup.start()), setup.size());
            case TARGET -> rows(toProblemSymbols(setup.target()), setup.size());
            case NAME -> name(number);
            case CASE -> Integer.toString(number);
            case WINDOW -> Integer.toString(WindowBounds.length(moves));
            case LINKS -> Integer.toString(linkBounds().graph(moves).links());
            default -> Integer.toString(side(placeholder, setup.size()));
        });
        return text + "\n";
    }

    /** Returns the board's height for the placeholder {@code ROWS}, and its width for any other placeholder. */
    static int side(Placeholder placeholder, Size size) {
        return placeholder == Placeholder.ROWS ? size.rows() : size.columns();
    }

    /** Formats a board, given as one character for each cell, as lines of text. The last line has no line end. */
    public String rows(String cells, Size size) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < cells.length(); i++) {
            if (i > 0 && (spaced || i % size.columns() == 0)) {
                text.append(i % size.columns() == 0 ? '\n' : ' ');
            }
            text.append(cells.charAt(i));
        }
        return text.toString();
    }

    /**
     * Translates a board from the characters that flipbatch uses internally to those of this problem's input files. For
     * example, one problem may write a lit lamp as "1", and another as "O".
     */
    public String toProblemSymbols(String cells) {
        String puzzleSymbols = puzzle.symbols() + Board.HOLE_SYMBOL;
        String problemSymbols = symbols + hole;
        char[] translated = new char[cells.length()];
        for (int i = 0; i < translated.length; i++) {
            translated[i] = problemSymbols.charAt(puzzleSymbols.indexOf(cells.charAt(i)));
        }
        return new String(translated);
    }

    /**
     * Returns whether a reader could mistake this end marker for the first line of a case. For example, if a case
     * starts with its board size, {@code 1 1} is ambiguous, but {@code 0 0} is safe.
     *
     * <p>Returns false if cases start with a name. A marker such as "end" is then a reserved word that no case may use.
     */
    public boolean canStartCase(List<String> marker) {
        Template first = lines.get(0);
        if (first.isBoard()) {
            return isRow(String.join("", marker));
        }
        Predicate<Value> fits = value -> value.placeholder().isNumber()
                ? range(value.placeholder()).contains(number(value.text()))
                : value.placeholder() == NAME || isRow(value.text());
        return first.words().get(0).solePlaceholder() != NAME && first.matches(marker, fits);
    }

    private boolean isRow(String cells) {
        return bounds.columns().contains(cells.length())
                && cells.chars().allMatch(c -> (symbols + hole).indexOf(c) >= 0);
    }

    /**
     * Parses a word of decimal digits. Returns -1 if the word is empty or has a sign, a leading zero or any other
     * character. Returns 2^31 for any number that is too large for an {@code int}, so that range checks reject it.
     */
    public static long number(String word) {
        long value = 0;
        for (int i = 0; i < word.length(); i++) {
            int digit = word.charAt(i) - '0';
            if (digit < 0 || digit > 9 || (i > 0 && value == 0)) {
                return -1;
            }
            value = Math.min(10 * value + digit, 1L << 31);
        }
        return word.isEmpty() ? -1 : value;
    }
}
