package io.flipbatch.testset.program;

import static java.util.Objects.requireNonNull;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.RandomCases;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes smaller or simpler versions of a board on which a user's program fails. {@link Shrinker} tries them in the
 * order in which they are returned.
 *
 * @param largestAnswer a board that needs very many moves. If the program fails because its move counter overflows, a
 *     piece of this board is more likely to show the bug than a random board is
 */
record SimplerBoards(Problem problem, RandomCases randomCases, Setup largestAnswer) {
    /**
     * Inputs with more cells than this are not simplified one cell at a time. That would take long, and the result
     * would still be too large for the user to debug by hand.
     */
    static final int READABLE_CELLS = 400;

    /**
     * How many smaller sizes {@link #cutDown} looks through to find a size that has unsolvable boards. For example, a
     * row of bulbs can be unsolvable only at the lengths 2, 5, 8 and so on. In no row puzzle are such lengths more than
     * six apart.
     */
    private static final int CANDIDATE_SIZES = 6;

    /**
     * Returns smaller boards to try in place of {@code setup}. They have at least {@code step} fewer rows, or fewer
     * columns if {@code cutsRows} is false.
     *
     * <p>For example, with a step of 1, a row of 8 bulbs is cut to 7 bulbs, and also to 5. The reason for 5 is that the
     * user's program may fail only on unsolvable rows. Half of all rows with 8 or 5 bulbs are unsolvable, but every row
     * with 7 or 6 bulbs is solvable.
     */
    Stream<Setup> cutDown(Setup setup, boolean cutsRows, int step) {
        Bounds bounds = randomCases.bounds();
        Size size = setup.size();
        List<Size> sizes = IntStream.range(step, step + CANDIDATE_SIZES)
                .mapToObj(cut -> cutsRows
                        ? bounds.size(size.rows() - cut, size.columns())
                        : bounds.size(size.rows(), Math.max(0, size.columns() - cut)))
                .filter(bounds::allows)
                .toList();
        Stream<Size> alike = sizes.stream().filter(other -> unsolvableRate(other) == unsolvableRate(size));
        return Stream.concat(sizes.stream().limit(1), alike.limit(1)).distinct().flatMap(less -> ofSize(less, setup));
    }

    private double unsolvableRate(Size size) {
        return problem.puzzle().randomUnsolvableRate(size);
    }

    /**
     * Returns boards of a smaller size to try in place of a failing board. They are, in order:
     *
     * <ul>
     * <li>the top left part of the failing board;
     * <li>the top left part of {@link #largestAnswer}, a board that is known to need very many moves;
     * <li>the bottom right part of the failing board;
     * <li>a random board.
     * </ul>
     *
     * <p>Cutting a board can make it unsolvable, so each top left part is also tried with a small change that makes it
     * solvable.
     */
    private Stream<Setup> ofSize(Size size, Setup setup) {
        Stream<Setup> topLeftParts = Stream.of(setup, largestAnswer)
                .filter(whole ->
                        whole.size().rows() >= size.rows() && whole.size().columns() >= size.columns())
                .map(whole -> crop(whole, size, 0, 0))
                .flatMap(part -> Stream.concat(Stream.of(part), madeSolvable(part)));
        Size whole = setup.size();
        Setup bottomRightPart = crop(setup, size, whole.rows() - size.rows(), whole.columns() - size.columns());
        return Stream.concat(topLeftParts, Stream.of(bottomRightPart, randomCases.draw(size)));
    }

    /** Returns the board with its last two cells changed so that it is solvable, or nothing if no such change works. */
    private Stream<Setup> madeSolvable(Setup setup) {
        Puzzle puzzle = problem.puzzle();
        int colours = puzzle.symbols().length();
        int last = setup.size().cells() - 1;
        for (int ending = 0; ending < colours * colours; ending++) {
            Setup lastChanged = BoardGenerator.advanced(puzzle, setup, last, ending % colours);
            Setup candidate = BoardGenerator.advanced(puzzle, lastChanged, Math.max(0, last - 1), ending / colours);
            if (!(puzzle.read(candidate).solve(0) instanceof Outcome.Unsolvable)) {
                return Stream.of(candidate);
            }
        }
        return Stream.empty();
    }

