package io.flipbatch.problem.file;

import static io.flipbatch.problem.format.Placeholder.ANSWER;
import static io.flipbatch.problem.format.Placeholder.ARROWS;
import static io.flipbatch.problem.format.Placeholder.CASE;
import static io.flipbatch.problem.format.Placeholder.COLUMNS;
import static io.flipbatch.problem.format.Placeholder.EDGES;
import static io.flipbatch.problem.format.Placeholder.LINKS;
import static io.flipbatch.problem.format.Placeholder.N;
import static io.flipbatch.problem.format.Placeholder.NAME;
import static io.flipbatch.problem.format.Placeholder.PRESS_GRID;
import static io.flipbatch.problem.format.Placeholder.PRESS_LIST;
import static io.flipbatch.problem.format.Placeholder.ROWS;
import static io.flipbatch.problem.format.Placeholder.SOLUTIONS;
import static io.flipbatch.problem.format.Placeholder.START;
import static io.flipbatch.problem.format.Placeholder.TARGET;
import static io.flipbatch.problem.format.Placeholder.WINDOW;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Template;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Parses the lines of a problem file that describe the input and output formats, such as <code>{rows} {columns}</code>.
 * They are the values of the settings {@code input}, {@code output} and {@code impossible}. It rejects a name in braces
 * that is unknown, misplaced or ambiguous.
 */
record TemplateLines(Settings settings, Bounds bounds) {
    private static final String PLAIN_LINE_RULE = "up to 200 visible characters, with single spaces between words";

    private static final int LONGEST_LINE = 200;
    /** These placeholders expand to several lines, so each must be alone on its template line. */
    private static final Set<Placeholder> WHOLE_LINES = EnumSet.of(EDGES, ARROWS, PRESS_GRID, PRESS_LIST);

    /**
     * Reads a setting that gives the line which ends a list in the input, such as "0 0", and returns that line's words.
     * The setting is {@code until} for the list of cases, or {@code links-until} for a graph's links.
     */
    static List<String> lastLine(Settings settings, String key) throws Refusal {
        String last = settings.text(key, "\"0 0\"");
        settings.require(
                !last.isEmpty() && isPlain(last),
                key,
                key + " must be " + PLAIN_LINE_RULE + ", like \"end\" or \"0 0\"");
        return List.of(last.split(" "));
    }

    private static boolean isPlain(String line) {
        return line.length() <= LONGEST_LINE
                && line.equals(SafeText.text(line.strip()))
                && !line.contains("  ")
                && line.indexOf('\uFFFD') < 0;
    }

    /** Parses and checks the template lines of one case of the input. */
    List<Template> input(Puzzle puzzle) throws Refusal {
        Set<Placeholder> allowed = sizesAnd(NAME, CASE, START);
        if (!puzzle.declaredMoveRoles().isEmpty()) {
            allowed.addAll(
                    puzzle.declaredMoveRoles().contains(Role.WINDOW) ? List.of(WINDOW) : List.of(LINKS, EDGES, ARROWS));
        }
        if (puzzle.targetRule() != Puzzle.Target.NONE) {
            allowed.add(TARGET);
        }
        List<Template> lines = read("input", "[\"{n}\", \"{start}\"]", allowed);
        Set<Placeholder> seen = EnumSet.noneOf(Placeholder.class);
        for (int i = 0; i < lines.size(); i++) {
            checkInputLine(lines.get(i), i, seen);
        }
        settings.require(
                seen.contains(TARGET) || puzzle.targetRule() != Puzzle.Target.REQUIRED,
                "input",
                "input needs a line \"" + TARGET + "\"");
        boolean hasBoard = seen.contains(START) || seen.contains(TARGET);
        settings.require(
                hasBoard || IntStream.of(puzzle.goalColours()).allMatch(colour -> colour > 0),
                "input",
                "input needs a line \"" + START
                        + "\", since without one every lamp starts off, which is already the goal");
        for (Placeholder side : sizesAnd()) {
            String reason =
                    "no line of input gives " + side.word() + "; put " + side + " into one, or make it one number";
            settings.require(
                    seen.contains(side) || bounds.of(side).isFixed() || (hasBoard && isOneRow()), side.word(), reason);
        }
        return lines;
    }

    private boolean isOneRow() {
        return bounds.rows().max() == 1;
    }

    private void checkInputLine(Template line, int index, Set<Placeholder> seen) throws Refusal {
        if (index == 0 && line.words().isEmpty()) {
            throw settings.refuse("input", index, "a case cannot start with an empty line; use blank-between");
        }
        for (int i = 0; i < line.placeholders().size(); i++) {
            Placeholder placeholder = line.placeholders().get(i);
            if (placeholder.isSize() && (seen.contains(START) || seen.contains(TARGET))) {
                throw settings.refuse("input", index, placeholder + " comes after a board; move it before");
            }
            if (!line.toString().endsWith(placeholder.toString())
                    && givesLength(placeholder, seen)
                    && settings.flag("spaced")) {
                throw settings.refuse("input", index, "nothing says where this spaced row ends; give its length first");
            }
            if (!seen.add(placeholder)) {
                throw settings.refuse("input", index, placeholder + " appears twice in input; keep one");
            }
            if (i > 0 && touchesPrevious(line, i)) {
                throw settings.refuse("input", index, placeholder + " runs into what is before it; add a space");
            }
        }
    }

