package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Wrong solutions that solve another case than the one given, or by other rules. They hold for any puzzle. */
final class RuleMistakes extends CataloguePart {
    /** Other rules take an elimination for each size, which is quick up to here. */
    private static final int MOST_CELLS_BY_OTHER_RULES = 150;

    RuleMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    void addEntries() {
        inReading();
        int mostCells = Math.max(MOST_CELLS_BY_OTHER_RULES, bounds.smallest().cells());
        for (Puzzle other : puzzle.similar()) {
            SizeClass quick = sizes.any().where(size -> size.cells() <= Math.min(mostCells, other.mostCells()));
            mistake("solves-" + other.name().replaceAll("[+/]", "-"), "plays by the rules of " + other)
                    .among(quick)
                    .onlyIf(quick.drawn().stream().anyMatch(size -> playsOtherwise(other, size)))
                    .when(facts -> facts.differsFrom(other, facts.setup()));
        }
        inCounting(sizes.any()
                .where(size -> size.cells() > 1)
                .preferably(size -> Math.min(size.rows(), size.columns()) > 1));
    }

    /** Other rules may come to the same: a target overrides any goal, and a single row has no diagonals. */
    private boolean playsOtherwise(Puzzle other, Size size) {
        return (!format.has(Placeholder.TARGET) && !Arrays.equals(other.goalColours(), format.goalColours()))
                || !effects(other, size).equals(effects(format.puzzle(), size));
    }

    /** What each move makes of a blank board. */
    private static List<String> effects(Puzzle rules, Size size) {
        return IntStream.range(0, rules.moveCount(size))
                .mapToObj(number -> rules.moveAt(size, number))
                .filter(Objects::nonNull)
                .map(move -> {
                    Board board = new Board(size, rules.symbols(), cell -> 0);
                    move.playOn(board);
                    return board.toString();
                })
                .toList();
    }

    private void inReading() {
        int colours = format.colours();
        IntUnaryOperator same = IntUnaryOperator.identity();
        IntUnaryOperator backwards = colour -> (colours - colour) % colours;
        recolouring("ignores-target", "takes a target of the first colour for the one given", same, colour -> 0)
                .onlyIf(format.has(Placeholder.TARGET));
        recolouring("cycles-backwards", "runs through the colours backwards", backwards, backwards)
                .onlyIf(colours > 2 && !format.hasNoBoard());
        recolouring("lit-for-dark", "takes lit cells for dark ones", colour -> 1 - colour, same)
                .onlyIf(colours == 2 && format.goalColours().length == 1);
    }

    private Requirement recolouring(String name, String description, IntUnaryOperator start, IntUnaryOperator target) {
        return mistake(name, description)
                .when(facts -> facts.differsFrom(
                        puzzle,
                        facts.setup()
                                .withStart(recoloured(facts.setup().start(), start))
                                .withTarget(recoloured(facts.setup().target(), target))));
    }

    private String recoloured(String cells, IntUnaryOperator change) {
        String symbols = puzzle.symbols();
        StringBuilder changed = new StringBuilder(cells.length());
        cells.chars()
                .forEach(cell -> changed.append(
                        cell == Board.HOLE_SYMBOL
                                ? Board.HOLE_SYMBOL
                                : symbols.charAt(change.applyAsInt(symbols.indexOf(cell)))));
        return changed.toString();
    }

    /**
     * Where a move mends one cell alone, authors look for a formula: here in a, the number of wrong cells of the first
     * colour, and b, that of the others.
     */
    private void inCounting(SizeClass group) {
        if (group.isEmpty()
                || !asksMinimum()
                || format.wires() != null
                || !firstMoveChangesOneCell(group.drawn().get(0))) {
            return;
        }
        counting("counts-wrong-cells", "counts every wrong cell", Integer::sum);
        counting("halves", "halves the number of wrong cells", (a, b) -> (a + b) / 2);
        counting("halves-rounding-up", "halves the number of wrong cells, rounding up", (a, b) -> (a + b + 1) / 2);
        counting("colour-counts-only", "uses only the difference in colour counts", (a, b) -> Math.abs(a - b));
        counting("pairs-only", "counts only the pairs of cells that are wrong each way", Math::min);
        counting("first-colour-only", "counts only the wrong cells of the first colour", (a, b) -> a);
        counting("other-colour-only", "counts no wrong cell of the first colour", (a, b) -> b);
        skipping("skips-first", "starts at the second cell", size -> 0);
        skipping("skips-last", "stops before the last cell", size -> size.cells() - 1);
    }

    private boolean firstMoveChangesOneCell(Size size) {
        Board board = new Board(size, puzzle.symbols(), cell -> 0);
        Optional.ofNullable(puzzle.moveAt(size, 0)).ifPresent(move -> move.playOn(board));
        return board.matches(cell -> cell == 0 ? 1 : 0);
    }

    private void counting(String name, String description, IntBinaryOperator formula) {
        mistake(name, description)
                .when(facts -> {
                    int first = (int) facts.wrong()
                            .filter(cell -> facts.colour(cell) == 0)
                            .count();
                    return facts.answer() >= 0
                            && facts.answer()
                                    != formula.applyAsInt(
                                            first, (int) facts.wrong().count() - first);
                })
                .alsoOnlyOn(sizes.special());
    }

    private void skipping(String name, String description, ToIntFunction<Size> skipped) {
        mistake(name, description).when(facts -> {
            int cell = skipped.applyAsInt(facts.size());
            StringBuilder start = new StringBuilder(facts.setup().start());
            start.setCharAt(cell, facts.goal().charAt(cell));
            return facts.differsFrom(puzzle, facts.setup().withStart(start.toString()));
        });
    }
}
