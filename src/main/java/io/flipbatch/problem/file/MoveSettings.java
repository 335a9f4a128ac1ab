package io.flipbatch.problem.file;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.format.WindowBounds;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the settings of a problem file that limit how a test case may define its moves. If a move flips K neighbouring
 * cells, the setting {@code window} limits K. If each case lists a graph of lamps, the settings {@code links}, {@code
 * links-until} and {@code repeated-links} describe its list of edges. This class also checks that these settings agree
 * with the input format.
 */
record MoveSettings(Settings settings, List<Template> input, Bounds bounds) {
    /**
     * Returns the limits on the moves that a case may define: how many neighbouring cells one move flips, or how many
     * links a graph of lamps has. Returns null if all cases have the same moves.
     */
    @Nullable
    MoveBounds read(Puzzle puzzle) throws Refusal {
        boolean hasWindow = puzzle.declaredMoveRoles().contains(Role.WINDOW);
        boolean hasLinks = puzzle.declaredMoveRoles().contains(Role.EDGES);
        settings.require(
                hasWindow || !settings.has("window"), "window", "only puzzle = window has one; drop this line");
        for (String key : List.of("links", "links-until", "repeated-links")) {
            settings.require(hasLinks || !settings.has(key), key, "only puzzle = switches has links; drop this line");
        }
        if (!hasWindow && !hasLinks) {
            return null;
        }
        MoveBounds moveBounds = hasWindow ? windows() : links();
        if (moveBounds.fewestCells() > bounds.columns().max()) {
            throw settings.refuse(
                    hasWindow ? "window" : "links", "even the largest n has no room for this; lower it, or raise n");
        }
        return moveBounds;
    }

    /**
     * Finds a placeholder, such as <code>{window}</code>, in the problem file's description of the input. Returns the
     * index of the first line that has it, or -1 if no line does.
     */
    private int lineOf(Placeholder placeholder) {
        return input.stream().map(line -> line.has(placeholder)).toList().indexOf(true);
    }

    private WindowBounds windows() throws Refusal {
        Range lengths = settings.range("window", 1, Range.OPEN, "n");
        settings.require(
                lengths.isFixed() || lineOf(Placeholder.WINDOW) >= 0,
                "window",
                "no line of input gives the window; put {window} into one, or make it one number");
        return new WindowBounds(lengths);
    }

    private LinkBounds links() throws Refusal {
        int edgesLine = lineOf(Placeholder.EDGES);
        int arrowsLine = lineOf(Placeholder.ARROWS);
        int line = Math.max(edgesLine, arrowsLine);
        int countLine = lineOf(Placeholder.LINKS);
        settings.require(edgesLine < 0 != arrowsLine < 0, "input", "input needs one line \"{edges}\" or \"{arrows}\"");
        boolean hasSize = bounds.isFixed()
                || input.stream().limit(line).anyMatch(before -> before.has(Placeholder.N) || before.hasBoard());
        if (line == 0 || !hasSize || countLine > line) {
            throw settings.refuse(
                    "input", line, "the links come too early; put the lines of {n} and {links} before them");
        }
        Range links = settings.has("links") ? settings.range("links", 0, Range.OPEN) : new Range(0, Range.OPEN);
        boolean mayRepeat = settings.flag("repeated-links");
        if (!settings.has("links-until")) {
            settings.require(
                    countLine >= 0 || links.isFixed(),
                    "input",
                    "nothing says where the links end; put {links} into a line, or add links-until = \"0 0\"");
            return new LinkBounds(links, edgesLine >= 0, List.of(), mayRepeat);
        }
        List<String> until = TemplateLines.lastLine(settings, "links-until");
        settings.require(countLine < 0, "links-until", "{links} counts the links already; drop one of the two");
        settings.require(
                !new Range(1, bounds.columns().max()).contains(ProblemFormat.number(until.get(0))),
                "links-until",
                "this line could also start a link; choose one that cannot");
        return new LinkBounds(links, edgesLine >= 0, until, mayRepeat);
    }
}
