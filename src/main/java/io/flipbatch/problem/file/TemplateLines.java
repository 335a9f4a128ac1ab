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

/** Reads the lines of a problem file's input, output and impossible, and holds each placeholder to its place. */
record TemplateLines(Settings settings, Bounds bounds) {
    private static final String PLAIN = "up to 200 visible characters, with single spaces between words";

    private static final int LONGEST_LINE = 200;
    private static final Set<Placeholder> WHOLE_LINES = EnumSet.of(EDGES, ARROWS, PRESS_GRID, PRESS_LIST);

    /** The words of the line that ends an input, or its links. */
    static List<String> lastLine(Settings settings, String key) throws Refusal {
        String last = settings.text(key, "\"0 0\"");
        settings.require(
                !last.isEmpty() && isPlain(last), key, key + " must be " + PLAIN + ", like \"end\" or \"0 0\"");
        return List.of(last.split(" "));
    }

    private static boolean isPlain(String line) {
        return line.length() <= LONGEST_LINE
                && line.equals(SafeText.text(line.strip()))
                && !line.contains("  ")
                && line.indexOf('\uFFFD') < 0;
    }

    List<Template> input(Puzzle puzzle) throws Refusal {
        Set<Placeholder> allowed = withSizes(NAME, CASE, START);
        if (!puzzle.wireRoles().isEmpty()) {
            allowed.addAll(puzzle.wireRoles().contains(Role.WINDOW) ? List.of(WINDOW) : List.of(LINKS, EDGES, ARROWS));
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
                "input needs a line \"" + START + "\", since a dark start is the goal already");
        for (Placeholder side : withSizes()) {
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
                throw settings.refuse("input", index, placeholder + " stands twice in input; keep one");
            }
            if (i > 0 && runsOn(line, i)) {
                throw settings.refuse("input", index, placeholder + " runs into what is before it; add a space");
            }
        }
    }

    private boolean givesLength(Placeholder placeholder, Set<Placeholder> seen) {
        return (placeholder == START || placeholder == TARGET)
                && !bounds.isFixed()
                && Collections.disjoint(seen, List.of(START, TARGET, N, COLUMNS));
    }

    /** Whether nothing shows where the placeholder before this one ends. */
    private static boolean runsOn(Template line, int index) {
        String between = line.literals().get(index);
        boolean touchesName = line.placeholders().subList(index - 1, index + 1).contains(NAME);
        return !between.contains(" ") && (touchesName || !between.matches("\\D.*"));
    }

    List<Template> output(ProblemFormat format) throws Refusal {
        if (!settings.has("output")) {
            return List.of(Template.parse(ANSWER.toString()));
        }
        Set<Placeholder> allowed = inAnswers(format);
        if (format.puzzle().wiring(format.puzzle().smallest()).isPresent()) {
            allowed.addAll(List.of(SOLUTIONS, PRESS_GRID, PRESS_LIST));
        }
        List<Template> lines = read("output", "[\"{answer}\"]", allowed);
        boolean tells = lines.stream()
                .anyMatch(line ->
                        line.has(ANSWER) || line.has(SOLUTIONS) || line.isPresses() || settings.has("impossible"));
        settings.require(tells, "output", "output tells nothing of the answer; put " + ANSWER + " into a line");
        return lines;
    }

    /** Where any solution will do, only the output can say how many presses it has. */
    void checkCountOfPresses(AnswerFormat answers) throws Refusal {
        boolean comesFirst =
                answers.output().stream().takeWhile(line -> !line.isPresses()).anyMatch(line -> line.has(ANSWER));
        settings.require(
                comesFirst || !(answers.has(ANSWER) || answers.has(PRESS_LIST)),
                "output",
                "with any-solution, " + ANSWER + " counts the presses; put it into a line before them");
    }

    List<Template> impossible(ProblemFormat format, List<Template> output) throws Refusal {
        Set<Placeholder> allowed = inAnswers(format);
        allowed.add(SOLUTIONS);
        return settings.has("impossible")
                ? read("impossible", "[\"IMPOSSIBLE\"]", allowed)
                : output.stream().filter(line -> !line.isPresses()).toList();
    }

    private Set<Placeholder> inAnswers(ProblemFormat format) {
        return format.has(NAME) ? withSizes(ANSWER, CASE, NAME) : withSizes(ANSWER, CASE);
    }

    private Set<Placeholder> withSizes(Placeholder... others) {
        Set<Placeholder> all = bounds.isRectangle() ? EnumSet.of(ROWS, COLUMNS) : EnumSet.of(N);
        all.addAll(List.of(others));
        return all;
    }

    private List<Template> read(String key, String example, Set<Placeholder> allowed) throws Refusal {
        List<Template> lines = new ArrayList<>();
        for (String text : settings.lines(key, example)) {
            if (!isPlain(text)) {
                throw settings.refuse(key, lines.size(), "the line " + SafeText.quote(text) + " must be " + PLAIN);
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
            if (WHOLE_LINES.contains(placeholder) && line.alone() == null) {
                throw new Refusal(placeholder + " stands for whole lines, so give it a line of its own");
            }
        }
        if (line.hasBoard() && !line.isBoard() && !isOneRow()) {
            throw new Refusal(
                    (line.has(START) ? START : TARGET) + " stands for whole lines, so give it a line of its own");
        }
        if (line.words().stream().anyMatch(word -> word.hasBoard() && !word.isBoard())) {
            throw new Refusal("a row is a word of its own, so put spaces round it");
        }
        return line;
    }
}
