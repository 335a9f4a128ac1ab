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
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem's input, declared once for the reader and the writer.
 *
 * @param symbols how the problem spells cells, in the order of the puzzle's own symbols
 * @param hole the symbol of a place without a cell, or empty
 * @param spaced whether one space stands between cells
 * @param wires null unless each case gives its own moves
 * @param lines the lines of a case; a board's placeholder stands for all its rows
 * @param longestName the most characters that a case's name may have
 */
public record ProblemFormat(
        Puzzle puzzle,
        String symbols,
        String hole,
        boolean spaced,
        Bounds bounds,
        @Nullable MoveBounds wires,
        List<Template> lines,
        Framing framing,
        int longestName) {
    public static final int LONGEST_NAME = 1000;

    private static final String LONG_NAME = "a_name_that_is_long";

    /** Names for generated cases. Some are mistaken for a last line, a number or a keyword by a careless program. */
    private static final List<String> NAMES =
            List.of("first", "%less", "Case_3", "e", "the_%", "42", LONG_NAME, "%%", "twin", "twin", "X-1");

    public boolean has(Placeholder placeholder) {
        for (Template line : lines) {
            if (line.has(placeholder)) {
                return true;
            }
        }
        return false;
    }

    public int colours() {
        return symbols.length();
    }

    /** The colours that a solved board may have all over. There are none where each case has a target. */
    public int[] goalColours() {
        return has(Placeholder.TARGET) ? new int[0] : puzzle.goalColours();
    }

    /** The maker of cases of this size, with the plainest wires if cases have any. */
    public BoardGenerator boards(Size size) {
        return boards(size, wires == null ? null : wires.plainest(size.cells()));
    }

    /** The same with wires of any kind. */
    public BoardGenerator boards(Size size, Random random) {
        if (wires == null) {
            return boards(size);
        }
        List<Function<Random, DeclaredMoves>> kinds = wires.kinds(size.cells());
        return boards(size, kinds.get(random.nextInt(kinds.size())).apply(random));
    }

    /** The same with these wires. */
    public BoardGenerator boards(Size size, @Nullable DeclaredMoves given) {
        try {
            return new BoardGenerator(given == null ? puzzle : puzzle.wiredBy(given), size, has(Placeholder.TARGET));
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }

    public String dark(Size size) {
        return puzzle.symbols().substring(0, 1).repeat(size.cells());
    }

    /** Whether a case's size and wires are all there is to it. */
    public boolean hasNoBoard() {
        return !has(Placeholder.START) && !has(Placeholder.TARGET);
    }

    /**
     * The nearest case that can be written. Without a start that is dark, and any target is as far from it as it was.
     */
    public Setup writable(Setup setup) {
        if (has(Placeholder.START)) {
            return setup;
        }
        String own = puzzle.symbols();
        char[] target = setup.target().toCharArray();
        for (int cell = 0; cell < target.length; cell++) {
            int steps = own.indexOf(target[cell]) - own.indexOf(setup.start().charAt(cell));
            target[cell] = own.charAt(Math.floorMod(steps, own.length()));
        }
        return new Setup(setup.size(), dark(setup.size()), new String(target), setup.wires());
    }

    /** Whether the wires and holes of a case that was made, and not read, are valid. */
    public boolean allows(Setup setup) {
        return (wires == null
                        || wires.allows(
                                requireNonNull(setup.wires()), setup.size().cells()))
                && holesAgree(setup.start(), setup.target());
    }

    public static boolean holesAgree(String start, String target) {
        return target.isEmpty()
                || (start.indexOf(Board.HOLE_SYMBOL) < 0 && target.indexOf(Board.HOLE_SYMBOL) < 0)
                || IntStream.range(0, start.length())
                        .allMatch(
                                i -> (start.charAt(i) == Board.HOLE_SYMBOL) == (target.charAt(i) == Board.HOLE_SYMBOL));
    }

    /** Whether a board of one colour is solved, whichever colour that is. */
    public boolean hasChoiceOfGoal() {
        return goalColours().length > 1;
    }

    public boolean startsWithBoard() {
        return lines.get(0).isBoard();
    }

    /** The numbers that a placeholder of the input may stand for. */
    public Range range(Placeholder number) {
        return switch (number) {
            case CASES -> framing.cases();
            case CASE -> new Range(1, framing.cases().max());
            case WINDOW ->
                ((WindowBounds) requireNonNull(wires)).on(bounds.columns().max());
            case LINKS -> ((LinkBounds) requireNonNull(wires)).links();
            default -> bounds.of(number);
        };
    }

    /** Whether spaced cells can be taken for a size, as in {@code 1 1}. */
    public boolean cellsPassForSize() {
        return spaced
                && !startsWithBoard()
                && symbols.chars()
                        .map(c -> Character.digit(c, 10))
                        .anyMatch(digit -> bounds.columns().contains(digit)
                                || (digit > 1 && bounds.rows().contains(digit)));
    }

    public boolean startsWithName() {
        return lines.get(0).alone() == Placeholder.NAME;
    }

    /** The name that {@link #write} gives to a case, counted from 1. */
    public String name(int number) {
        if (!has(Placeholder.NAME)) {
            return "";
        }
        String end = framing.hasLastLine() ? framing.until().get(0) : "end";
        String name = NAMES.get((number - 1) % NAMES.size()).replace("%", end);
        if (name.equals(LONG_NAME) && longestName < LONGEST_NAME) {
            name += "g".repeat(longestName);
        }
        name += number > NAMES.size() || name.equals(end) ? Integer.toString(number) : "";
        name = name.substring(0, Math.min(name.length(), longestName));
        return name.equals(end) ? (end.equals("a") ? "b" : "a") : name;
    }

    /** A name must be text that an answer can repeat. */
    public Optional<String> objectionToName(String name) {
        if (name.length() <= longestName
                && name.chars().noneMatch(c -> Character.isISOControl(c) || c == '\uFFFD' || c == '\uFEFF')) {
            return Optional.empty();
        }
        String expected = "up to " + Phrases.number(longestName) + " characters of printable UTF-8";
        return Optional.of("the name is " + SafeText.quote(name) + "; expected " + expected);
    }

    /** The input file of these cases, exactly as the judge wants it. */
    public String write(List<Setup> cases) {
        return pieces(cases).collect(joining());
    }

    /** The same a case at a time, for a file that may be larger than memory. */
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
        if (line.isLinks() && wires instanceof LinkBounds rule) {
            return rule.write(setup.wires());
        }
        return line.fill(placeholder -> switch (placeholder) {
                    case START -> rows(respell(setup.start()), setup.size());
                    case TARGET -> rows(respell(setup.target()), setup.size());
                    case NAME -> name(number);
                    case CASE -> Integer.toString(number);
                    case WINDOW -> Integer.toString(WindowBounds.length(setup.wires()));
                    case LINKS ->
                        Integer.toString(((LinkBounds) requireNonNull(wires))
                                .graph(setup.wires())
                                .links());
                    default -> Integer.toString(side(placeholder, setup.size()));
                })
                + "\n";
    }

    /** The number that a size's placeholder stands for. */
    public static int side(Placeholder placeholder, Size size) {
        return placeholder == Placeholder.ROWS ? size.rows() : size.columns();
    }

    /** Lays out a character for each cell as a board's lines, without the last line end. */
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

    /** Cells that are in the puzzle's symbols, in those of the problem. */
    public String respell(String cells) {
        String own = puzzle.symbols() + Board.HOLE_SYMBOL;
        String theirs = symbols + hole;
        char[] respelt = new char[cells.length()];
        for (int i = 0; i < respelt.length; i++) {
            respelt[i] = theirs.charAt(own.indexOf(cells.charAt(i)));
        }
        return new String(respelt);
    }

    /** Whether a line of these words could be the first of a case. A name gives way to the input's last line. */
    public boolean canStartCase(List<String> words) {
        Template first = lines.get(0);
        if (first.isBoard()) {
            return isRow(String.join("", words));
        }
        Predicate<Value> fits = value -> value.placeholder().isNumber()
                ? range(value.placeholder()).contains(number(value.text()))
                : value.placeholder() == Placeholder.NAME || isRow(value.text());
        return first.words().get(0).alone() != Placeholder.NAME && first.matches(words, fits);
    }

    private boolean isRow(String cells) {
        return bounds.columns().contains(cells.length())
                && cells.chars().allMatch(c -> (symbols + hole).indexOf(c) >= 0);
    }

    /** What a message calls a row of a board, counted from 0. */
    public String rowName(Placeholder board, int row) {
        String name = board.word();
        return bounds.isRow() ? name : "row " + (row + 1) + (has(Placeholder.TARGET) ? " of the " + name : "");
    }

    /** The value of plain digits with no leading zero, or -1. Whatever is too large for an int is 2^31. */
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
