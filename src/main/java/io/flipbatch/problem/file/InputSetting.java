package io.flipbatch.problem.file;

import static io.flipbatch.problem.format.Placeholder.ARROWS;
import static io.flipbatch.problem.format.Placeholder.COLUMNS;
import static io.flipbatch.problem.format.Placeholder.EDGES;
import static io.flipbatch.problem.format.Placeholder.LINKS;
import static io.flipbatch.problem.format.Placeholder.N;
import static io.flipbatch.problem.format.Placeholder.NAME;
import static io.flipbatch.problem.format.Placeholder.START;
import static io.flipbatch.problem.format.Placeholder.TARGET;
import static io.flipbatch.problem.format.Placeholder.WINDOW;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Template;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads the setting {@code input} of a problem file, which lists the lines of one case, such as <code>["{n}",
 * "{start}"]</code>. It rejects a format that lacks a needed value, or that could be read in two ways.
 */
record InputSetting(Settings settings, Bounds bounds) {
    private static final String EXAMPLE = "[\"{n}\", \"{start}\"]";

    List<Template> read(Puzzle puzzle) throws Refusal {
        Set<Placeholder> allowed = EnumSet.of(NAME, START);
        if (puzzle.declaredMoveRoles().contains(Role.WINDOW)) {
            allowed.add(WINDOW);
        } else if (puzzle.declaredMoveRoles().contains(Role.EDGES)) {
            allowed.addAll(List.of(LINKS, EDGES, ARROWS));
        }
        if (puzzle.targetRule() != Puzzle.Target.NONE) {
            allowed.add(TARGET);
        }
        TemplateLines templates = new TemplateLines(settings, bounds);
        List<Template> lines = templates.read("input", EXAMPLE, allowed);
        Set<Placeholder> seen = EnumSet.noneOf(Placeholder.class);
        for (int i = 0; i < lines.size(); i++) {
            checkLine(lines.get(i), i, seen);
        }
        if (puzzle.targetRule() == Puzzle.Target.REQUIRED && !seen.contains(TARGET)) {
            throw settings.refuse("input", "input needs a line \"{target}\"");
        }
        if (!hasBoard(seen) && IntStream.of(puzzle.goalColours()).anyMatch(colour -> colour == 0)) {
            String reason = "since without one every lamp starts off, which is already the goal";
            throw settings.refuse("input", "input needs a line \"{start}\", " + reason);
        }
        settings.require(!lines.isEmpty(), "input", "input has no lines; write it like input = " + EXAMPLE);
        // If boards have only one row, the input may omit their size: the row "0110" shows that N is 4.
        boolean canCountCells = hasBoard(seen) && bounds.rows().max() == 1;
        for (Placeholder side : templates.sides()) {
            if (!seen.contains(side) && !bounds.of(side).isFixed() && !canCountCells) {
                String remedy = "put " + side + " into one, or make it one number";
                throw settings.refuse(side.word(), "no line of input gives " + side.word() + "; " + remedy);
            }
        }
        return lines;
    }

    private static boolean hasBoard(Set<Placeholder> placeholders) {
        return placeholders.contains(START) || placeholders.contains(TARGET);
    }

    /**
     * Rejects an input line that would make the format ambiguous, for example because it repeats <code>{n}</code>, or
     * gives the size after the board.
     *
     * @param seen the placeholders of the earlier lines. This method adds the placeholders of {@code line}
     */
    private void checkLine(Template line, int index, Set<Placeholder> seen) throws Refusal {
        if (index == 0 && line.words().isEmpty()) {
            throw settings.refuse("input", index, "a case cannot start with an empty line; use blank-between");
        }
        for (int i = 0; i < line.placeholders().size(); i++) {
            Placeholder placeholder = line.placeholders().get(i);
            if (placeholder.isSize() && hasBoard(seen)) {
                throw settings.refuse("input", index, placeholder + " comes after a board; move it before");
            }
            boolean isWidthKnown = bounds.isFixed() || !Collections.disjoint(seen, List.of(START, TARGET, N, COLUMNS));
            boolean isSpacedRow = (placeholder == START || placeholder == TARGET) && settings.flag("spaced");
            if (isSpacedRow && !isWidthKnown && !line.toString().endsWith(placeholder.toString())) {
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
     * Returns whether it is impossible to tell where the previous placeholder ends and this one starts. For example,
     * this is true for <code>{rows}{columns}</code> and false for <code>{rows}x{columns}</code>. Only a space can
     * separate <code>{name}</code> from its neighbour, because the name of a case may itself contain an "x".
     */
    private static boolean touchesPrevious(Template line, int index) {
        String between = line.literals().get(index);
        boolean touchesName = line.placeholders().subList(index - 1, index + 1).contains(NAME);
        return !between.contains(" ") && (touchesName || !between.matches("\\D.*"));
    }
}
