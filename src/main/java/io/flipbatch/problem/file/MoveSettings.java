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
 * Reads the settings for problems whose input defines the moves. The setting {@code window} limits how many cells one
 * move flips. The settings {@code links}, {@code links-until} and {@code repeated-links} describe a graph of lamps.
 */
record MoveSettings(Settings settings, List<Template> input, Bounds bounds) {
    /**
     * Reads the limits on the moves that a case may define, such as "a move flips 2 to 10 cells" or "the graph has at
     * most 100 edges". Returns null if the puzzle's moves are fixed.
     */
    @Nullable
    MoveBounds read(Puzzle puzzle) throws Refusal {
        boolean hasWindow = puzzle.declaredMoveRoles().contains(Role.WINDOW);
        boolean hasLinks = puzzle.declaredMoveRoles().contains(Role.EDGES);
        if (!hasWindow && settings.has("window")) {
            throw settings.refuse("window", "only puzzle = window has one; drop this line");
        }
        for (String key : List.of("links", "links-until", "repeated-links")) {
            settings.require(hasLinks || !settings.has(key), key, "only puzzle = switches has links; drop this line");
        }
        if (!hasWindow && !hasLinks) {
            return null;
        }
        MoveBounds moveBounds = hasWindow ? windows() : links();
        if (moveBounds.fewestCells() > bounds.columns().max()) {
            String key = hasWindow ? "window" : "links";
            throw settings.refuse(key, "even the largest n has no room for this; lower it, or raise n");
        }
        return moveBounds;
    }

    private WindowBounds windows() throws Refusal {
        Range lengths = settings.range("window", 1, Range.OPEN, "n");
        if (!lengths.isFixed() && Template.indexOf(input, Placeholder.WINDOW) < 0) {
            String remedy = "put {window} into one, or make it one number";
            throw settings.refuse("window", "no line of input gives the window; " + remedy);
        }
        return new WindowBounds(lengths);
    }

    private LinkBounds links() throws Refusal {
        int edgesLine = Template.indexOf(input, Placeholder.EDGES);
        int arrowsLine = Template.indexOf(input, Placeholder.ARROWS);
        int line = Math.max(edgesLine, arrowsLine);
        int countLine = Template.indexOf(input, Placeholder.LINKS);
        settings.require(edgesLine < 0 != arrowsLine < 0, "input", "input needs one line \"{edges}\" or \"{arrows}\"");
        boolean hasSize = bounds.isFixed()
                || input.stream().limit(line).anyMatch(before -> before.has(Placeholder.N) || before.hasBoard());
        if (line == 0 || !hasSize || countLine > line) {
            String reason = "the links come too early; put the lines of {n} and {links} before them";
            throw settings.refuse("input", line, reason);
        }
        Range links = settings.has("links") ? settings.range("links", 0, Range.OPEN) : new Range(0, Range.OPEN);
        boolean mayRepeat = settings.flag("repeated-links");
        List<String> until = settings.has("links-until") ? TemplateLines.lastLine(settings, "links-until") : List.of();
        if (until.isEmpty() && countLine < 0 && !links.isFixed()) {
            String remedy = "put {links} into a line, or add links-until = \"0 0\"";
            throw settings.refuse("input", "nothing says where the links end; " + remedy);
        }
        if (!until.isEmpty()) {
            settings.require(countLine < 0, "links-until", "{links} counts the links already; drop one of the two");
            boolean isLamp = new Range(1, bounds.columns().max()).contains(ProblemFormat.number(until.get(0)));
            settings.require(!isLamp, "links-until", "this line could also start a link; choose one that cannot");
        }
        return new LinkBounds(links, edgesLine >= 0, until, mayRepeat);
    }
}
