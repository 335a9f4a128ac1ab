package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws random cases and whole inputs for a problem. The {@code counterexample} command uses them to search for an
 * input on which a user's program fails, and to shrink that input.
 */
public record RandomCases(Problem problem, Random random) {
    /** A board counts as small if each side is at most this long. Most wrong programs already fail on small boards. */
    private static final int SMALL = 20;

    /** A random input has at most this many cases, unless the problem demands more, so that it stays easy to read. */
    private static final int MOST_CASES = 8;
    /**
     * A random case is discarded if the problem statement forbids it, for example because it has no solution. The
     * generator gives up after this many attempts for each case, so that it cannot run forever.
     */
    private static final int DRAWS_PER_CASE = 20;

    public Bounds bounds() {
        return problem.format().bounds();
    }

    /**
     * Returns a generator of boards of this size. If the input defines the moves, for example as a graph, the moves are
     * chosen at random.
     */
    public BoardGenerator boards(Size size) {
        return problem.format().boards(size, random);
    }

    /**
     * Returns whether this size has at most {@code most} different boards, so that all can be tried. Always returns
     * false if the input also defines the moves, for example as a graph.
     */
    public boolean hasFewCases(Size size, int most) {
        return problem.format().moveBounds() == null && boards(size).count() <= most;
    }

    /** Returns the smallest board sizes that the problem allows, in order of their number of cells. */
    public Stream<Size> smallSizes() {
        Bounds bounds = bounds();
        return IntStream.range(0, SMALL * SMALL)
                .mapToObj(i -> bounds.nearest(
                        bounds.rows().min() + i / SMALL, bounds.columns().min() + i % SMALL))
                .distinct()
                .sorted(Comparator.comparingInt(Size::cells))
                .limit(SMALL);
    }

    /**
     * Returns a random case of this size. Most drawn cases are made solvable on purpose, because at some sizes nearly
     * every random board is unsolvable, and unsolvable boards reveal few mistakes.
     */
    public Setup draw(Size size) {
        return draw(boards(size));
    }

    public Setup draw(BoardGenerator boards) {
        int kind = random.nextInt(4);
        if (!problem.format().hole().isEmpty() && random.nextBoolean()) {
            CaseGenerator make = new CaseGenerator(problem, boards, random);
            return kind == 0 ? make.almostSolvableWithHoles() : make.solvableWithHoles();
        }
        if (kind > 0 && problem.answers().mostMoves().isPresent()) {
            // Prefer boards that need about as many moves as the problem allows, because programs often get these
            // wrong. Taking the larger of two random numbers favours high counts, up to the limit plus one.
            long most = Math.min(problem.answers().limit(), boards.size().cells()) + 1L;
            return boards.withPresses(Math.max(random.nextLong(most + 1), random.nextLong(most + 1)), random);
        }
        return kind == 0 ? boards.any(random) : boards.solvable(random);
    }

    /** Returns every case of this size if there are at most {@code most}. Otherwise returns that many random cases. */
    public Stream<Setup> upTo(int most, Size size) {
        return hasFewCases(size, most)
                ? boards(size).every()
                : Stream.generate(() -> draw(size)).limit(most);
    }

    /** Returns the shortest valid input that holds only this case. The case is repeated if an input needs several. */
    public List<Setup> inputOf(Setup setup) {
        return Collections.nCopies(problem.format().framing().cases().min(), setup);
    }

    /**
     * Returns the cases of a random input. Cases that the problem forbids are discarded, such as unsolvable boards if
     * the statement promises a solution. If nearly all are discarded, the list may be too short for a valid input.
     */
    public List<Setup> anyInput() {
        int cases = problem.format().framing().cases().nearest(1 + random.nextInt(MOST_CASES));
        return Stream.generate(this::any)
                .limit((long) DRAWS_PER_CASE * cases)
                .filter(problem::allows)
                .limit(cases)
                .toList();
    }

    /** Returns a random case of a random size. Most boards are small, because small boards reveal most mistakes. */
    private Setup any() {
        int most = random.nextInt(4) == 0 ? Range.OPEN : SMALL;
        Size size = bounds().nearest(side(bounds().rows(), most), side(bounds().columns(), most));
        return random.nextInt(3) == 0 ? boards(size).sparse(random) : draw(size);
    }

    /** Returns a random side length whose logarithm is uniform, so that 1 to 10 is about as likely as 10 to 100. */
    private int side(Range range, int most) {
        double ratio = (range.nearest(most) + 1.0) / range.min();
        return range.nearest((int) (range.min() * StrictMath.pow(ratio, random.nextDouble())));
    }
}
