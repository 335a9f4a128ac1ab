package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SimilarSizes;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * Describes wrong programs that a good test set should catch. These programs misread the input or the rules. For
 * example, a contestant's program may swap lit and dark cells, or solve a similar puzzle. These mistakes apply to any
 * puzzle.
 */
final class RuleMistakes extends RequirementFamily {
    /**
     * To imitate contestants who misread the rules, flipbatch solves each board again under several wrong rules. That
     * is slow, so it uses boards of at most this many cells, unless the problem allows only larger boards.
     */
    private static final int MOST_CELLS_BY_OTHER_RULES = 150;

    RuleMistakes(CandidateCases cases) {
        super(cases);
        addMisreadColours();
        int mostCells = Math.max(MOST_CELLS_BY_OTHER_RULES, bounds.smallest().cells());
        for (Puzzle other : puzzle.similarVariants()) {
            SimilarSizes quick = sizes.quick().where(size -> size.cells() <= Math.min(mostCells, other.mostCells()));
            mistake("solves-" + other.name().replaceAll("[+/]", "-"), "plays by the rules of " + other)
                    .among(quick)
                    .onlyIf(quick.samples().stream().anyMatch(size -> hasDifferentRules(other, size)))
                    .when(testCase -> testCase.isWrongIfSolvedWith(other, testCase.setup()));
        }
        addWrongFormulas();
    }

    /**
     * Returns whether the puzzle {@code other} plays differently from the problem's puzzle on a board of this size. For
     * example, a rule about diagonal neighbours makes no difference on a single row.
     */
    private boolean hasDifferentRules(Puzzle other, Size size) {
        if (!format.has(Placeholder.TARGET) && !Arrays.equals(other.goalColours(), format.goalColours())) {
            return true;
        }
        // The moves are compared one at a time, because a board may have a million of them.
        Iterator<int[]> otherMoves =
                new BoardGenerator(other, size).cellsOfEachSwitch().iterator();
        return lampsOfSwitches(size)
                        .anyMatch(cells -> !otherMoves.hasNext() || !Arrays.equals(cells, otherMoves.next()))
                || otherMoves.hasNext();
    }

    /** Requires the tests to catch programs that misread the colours of the start board or of the target board. */
    private void addMisreadColours() {
        int colours = format.colours();
        IntUnaryOperator same = IntUnaryOperator.identity();
        IntUnaryOperator backwards = colour -> (colours - colour) % colours;
        recolouring("ignores-target", "ignores the target, and gives every cell the first colour", same, colour -> 0)
                .onlyIf(format.has(Placeholder.TARGET));
        recolouring("cycles-backwards", "runs through the colours backwards", backwards, backwards)
                .onlyIf(colours > 2 && !format.hasNoBoard());
        recolouring("lit-for-dark", "confuses lit cells with dark cells", colour -> 1 - colour, same)
                .onlyIf(colours == 2 && format.goalColours().length == 1);
    }

    /**
     * Requires the tests to catch a program that misreads colours, for example by swapping lit and dark.
     *
     * @param start turns a real colour on the start board into the colour that the program sees
     * @param target does the same for the target board
     */
    private Requirement recolouring(String name, String description, IntUnaryOperator start, IntUnaryOperator target) {
        return mistake(name, description).when(testCase -> {
            Setup real = testCase.setup();
            Setup misread =
                    real.withStart(recoloured(real.start(), start)).withTarget(recoloured(real.target(), target));
            return testCase.isWrongIfReadAs(misread);
        });
    }

    private String recoloured(String cells, IntUnaryOperator change) {
        String symbols = puzzle.symbols();
        char[] changed = cells.toCharArray();
        for (int i = 0; i < changed.length; i++) {
            if (changed[i] != Board.HOLE_SYMBOL) {
                changed[i] = symbols.charAt(change.applyAsInt(symbols.indexOf(changed[i])));
            }
        }
        return new String(changed);
    }

    /**
     * Requires the tests to catch programs that guess the answer with a formula, such as "half the number of cells that
     * differ from the goal". Contestants often try this in puzzles where a move can change a single cell.
     */
    private void addWrongFormulas() {
        SimilarSizes group = sizes.quick()
                .where(size -> size.cells() > 1)
                .whereOrAll(size -> Math.min(size.rows(), size.columns()) > 1);
        if (group.isEmpty()
                || !answers.asksMinimum()
                || format.moveBounds() != null
                || !firstMoveChangesOneCell(group.samples().get(0))) {
            return;
        }
        addFormula("counts-wrong-cells", "counts every wrong cell", Integer::sum);
        addFormula("halves", "halves the number of wrong cells", (zeros, others) -> (zeros + others) / 2);
        addFormula(
                "halves-rounding-up",
                "halves the number of wrong cells, rounding up",
                (zeros, others) -> (zeros + others + 1) / 2);
        addFormula(
                "colour-counts-only",
                "uses only the difference in colour counts",
                (zeros, others) -> Math.abs(zeros - others));
        addFormula("pairs-only", "counts only the pairs of cells that are wrong each way", Math::min);
        addFormula("first-colour-only", "counts only the wrong cells of the first colour", (zeros, others) -> zeros);
        addFormula("other-colour-only", "ignores the wrong cells of the first colour", (zeros, others) -> others);
        addSkippedCell("skips-first", "starts at the second cell", size -> 0);
        addSkippedCell("skips-last", "stops before the last cell", size -> size.cells() - 1);
    }

    private boolean firstMoveChangesOneCell(Size size) {
        Board board = new Board(size, puzzle.symbols(), cell -> 0);
        Optional.ofNullable(puzzle.moveAt(size, 0)).ifPresent(move -> move.playOn(board));
        return board.matches(cell -> cell == 0 ? 1 : 0);
    }

    /**
     * Requires the tests to catch a program that guesses the number of moves, for example as "half of the wrong cells".
     * A cell is wrong if it differs from the goal.
     *
     * @param formula receives the number of wrong cells that start as 0, and the number of other wrong cells. For the
     *     start 001 and the goal 110, it receives 2 and 1
     */
    private void addFormula(String name, String description, IntBinaryOperator formula) {
        mistake(name, description).alsoOn(sizes.treatedSeparately()).when(testCase -> {
            int wrong = (int) testCase.wrongCells().count();
            int ofFirstColour = (int) testCase.wrongCells()
                    .filter(cell -> testCase.colour(cell) == 0)
                    .count();
            return testCase.answer() >= 0
                    && testCase.answer() != formula.applyAsInt(ofFirstColour, wrong - ofFirstColour);
        });
    }

    /**
     * Requires the tests to catch a program that skips one cell, and so behaves as if that cell already matched the
     * goal.
     */
    private void addSkippedCell(String name, String description, ToIntFunction<Size> skipped) {
        mistake(name, description).when(testCase -> {
            int cell = skipped.applyAsInt(testCase.size());
            StringBuilder start = new StringBuilder(testCase.setup().start());
            start.setCharAt(cell, testCase.goal().charAt(cell));
            return testCase.isWrongIfReadAs(testCase.setup().withStart(start.toString()));
        });
    }
}
