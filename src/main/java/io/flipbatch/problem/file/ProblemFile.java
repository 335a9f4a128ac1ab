package io.flipbatch.problem.file;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Promise;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Bounds;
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
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Parses a problem file into a {@link Problem}, for {@link ProblemCatalog}. If the file is invalid, it throws a {@link
 * Refusal} that names the line and says how to fix it.
 */
final class ProblemFile {
    /**
     * All the settings (keys) that a problem file may contain. To add a setting, list it here and follow the steps in
     * package-info.java.
     */
    private static final List<String> KEYS = List.of(
            "name",
            "puzzle",
            "symbols",
            "hole",
            "spaced",
            "n",
            "rows",
            "columns",
            "most-cells",
            "window",
            "links",
            "links-until",
            "repeated-links",
            "longest-name",
            "promise",
            "cases",
            "count-line",
            "until",
            "blank-between",
            "input",
            "output",
            "impossible",
            "most-moves",
            "any-solution",
            "tie-break");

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
        AnswerFormat answers = parser.answers(format);
        return new Problem(name, format, answers, parser.promises(format, answers), text);
    }

    /**
     * Reads the key {@code promise}, which lists the guarantees of the problem statement, such as "no case starts
     * already solved". Throws if no case of an allowed size could keep these guarantees.
     */
    private Set<Promise> promises(ProblemFormat format, AnswerFormat answers) throws Refusal {
        Set<Promise> promises = EnumSet.noneOf(Promise.class);
        for (String word : settings.has("promise") ? settings.lines("promise", "[solvable]") : List.<String>of()) {
            String reason = "unknown promise " + SafeText.quote(word)
                    + "; expected [solvable], [unsolved] or [solvable, unsolved]";
            promises.add(Stream.of(Promise.values())
                    .filter(promise -> promise.toString().equals(word))
                    .findFirst()
                    .orElseThrow(() -> settings.refuse("promise", reason)));
        }
        if (promises.contains(Promise.UNSOLVED)) {
            // Reject the guarantee "no case starts already solved" if no board can keep it. For example, in "make all
            // cells one colour", a board of one cell is always solved. To check, try to build an unsolved board of the
            // largest allowed size.
            boolean solvable = promises.contains(Promise.SOLVABLE);
            BoardGenerator boards = format.boards(format.bounds().largest());
            Instance easiestUnsolved = puzzle.read(format.writable(boards.oneStepFromGoal(solvable)));
            boolean possible = !easiestUnsolved.isGoal(easiestUnsolved.start()) && !(solvable && answers.limit() == 0);
            settings.require(
                    possible, "promise", "no case within the bounds keeps this promise; widen them, or promise less");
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
        List<Template> lines = new TemplateLines(settings, bounds).input(puzzle);
        MoveBounds moveBounds = new MoveSettings(settings, lines, bounds).read(puzzle);
        if (moveBounds != null) {
            // The smallest board must have room for the moves. For example, if a move flips at least 3 neighbouring
            // cells, then N must be at least 3.
            bounds = new Bounds(
                    bounds.shape(),
                    bounds.rows(),
                    bounds.columns().intersect(new Range(moveBounds.fewestCells(), Range.OPEN)),
                    bounds.mostCells());
        }
        int longestName =
                settings.number("longest-name", 1, ProblemFormat.LONGEST_NAME).orElse(ProblemFormat.LONGEST_NAME);
        ProblemFormat format = new ProblemFormat(
                puzzle, symbols(), hole(bounds), spaced, bounds, moveBounds, lines, framing(), longestName);
        settings.require(
                format.hole().isEmpty() || format.has(Placeholder.START),
                "hole",
                "only a {start} can have holes; add one to input");
        boolean ambiguous = format.canStartCase(format.framing().until());
        settings.require(!ambiguous, "until", "this line could also start a case; choose one that cannot");
        return format;
    }

    private String symbols() throws Refusal {
        int colours = puzzle.symbols().length();
        String symbols = settings.has("symbols") ? settings.text("symbols", "\"01\"") : puzzle.symbols();

        if (!isVisible(symbols)
                || symbols.length() != colours
                || symbols.chars().distinct().count() != colours) {
            String remedy = puzzle + " needs " + colours
                    + " different visible characters, in order, starting with the one for off";
            throw settings.refuse("symbols", "symbols is " + SafeText.quote(symbols) + "; " + remedy);
        }
        return symbols;
    }

    private static boolean isVisible(String symbols) {
        return symbols.equals(SafeText.text(symbols))
                && symbols.chars().noneMatch(c -> c == ' ' || c == '\uFFFD' || Character.isSurrogate((char) c));
    }

    private String hole(Bounds bounds) throws Refusal {
        if (!settings.has("hole")) {
            return "";
        }
        String hole = settings.text("hole", "\"x\"");
        settings.require(puzzle.isGrid(), "hole", puzzle + " has no holes; drop this line");
        settings.require(
                hole.length() == 1 && isVisible(hole) && !symbols().contains(hole),
                "hole",
                "hole is " + SafeText.quote(hole) + "; give one visible character that is none of the symbols");
        settings.require(
                bounds.largest().cells() <= Wiring.MAX_FACTORED_SIZE,
                "hole",
                "a board with holes has at most " + Phrases.count(Wiring.MAX_FACTORED_SIZE, "cell")
                        + "; lower the bounds");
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
        Bounds sides;
        if (hasSides) {
            Range rows = settings.range("rows", puzzle.smallest().rows(), longest);
            sides = new Bounds(Bounds.Shape.RECTANGLE, rows, columns, Range.OPEN);
        } else if (isRow) {
            sides = new Bounds(Bounds.Shape.ROW, Range.ONE, columns, Range.OPEN);
        } else {
            sides = new Bounds(Bounds.Shape.SQUARE, columns, columns, Range.OPEN);
        }
        Bounds bounds =
                sides.upTo(settings.number("most-cells", sides.smallest().cells(), Range.OPEN)
                        .orElse(Range.OPEN));
        int most = Math.min(mostCells, puzzle.mostCells());
        if (bounds.largest().cells() > most) {
            throw settings.refuse(key, "such a board has at most " + Phrases.count(most, "cell") + "; lower the bound");
        }
        return bounds;
    }

    /** Reads the settings that say how many cases an input has, and what separates and ends the cases. */
    private Framing framing() throws Refusal {
        List<String> until = settings.has("until") ? TemplateLines.lastLine(settings, "until") : List.of();
        boolean counted =
                settings.has("count-line") ? settings.flag("count-line") : settings.has("cases") && until.isEmpty();
        settings.require(
                !counted || until.isEmpty(), "count-line", "until ends the cases already; drop one of the two");
        boolean isOneCase = Stream.of("cases", "until", "count-line").noneMatch(settings::has);
        boolean blankBetween = settings.flag("blank-between");
        settings.require(
                !blankBetween || !isOneCase,
                "blank-between",
                "a file is one case; add cases or until, or drop this line");
        Range defaultCases = isOneCase ? Range.ONE : new Range(1, Range.OPEN);
        Range cases = settings.has("cases") ? settings.range("cases", 1, Range.OPEN) : defaultCases;
        return new Framing(cases, counted, until, blankBetween);
    }

    /** Reads the settings of the problem file that describe what a program must print for each case. */
    private AnswerFormat answers(ProblemFormat format) throws Refusal {
        TemplateLines templates = new TemplateLines(settings, format.bounds());
        List<Template> output = templates.output(format);
        OptionalInt mostMoves = settings.number("most-moves", 0, Range.OPEN);
        boolean leastPresses = settings.has("tie-break");
        if (leastPresses && !settings.text("tie-break", "least").equals("least")) {
            throw settings.refuse("tie-break", "the only tie-break is least; without one, any shortest is right");
        }
        boolean anySolution = settings.flag("any-solution");
        AnswerFormat answers =
                new AnswerFormat(output, templates.impossible(format, output), mostMoves, leastPresses, anySolution);
        settings.require(
                !anySolution || answers.hasPresses(),
                "any-solution",
                "output shows no presses that could be checked; add {press-grid} or {press-list}");
        settings.require(
                !anySolution || !leastPresses,
                "any-solution",
                "a tie-break leaves one right solution; drop one of the two");
        if (anySolution) {
            templates.checkCountOfPresses(answers);
        }
        settings.require(
                mostMoves.isEmpty() || !answers.has(Placeholder.SOLUTIONS),
                "most-moves",
                "{solutions} counts solutions of every length; drop this line");
        return answers;
    }
}
