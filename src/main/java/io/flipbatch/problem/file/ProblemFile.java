package io.flipbatch.problem.file;

import static io.flipbatch.problem.format.ProblemFormat.LONGEST_NAME;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Promise;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Bounds.Shape;
import io.flipbatch.problem.format.Framing;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Parses a problem file into a {@link Problem}, for {@link ProblemCatalog}. If the file is invalid, it throws a {@link
 * Refusal} that names the line and says how to fix it.
 */
final class ProblemFile {
    /** The settings (keys) that a problem file may contain. The file package-info.java explains how to add one. */
    private static final List<String> KEYS = List.of("""
        name puzzle symbols hole spaced n rows columns most-cells
        window links links-until repeated-links
        longest-name promise cases count-line until blank-between input
        output impossible most-moves any-solution tie-break
        """.split("\\s+"));

    /** A board may have at most this many cells, because a whole case is held in memory. */
    private static final int MOST_CELLS = 1_000_000;

    /**
     * A board may have at most this many cells if it is written with spaces, as in "0 1 1 0". Such a board is slower to
     * read, because each cell is a separate word.
     */
    private static final int MOST_SPACED_CELLS = 250_000;

    private final Settings settings;
    private final Puzzle puzzle;

    private ProblemFile(Settings settings) throws Refusal {
        this.settings = settings;
        try {
            puzzle = Puzzles.named(settings.text("puzzle", "\"lights-out\""));
        } catch (BadRecord unknown) {
            throw settings.refuse("puzzle", unknown.reason());
        }
    }

    static Problem parse(String file, String text) throws Refusal {
        ProblemFile parser = new ProblemFile(new Settings(file, text, KEYS));
        ProblemFormat format = parser.format();
        String name = parser.name();
        AnswerFormat answers = new AnswerSettings(parser.settings, format).read();
        return new Problem(name, format, answers, parser.promises(format, answers), text);
    }

    /**
     * Reads the key {@code promise}, which lists the guarantees of the problem statement, such as "no case starts
     * already solved". Throws if no case of an allowed size could keep these guarantees.
     */
    private Set<Promise> promises(ProblemFormat format, AnswerFormat answers) throws Refusal {
        Set<Promise> promises = EnumSet.noneOf(Promise.class);
        String expected = "; expected [solvable], [unsolved] or [solvable, unsolved]";
        for (String word : settings.has("promise") ? settings.lines("promise", "[solvable]") : List.<String>of()) {
            switch (word) {
                case "solvable" -> promises.add(Promise.SOLVABLE);
                case "unsolved" -> promises.add(Promise.UNSOLVED);
                default -> throw settings.refuse("promise", "unknown promise " + SafeText.quote(word) + expected);
            }
        }
        if (promises.contains(Promise.UNSOLVED)) {
            // The problem promises that no board starts at its goal. Check that this is possible, by building such a
            // board at the largest size. For example, it is impossible if boards have only one cell and any single
            // colour is a goal.
            boolean solvable = promises.contains(Promise.SOLVABLE);
            BoardGenerator boards = format.boards(format.bounds().largest());
            Instance easiest = puzzle.read(format.writable(boards.oneStepFromGoal(solvable)));
            if (easiest.isGoal(easiest.start()) || (solvable && answers.limit() == 0)) {
                String reason = "no case within the bounds keeps this promise; widen them, or promise less";
                throw settings.refuse("promise", reason);
            }
        }
        return Collections.unmodifiableSet(promises);
    }

    private String name() throws Refusal {
        String name = settings.text("name", "my-problem");
        boolean plain = !name.isBlank() && name.equals(SafeText.text(name));
        settings.require(plain, "name", "the name is " + SafeText.quote(name) + "; write it like name = my-problem");
        return name;
    }

    /**
     * Reads the settings of the problem file that describe the input format, such as the board sizes and the lines of a
     * case.
     */
    private ProblemFormat format() throws Refusal {
        boolean spaced = settings.flag("spaced");
        Bounds bounds = bounds(spaced ? MOST_SPACED_CELLS : MOST_CELLS);
        List<Template> lines = new InputSetting(settings, bounds).read(puzzle);
        MoveBounds moveBounds = new MoveSettings(settings, lines, bounds).read(puzzle);
        if (moveBounds != null) {
            // The smallest board must have room for a move. If a move flips 3 cells, then N must be at least 3.
            bounds = bounds.fromWidth(moveBounds.fewestCells());
        }
        int longestName = settings.number("longest-name", 1, LONGEST_NAME).orElse(LONGEST_NAME);
        String symbols = symbols();
        ProblemFormat format = new ProblemFormat(
                puzzle, symbols, hole(symbols, bounds), spaced, bounds, moveBounds, lines, framing(), longestName);
        if (settings.has("hole") && !format.has(Placeholder.START)) {
            throw settings.refuse("hole", "only a {start} can have holes; add one to input");
        }
        if (format.canStartCase(format.framing().until())) {
            throw settings.refuse("until", "this line could also start a case; choose one that cannot");
        }
        return format;
    }

