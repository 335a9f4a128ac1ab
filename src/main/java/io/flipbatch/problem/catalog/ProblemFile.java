package io.flipbatch.problem.catalog;

import io.flipbatch.problem.AnswerFormat;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Format;
import io.flipbatch.problem.format.Framing;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.catalog.Puzzles;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.List;
import java.util.OptionalInt;

/** Turns a problem file into a problem, or refuses it with the line at fault and the remedy. */
final class ProblemFile {
    private static final List<String> KEYS = List.of(
            "name",
            "puzzle",
            "symbols",
            "spaced",
            "n",
            "rows",
            "columns",
            "cases",
            "until",
            "blank-between",
            "input",
            "output",
            "impossible",
            "most-moves",
            "tie-break");

    /** A whole case is held in memory, as a word for each row, or for each cell if it is spaced. */
    private static final int MOST_CELLS = 1_000_000;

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
        ProblemFile declared = new ProblemFile(new Settings(file, text, KEYS));
        Format format = declared.format();
        return new Problem(declared.name(), format, declared.answers(format), text);
    }

    private String name() throws Refusal {
        String name = settings.text("name", "my-problem");
        boolean plain = !name.isBlank() && name.equals(Visible.text(name));
        settings.require(plain, "name", "the name is " + Visible.quote(name) + "; write it like name = my-problem");
        return name;
    }

    private Format format() throws Refusal {
        boolean spaced = settings.flag("spaced");
        Bounds bounds = bounds(spaced ? MOST_SPACED_CELLS : MOST_CELLS);
        List<Template> lines = new Templates(settings, bounds).input(puzzle);
        Format format = new Format(puzzle, symbols(), spaced, bounds, lines, framing());
        boolean ambiguous = format.canStartCase(format.framing().until());
        settings.require(!ambiguous, "until", "this line could also start a case; choose one that cannot");
        return format;
    }

    private String symbols() throws Refusal {
        int colours = puzzle.symbols().length();
        String symbols = settings.has("symbols") ? settings.text("symbols", "\"01\"") : puzzle.symbols();
        boolean plain = symbols.equals(Visible.text(symbols))
                && symbols.chars().noneMatch(c -> c == ' ' || c == '\uFFFD' || Character.isSurrogate((char) c));
        if (!plain || symbols.length() != colours || symbols.chars().distinct().count() != colours) {
            String remedy = puzzle + " needs " + colours + " different visible characters, from dark upward";
            throw settings.refuse("symbols", "symbols is " + Visible.quote(symbols) + "; " + remedy);
        }
        return symbols;
    }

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
        Range rows = hasSides ? settings.range("rows", puzzle.smallest().rows(), longest) : isRow ? Range.ONE : columns;
        Bounds.Shape shape = hasSides ? Bounds.Shape.RECTANGLE : isRow ? Bounds.Shape.ROW : Bounds.Shape.SQUARE;
        Bounds bounds = new Bounds(shape, rows, columns);
        int most = Math.min(mostCells, puzzle.mostCells());
        if (bounds.largest().cells() > most) {
            throw settings.refuse(key, "such a board has at most " + Words.count(most, "cell") + "; lower the bound");
        }
        return bounds;
    }

    private Framing framing() throws Refusal {
        boolean counted = settings.has("cases");
        boolean blankBetween = settings.flag("blank-between");
        if (!settings.has("until")) {
            if (blankBetween && !counted) {
                throw settings.refuse("blank-between", "a file is one case; add cases or until, or drop this line");
            }
            return new Framing(
                    counted ? settings.range("cases", 1, Range.OPEN) : Range.ONE, counted, List.of(), blankBetween);
        }
        settings.require(!counted, "until", "a file has a number of cases or a last line; drop cases or until");
        String last = settings.text("until", "\"end\"");
        boolean plain = !last.isEmpty() && Templates.isPlain(last);
        settings.require(plain, "until", "until must be " + Templates.PLAIN + ", like \"end\" or \"0 0\"");
        return new Framing(new Range(1, Range.OPEN), false, List.of(last.split(" ")), blankBetween);
    }

    private AnswerFormat answers(Format format) throws Refusal {
        Templates templates = new Templates(settings, format.bounds());
        List<Template> output = templates.output(format);
        OptionalInt mostMoves = OptionalInt.empty();
        if (settings.has("most-moves")) {
            long most = Format.number(settings.text("most-moves", "6"));
            boolean valid = most >= 0 && most <= Integer.MAX_VALUE;
            settings.require(valid, "most-moves", "most-moves must be a number from 0, like most-moves = 6");
            mostMoves = OptionalInt.of((int) most);
        }
        boolean least = settings.has("tie-break");
        if (least && !settings.text("tie-break", "least").equals("least")) {
            throw settings.refuse("tie-break", "the only tie-break is least; without one, any shortest is right");
        }
        return new AnswerFormat(output, templates.impossible(format, output), mostMoves, least);
    }
}
