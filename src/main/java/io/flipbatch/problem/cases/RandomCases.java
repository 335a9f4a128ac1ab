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

/** Draws valid cases and inputs of a problem. */
public record RandomCases(Problem problem, Random random) {
    /** Up to this side, a board is small. */
    static final int SMALL = 20;

    private static final int MOST_CASES = 8;
    private static final int DRAWS_PER_CASE = 20;

    public Bounds bounds() {
        return problem.format().bounds();
    }

    /** Draws wires for them, if cases have any. */
    public BoardGenerator boards(Size size) {
        return problem.format().boards(size, random);
    }

    /** Whether the cases of this size, holes apart, can be listed and are no more than so many. */
    public boolean areFew(Size size, int most) {
        return problem.format().wires() == null && boards(size).count() <= most;
    }

    /** The small sizes, those with the fewest cells first. */
    public Stream<Size> smallSizes() {
        Bounds bounds = bounds();
        return IntStream.range(0, SMALL * SMALL)
                .mapToObj(i -> bounds.nearest(
                        bounds.rows().min() + i / SMALL, bounds.columns().min() + i % SMALL))
                .distinct()
                .sorted(Comparator.comparingInt(Size::cells))
                .limit(SMALL);
    }

    /** A case of this size. Most uniformly random ones can be unsolvable, and those tell little, so few are. */
    public Setup draw(Size size) {
        return draw(boards(size));
    }

    public Setup draw(BoardGenerator boards) {
        int kind = random.nextInt(4);
        int limit = problem.answers().limit();
        if (!problem.format().hole().isEmpty() && random.nextBoolean()) {
            return kind == 0
                    ? CasesWithHoles.nearMiss(boards, limit, random)
                    : CasesWithHoles.solvable(boards, limit, random);
        }
        if (kind > 0 && problem.answers().mostMoves().isPresent()) {
            // Mostly near the limit, and on both sides of it.
            long most = Math.min(limit, boards.size().cells()) + 1L;
            return boards.withPresses(Math.max(random.nextLong(most + 1), random.nextLong(most + 1)), random);
        }
        return kind == 0 ? boards.any(random) : boards.solvable(random);
    }

    /** Every case of this size if there are no more than {@code most}, and otherwise so many draws. */
    public Stream<Setup> upTo(int most, Size size) {
        return areFew(size, most)
                ? boards(size).every()
                : Stream.generate(() -> draw(size)).limit(most);
    }

    /** The shortest valid input of just this case. */
    public List<Setup> alone(Setup setup) {
        return Collections.nCopies(problem.format().framing().cases().min(), setup);
    }

    /** An input of any kind. It has too few cases if nearly all that are drawn break a promise. */
    public List<Setup> anyInput() {
        int cases = problem.format().framing().cases().nearest(1 + random.nextInt(MOST_CASES));
        return Stream.generate(this::any)
                .limit((long) DRAWS_PER_CASE * cases)
                .filter(problem::allows)
                .limit(cases)
                .toList();
    }

    /** More often than not a small case, where most mistakes show. */
    private Setup any() {
        int most = random.nextInt(4) == 0 ? Range.OPEN : SMALL;
        Size size = bounds().nearest(side(bounds().rows(), most), side(bounds().columns(), most));
        return random.nextInt(3) == 0 ? boards(size).sparse(random) : draw(size);
    }

    /** A side whose logarithm is uniform, so that every magnitude gets its share. */
    private int side(Range range, int most) {
        double ratio = (range.nearest(most) + 1.0) / range.min();
        return range.nearest((int) (range.min() * StrictMath.pow(ratio, random.nextDouble())));
    }
}
