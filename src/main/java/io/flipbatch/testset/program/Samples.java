package io.flipbatch.testset.program;

import io.flipbatch.problem.Format;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Random;
import java.util.stream.Stream;

/** Draws valid cases of a problem. */
record Samples(Problem problem, Random random) {
    static final int SMALL_N = 20;

    /** A case of this N. Most uniformly random ones can be unsolvable, and those tell little, so few are. */
    Setup draw(int n) {
        Size size = problem.format().size(n);
        Puzzle puzzle = problem.puzzle();
        Setup solvable = puzzle.solvable(size, random);
        return puzzle.randomUnsolvableRate(size) > 0 && random.nextInt(4) == 0
                ? puzzle.spoil(solvable, random)
                : solvable;
    }

    /** A case in which one to three cells differ from the first symbol. */
    Setup sparse(int n) {
        Format format = problem.format();
        char[] cells =
                format.symbols().substring(0, 1).repeat(format.lines(n) * n).toCharArray();
        for (int left = random.nextInt(3); left >= 0; left--) {
            cells[random.nextInt(cells.length)] =
                    format.symbols().charAt(1 + random.nextInt(format.symbols().length() - 1));
        }
        return format.setup(n, new String(cells));
    }

    /** A case of any kind: more often than not a small one, where most mistakes show. */
    Setup any() {
        Format format = problem.format();
        int n = anyN(random.nextInt(4) == 0 ? format.maxN() : Math.min(format.maxN(), SMALL_N));
        return random.nextInt(3) == 0 ? sparse(n) : draw(n);
    }

    /** Every case of this N if there are no more than {@code most}, and otherwise so many draws. */
    Stream<Setup> upTo(int most, int n) {
        return problem.format().caseCount(n) <= most
                ? problem.format().everyCase(n)
                : Stream.generate(() -> draw(n)).limit(most);
    }

    /** An N whose logarithm is uniform, so that every magnitude gets its share. */
    private int anyN(int most) {
        int least = problem.format().minN();
        return Math.min(most, (int) (least * StrictMath.pow((most + 1.0) / least, random.nextDouble())));
    }
}
