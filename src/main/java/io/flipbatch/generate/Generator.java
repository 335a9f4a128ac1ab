package io.flipbatch.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table of random instances with their answers. A solvable one is made by playing moves, and an unsolvable
 * one by breaking an invariant of them, so a rate is met exactly. {@link Random}'s algorithm is part of Java's
 * specification, so one seed gives the same bytes everywhere.
 */
public final class Generator {
    private static final String HEADER = "id,puzzle,size,start,target,expected\n";

    /** A puzzle, with the sizes that it may have. */
    private record Source(Puzzle puzzle, SizeChoice sizes) {
        boolean canBeUnsolvable() {
            return sizes.all(puzzle).anyMatch(size -> puzzle.randomUnsolvableRate(size) > 0);
        }
    }

    private final List<Source> sources = new ArrayList<>();
    private final List<Source> spoilable = new ArrayList<>();
    private final long count;
    private final @Nullable Double rate;
    private final Random random;

    /**
     * Checks that the data set can be made.
     *
     * @param rate the unsolvable share, or null for that of uniformly random instances
     */
    public Generator(List<Puzzle> puzzles, SizeChoice sizes, long count, @Nullable Double rate, long seed)
            throws Refusal {
        this.count = count;
        this.rate = rate;
        // Neighbouring seeds would otherwise begin with nearly the same numbers.
        random = new Random(new Random(seed).nextLong());
        for (Puzzle puzzle : puzzles) {
            sources.add(new Source(puzzle, sizes.forPuzzle(puzzle)));
        }
        if (rate != null && rate > 0) {
            sources.stream().filter(Source::canBeUnsolvable).forEach(spoilable::add);
            if (spoilable.isEmpty() || (rate == 1 && spoilable.size() < sources.size())) {
                List<String> never = sources.stream()
                        .filter(source -> !spoilable.contains(source))
                        .map(source -> source.puzzle.name())
                        .toList();
                throw new Refusal("an unsolvable rate of " + rate + " cannot be had: every " + Words.either(never)
                        + " instance of these sizes is solvable");
            }
        }
    }

    public void write(OutputStream destination) throws IOException {
        OutputStream out = new BufferedOutputStream(destination, 1 << 16);
        out.write(HEADER.getBytes(UTF_8));
        long unsolvableLeft = rate == null ? 0 : Math.round(rate * (double) count);
        for (long row = 0; row < count; row++) {
            // Selection sampling: each row is picked with the chance that ends on the exact number.
            boolean picked = random.nextDouble() * (double) (count - row) < (double) unsolvableLeft;
            unsolvableLeft -= picked ? 1 : 0;
            Source source = picked ? pick(spoilable) : pick(sources);
            out.write(row(row + 1, source.puzzle, setup(source, picked)).getBytes(UTF_8));
        }
        out.flush();
    }

    private Source pick(List<Source> among) {
        return among.get(random.nextInt(among.size()));
    }

    private Setup setup(Source source, boolean mustBeUnsolvable) {
        Puzzle puzzle = source.puzzle;
        Size size = source.sizes.draw(puzzle, random);
        while (mustBeUnsolvable && puzzle.randomUnsolvableRate(size) == 0) {
            size = source.sizes.draw(puzzle, random);
        }
        Setup solvable = puzzle.solvable(size, random);
        boolean unsolvable = rate == null ? random.nextDouble() < puzzle.randomUnsolvableRate(size) : mustBeUnsolvable;
        return unsolvable ? puzzle.spoil(solvable, random) : solvable;
    }

    /** No cell here needs quoting. The answer is empty for a board whose minimum cannot be proven. */
    private static String row(long number, Puzzle puzzle, Setup setup) {
        OptionalInt answer = puzzle.read(setup).solve(Instance.DEFAULT_EFFORT).answer();
        return String.join(
                        ",",
                        "p" + number,
                        puzzle.name(),
                        setup.size().toString(),
                        String.join("/", setup.startRows()),
                        setup.target(),
                        answer.isPresent() ? Integer.toString(answer.getAsInt()) : "")
                + "\n";
    }
}
