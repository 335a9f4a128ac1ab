package io.flipbatch.problem.file;

import static io.flipbatch.problem.format.Placeholder.ARROWS;
import static io.flipbatch.problem.format.Placeholder.CASE;
import static io.flipbatch.problem.format.Placeholder.COLUMNS;
import static io.flipbatch.problem.format.Placeholder.EDGES;
import static io.flipbatch.problem.format.Placeholder.N;
import static io.flipbatch.problem.format.Placeholder.PRESS_GRID;
import static io.flipbatch.problem.format.Placeholder.PRESS_LIST;
import static io.flipbatch.problem.format.Placeholder.ROWS;
import static io.flipbatch.problem.format.Placeholder.START;
import static io.flipbatch.problem.format.Placeholder.TARGET;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Template;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Parses the lines in a problem file that describe a format, such as <code>{rows} {columns}</code>. It rejects a name
 * in braces that is unknown or misplaced.
 */
record TemplateLines(Settings settings, Bounds bounds) {
    private static final String PLAIN_LINE_RULE = "up to 200 visible characters, with single spaces between words";

    private static final int LONGEST_LINE = 200;
    /** These placeholders expand to several lines, so each must be alone on its template line. */
    private static final Set<Placeholder> WHOLE_LINES = EnumSet.of(EDGES, ARROWS, PRESS_GRID, PRESS_LIST);

    /**
     * Reads a setting that defines an end marker, and returns the marker's words. For example, {@code until = "0 0"}
     * says that the line "0 0" ends the input.
     */
    static List<String> lastLine(Settings settings, String key) throws Refusal {
        String last = settings.text(key, "\"0 0\"");
        if (last.isEmpty() || !isPlain(last)) {
            throw settings.refuse(key, key + " must be " + PLAIN_LINE_RULE + ", like \"end\" or \"0 0\"");
        }
        return List.of(last.split(" "));
    }

    private static boolean isPlain(String line) {
        return line.length() <= LONGEST_LINE
                && line.equals(SafeText.text(line.strip()))
                && !line.contains("  ")
                && line.indexOf('\uFFFD') < 0;
    }

    /** Returns the placeholders for a board's size: N, or the rows and the columns. */
    Set<Placeholder> sides() {
        return bounds.isRectangle() ? EnumSet.of(ROWS, COLUMNS) : EnumSet.of(N);
    }

    /**
     * Parses a setting that lists the lines of a format, such as <code>input = ["{n}", "{start}"]</code>.
     *
     * @param example a valid value, which error messages show
     * @param extraPlaceholders the placeholders to allow besides <code>{case}</code> and the size placeholders, such as
     *     <code>{n}</code>
     */
    List<Template> read(String key, String example, Set<Placeholder> extraPlaceholders) throws Refusal {
        Set<Placeholder> allowed = sides();
        allowed.add(CASE);
        allowed.addAll(extraPlaceholders);
        List<Template> lines = new ArrayList<>();
        for (String text : settings.lines(key, example)) {
            int index = lines.size();
            if (!isPlain(text)) {
                throw settings.refuse(key, index, "the line " + SafeText.quote(text) + " must be " + PLAIN_LINE_RULE);
            }
            try {
                lines.add(parse(text, allowed));
            } catch (Refusal e) {
                String names = Phrases.either(
                        allowed.stream().map(Placeholder::toString).toList());
                throw settings.refuse(key, index, e.getMessage() + "; here " + key + " may hold " + names);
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
                throw needsOwnLine(placeholder);
            }
        }
        if (line.hasBoard() && !line.isBoard() && bounds.rows().max() > 1) {
            throw needsOwnLine(line.has(START) ? START : TARGET);
        }
        if (line.words().stream().anyMatch(word -> word.hasBoard() && !word.isBoard())) {
            throw new Refusal("a row is a word of its own, so put spaces around it");
        }
        return line;
    }

    private static Refusal needsOwnLine(Placeholder placeholder) {
        return new Refusal(placeholder + " stands for whole lines, so give it a line of its own");
    }
}