    private String symbols() throws Refusal {
        int colours = puzzle.symbols().length();
        String symbols = settings.has("symbols") ? settings.text("symbols", "\"01\"") : puzzle.symbols();
        boolean hasOneForEachColour =
                symbols.length() == colours && symbols.chars().distinct().count() == colours;
        if (!hasOneForEachColour || !isVisible(symbols)) {
            String needed = colours + " different visible characters, in order, starting with the one for off";
            throw settings.refuse(
                    "symbols", "symbols is " + SafeText.quote(symbols) + "; " + puzzle + " needs " + needed);
        }
        return symbols;
    }

    private static boolean isVisible(String symbols) {
        return symbols.equals(SafeText.text(symbols))
                && symbols.chars().noneMatch(c -> c == ' ' || c == '\uFFFD' || Character.isSurrogate((char) c));
    }

    private String hole(String symbols, Bounds bounds) throws Refusal {
        if (!settings.has("hole")) {
            return "";
        }
        String hole = settings.text("hole", "\"x\"");
        settings.require(puzzle.isGrid(), "hole", puzzle + " has no holes; drop this line");
        if (hole.length() != 1 || !isVisible(hole) || symbols.contains(hole)) {
            String remedy = "give one visible character that is none of the symbols";
            throw settings.refuse("hole", "hole is " + SafeText.quote(hole) + "; " + remedy);
        }
        if (bounds.largest().cells() > Wiring.MAX_FACTORED_SIZE) {
            String most = Phrases.count(Wiring.MAX_FACTORED_SIZE, "cell");
            throw settings.refuse("hole", "a board with holes has at most " + most + "; lower the bounds");
        }
        return hole;
    }

    /** Reads the allowed board sizes from the keys {@code n}, {@code rows}, {@code columns} and {@code most-cells}. */
    private Bounds bounds(int mostCells) throws Refusal {
        boolean isRow = !puzzle.isGrid();
        boolean hasSides = settings.has("rows") || settings.has("columns");
        if (hasSides && (isRow || settings.has("n"))) {
            String remedy = isRow ? puzzle + " has one row; give its length as n" : "give n, or rows and columns";
            throw settings.refuse(settings.has("rows") ? "rows" : "columns", remedy);
        }
        String key = hasSides ? "columns" : "n";
        int longest = isRow ? MOST_CELLS : Size.Grid.MAX_SIDE;
        Range columns = settings.range(key, puzzle.smallest().columns(), longest);
        Bounds sides = new Bounds(isRow ? Shape.ROW : Shape.SQUARE, isRow ? Range.ONE : columns, columns, Range.OPEN);
        if (hasSides) {
            Range rows = settings.range("rows", puzzle.smallest().rows(), longest);
            sides = new Bounds(Shape.RECTANGLE, rows, columns, Range.OPEN);
        }
        int fewest = sides.smallest().cells();
        Bounds bounds =
                sides.upTo(settings.number("most-cells", fewest, Range.OPEN).orElse(Range.OPEN));
        int most = Math.min(mostCells, puzzle.mostCells());
        if (bounds.largest().cells() > most) {
            throw settings.refuse(key, "such a board has at most " + Phrases.count(most, "cell") + "; lower the bound");
        }
        return bounds;
    }

    /** Reads the settings that say how many cases an input has, and what separates and ends the cases. */
    private Framing framing() throws Refusal {
        List<String> until = settings.has("until") ? TemplateLines.lastLine(settings, "until") : List.of();
        boolean isCountedByDefault = settings.has("cases") && until.isEmpty();
        boolean counted = settings.has("count-line") ? settings.flag("count-line") : isCountedByDefault;
        if (counted && !until.isEmpty()) {
            throw settings.refuse("count-line", "until ends the cases already; drop one of the two");
        }
        boolean isOneCase = Stream.of("cases", "until", "count-line").noneMatch(settings::has);
        boolean blankBetween = settings.flag("blank-between");
        if (blankBetween && isOneCase) {
            throw settings.refuse("blank-between", "a file is one case; add cases or until, or drop this line");
        }
        Range defaultCases = isOneCase ? Range.ONE : new Range(1, Range.OPEN);
        Range cases = settings.has("cases") ? settings.range("cases", 1, Range.OPEN) : defaultCases;
        return new Framing(cases, counted, until, blankBetween);
    }
}
