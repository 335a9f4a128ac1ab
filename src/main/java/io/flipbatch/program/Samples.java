package io.flipbatch.program;

import io.flipbatch.judge.Format;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Random;
import java.util.stream.Stream;

/** Draws valid cases of a problem. */
record Samples(Problem problem, Random random) {
    /** A case of this N. Most uniformly random ones can be unsolvable, and those tell little, so few are. */
    Setup draw(int n) {
        Size size = problem.format().size(n);
        Puzzle puzzle = problem.puzzle();
        Setup solvable = puzzle.solvable(size, random);
        return puzzle.randomUnsolvableRate(size) > 0 && random.nextInt(4) == 0
                ? puzzle.spoil(solvable, random)
                : solvable;
    }

    /** Every case of this N if there are no more than {@code most}, and otherwise so many draws. */
    Stream<Setup> upTo(int most, int n) {
        return problem.format().caseCount(n) <= most
                ? problem.format().everyCase(n)
                : Stream.generate(() -> draw(n)).limit(most);
    }

    /** An N whose logarithm is uniform, so that every magnitude gets its share. */
    int anyN() {
        Format format = problem.format();
        double ratio = (format.maxN() + 1.0) / format.minN();
        return Math.min(format.maxN(), (int) (format.minN() * StrictMath.pow(ratio, random.nextDouble())));
    }
}