    /**
     * Returns whether this placeholder is a board whose width must be found by counting its cells. That is so for the
     * first board of a case, if the input has not stated the width and the problem allows several sizes. {@code seen}
     * holds the placeholders that come earlier in the case.
     */
    private boolean givesLength(Placeholder placeholder, Set<Placeholder> seen) {
        return (placeholder == START || placeholder == TARGET)
                && !bounds.isFixed()
                && Collections.disjoint(seen, List.of(START, TARGET, N, COLUMNS));
    }

    /**
     * Returns whether the placeholder at this index has no clear separator from the placeholder before it. For example,
     * <code>{rows}{columns}</code> is ambiguous, but <code>{rows}x{columns}</code> is not. Next to <code>{name}</code>,
     * only a space is a clear separator, because a name can contain any other character.
     */
    private static boolean touchesPrevious(Template line, int index) {
        String between = line.literals().get(index);
        boolean touchesName = line.placeholders().subList(index - 1, index + 1).contains(NAME);
        return !between.contains(" ") && (touchesName || !between.matches("\\D.*"));
    }

    List<Template> output(ProblemFormat format) throws Refusal {
        if (!settings.has("output")) {
            return List.of(Template.parse(ANSWER.toString()));
        }
        Set<Placeholder> allowed = allowedInAnswers(format);
        if (format.puzzle().wiring(format.puzzle().smallest()).isPresent()) {
            allowed.addAll(List.of(SOLUTIONS, PRESS_GRID, PRESS_LIST));
        }
        List<Template> lines = read("output", "[\"{answer}\"]", allowed);
        boolean showsAnswer = lines.stream()
                .anyMatch(line ->
                        line.has(ANSWER) || line.has(SOLUTIONS) || line.isPresses() || settings.has("impossible"));
        settings.require(showsAnswer, "output", "output does not show the answer; put " + ANSWER + " into a line");
        return lines;
    }

    /**
     * Throws unless the output format gives the number of presses before the presses themselves. This applies to
     * problems that accept solutions of any length, where the checker needs that number to know how many presses to
     * expect. A format with a grid of presses and no number is allowed too.
     */
    void checkCountOfPresses(AnswerFormat answers) throws Refusal {
        boolean comesFirst =
                answers.output().stream().takeWhile(line -> !line.isPresses()).anyMatch(line -> line.has(ANSWER));
        settings.require(
                comesFirst || !(answers.has(ANSWER) || answers.has(PRESS_LIST)),
                "output",
                "with any-solution, " + ANSWER + " counts the presses; put it into a line before them");
    }

    /**
     * Returns the lines to print for a case that has no solution. They come from the problem file's setting {@code
     * impossible}. If that setting is absent, the normal output lines are used, without any grid or list of cells to
     * press.
     */
    List<Template> impossible(ProblemFormat format, List<Template> output) throws Refusal {
        Set<Placeholder> allowed = allowedInAnswers(format);
        allowed.add(SOLUTIONS);
        return settings.has("impossible")
                ? read("impossible", "[\"IMPOSSIBLE\"]", allowed)
                : output.stream().filter(line -> !line.isPresses()).toList();
    }

    private Set<Placeholder> allowedInAnswers(ProblemFormat format) {
        return format.has(NAME) ? sizesAnd(ANSWER, CASE, NAME) : sizesAnd(ANSWER, CASE);
    }

    /** Returns the given placeholders together with those for the board's size: N, or the rows and the columns. */
    private Set<Placeholder> sizesAnd(Placeholder... others) {
        Set<Placeholder> all = bounds.isRectangle() ? EnumSet.of(ROWS, COLUMNS) : EnumSet.of(N);
        all.addAll(List.of(others));
        return all;
    }

    private List<Template> read(String key, String example, Set<Placeholder> allowed) throws Refusal {
        List<Template> lines = new ArrayList<>();
        for (String text : settings.lines(key, example)) {
            if (!isPlain(text)) {
                throw settings.refuse(
                        key, lines.size(), "the line " + SafeText.quote(text) + " must be " + PLAIN_LINE_RULE);
            }
            try {
                lines.add(parse(text, allowed));
            } catch (Refusal e) {
                List<String> names = allowed.stream().map(Placeholder::toString).toList();
                throw settings.refuse(
                        key, lines.size(), e.getMessage() + "; here " + key + " may hold " + Phrases.either(names));
            }
        }
        return List.copyOf(lines);
    }

    private Template parse(String text, Set<Placeholder> allowed) throws Refusal {
        Template line = Template.parse(text);
        for (Placeholder placeholder : line.placeholders()) {
            if (!allowed.contains(placeholder)) {
                throw new Refusal(placeholder + " is out of place");
            }
            if (WHOLE_LINES.contains(placeholder) && line.solePlaceholder() == null) {
                throw new Refusal(placeholder + " stands for whole lines, so give it a line of its own");
            }
        }
        if (line.hasBoard() && !line.isBoard() && !isOneRow()) {
            throw new Refusal(
                    (line.has(START) ? START : TARGET) + " stands for whole lines, so give it a line of its own");
        }
        if (line.words().stream().anyMatch(word -> word.hasBoard() && !word.isBoard())) {
            throw new Refusal("a row is a word of its own, so put spaces around it");
        }
        return line;
    }
}