    /** Returns the part of a board that has the given size, and starts at the given row and column. */
    private Setup crop(Setup setup, Size size, int top, int left) {
        int width = size.columns();
        IntStream kept = IntStream.range(0, size.cells())
                .map(cell -> (top + cell / width) * setup.size().columns() + left + cell % width);
        return part(setup, size, kept);
    }

    /** Returns a board of the given size that consists of the cells of {@code setup} at the indexes {@code kept}. */
    private Setup part(Setup setup, Size size, IntStream kept) {
        int[] cells = kept.toArray();
        UnaryOperator<String> part = board -> board.isEmpty()
                ? board
                : new String(IntStream.of(cells).map(board::charAt).toArray(), 0, cells.length);
        MoveBounds moveBounds = problem.format().moveBounds();
        DeclaredMoves moves =
                moveBounds == null ? null : moveBounds.restrictedTo(requireNonNull(setup.declaredMoves()), cells);
        return new Setup(size, part.apply(setup.start()), part.apply(setup.target()), moves);
    }

    /**
     * Returns simpler versions of a test case that defines its own moves. First come versions with simpler rules, such
     * as "a move flips 2 cells" instead of "a move flips 8 cells". Then come versions whose board is one cell shorter.
     *
     * <p>Returns nothing if the moves are the same in every test case of the problem.
     */
    Stream<Setup> withSimplerMoves(Setup setup) {
        MoveBounds moveBounds = problem.format().moveBounds();
        if (moveBounds == null) {
            return Stream.empty();
        }
        Stream<Setup> simpler = moveBounds
                .simpler(requireNonNull(setup.declaredMoves()))
                .filter(moves -> moveBounds.allows(moves, setup.size().cells()))
                .flatMap(moves -> Stream.of(
                        setup.withDeclaredMoves(moves),
                        randomCases.draw(problem.format().boards(setup.size(), moves))));
        return Stream.concat(simpler, withoutOneCell(setup));
    }

    /**
     * Returns a copy of the test case for each cell that can be removed: the row {@code 010} gives {@code 10}, {@code
     * 00} and {@code 01}. If the test case says "a move flips 3 neighbouring cells", each shorter row is also tried
     * with "a move flips 2".
     */
    private Stream<Setup> withoutOneCell(Setup setup) {
        int cells = setup.size().cells();
        Size shorter = Size.Row.of(cells - 1);
        return IntStream.range(0, randomCases.bounds().allows(shorter) && cells <= READABLE_CELLS ? cells : 0)
                .mapToObj(removed ->
                        part(setup, shorter, IntStream.range(0, cells).filter(cell -> cell != removed)))
                .flatMap(less -> setup.declaredMoves() instanceof DeclaredMoves.Width width
                        ? Stream.of(less, less.withDeclaredMoves(new DeclaredMoves.Width(width.k() - 1)))
                        : Stream.of(less));
    }

    /**
     * Returns three copies of a board, with the cells from index {@code from} to {@code to - 1} turned off. The first
     * copy changes both the start and the target, the second only the start, and the third only the target.
     */
    Stream<Setup> withCellsOff(Setup setup, int from, int to) {
        String off = problem.puzzle().symbols().substring(0, 1).repeat(to - from);
        UnaryOperator<String> turnOff =
                cells -> cells.isEmpty() ? cells : cells.substring(0, from) + off + cells.substring(to);
        Setup inStart = setup.withStart(turnOff.apply(setup.start()));
        String target = turnOff.apply(setup.target());
        return Stream.of(inStart.withTarget(target), inStart, setup.withTarget(target));
    }
}
