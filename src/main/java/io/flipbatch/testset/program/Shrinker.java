package io.flipbatch.testset.program;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.RandomCases;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a failing input smaller for as long as it still fails: fewer cases, smaller boards, simpler wires, plainer
 * cells.
 */
final class Shrinker {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    /** Sizes with no more cases than this are tried in full, which proves that no smaller input fails. */
    private static final int EXHAUSTIVE = 1024;

    private static final int FIRST_DRAWS_PER_SMALL_SIZE = 2;
    private static final int DRAWS_PER_SMALL_SIZE = 24;

    /** How far below a size to look for one at which the rules behave alike. */
    private static final int LONGEST_PERIOD = 6;

    /** Plainer cells help only in an input that a person can read. */
    private static final int READABLE_CELLS = 400;

    private static final int MOST_CASES_SHRUNK = 4;

    private final Trials trials;
    private final RandomCases samples;
    private final Problem problem;
    private final Bounds bounds;
    private final Setup heaviest;
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();

    /** {@code heaviest} is a case of the greatest answer: cut down, it overflows a counter at the least size. */
    Shrinker(Trials trials, RandomCases samples, Setup heaviest) {
        this.heaviest = heaviest;
        this.trials = trials;
        this.samples = samples;
        problem = samples.problem();
        bounds = samples.bounds();
    }

    /** Leaves the smallest input found as the trials' failure. Returns false if time ran out. */
    boolean shrink() throws IOException, Refusal {
        // Small inputs are quick even for a slow program, so they come before any step down from a large one.
        trials.anyFails(smallCases(cells(), size -> FIRST_DRAWS_PER_SMALL_SIZE)
                .takeWhile(any -> hasTime())
                .map(samples::alone));
        if (input().size() > MOST_CASES_SHRUNK) { // Perhaps only their number matters.
            Setup plain = samples.boards(bounds.smallest()).solvable(samples.random());
            trials.fails(Collections.nCopies(input().size(), plain));
        }
        dropCases();
        // One case may be as small as the others let it, so go round until none gets smaller.
        long before;
        boolean rewired;
        do {
            before = cells();
            rewired = false;
            for (int index = 0; index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
                shorten(index, 0, 1);
                if (bounds.shape() == Bounds.Shape.RECTANGLE) {
                    shorten(index, 1, 0);
                }
                trySmallSizes(index);
                rewired |= rewire(index);
            }
        } while (rewired || (cells() < before && input().size() > 1));
        for (int index = 0; cells() <= READABLE_CELLS && index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
            simplify(index);
        }
        return hasTime();
    }

    private List<Setup> input() {
        return Case.setups(trials.failure().cases());
    }

    private long cells() {
        return input().stream().mapToLong(setup -> setup.size().cells()).sum();
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }

    /** Tries each candidate in the place of one case, until one fails. */
    private boolean anyFails(int index, Stream<Setup> candidates) throws IOException, Refusal {
        List<Setup> input = input();
        return trials.anyFails(candidates.takeWhile(any -> hasTime()).map(candidate -> {
            List<Setup> changed = new ArrayList<>(input);
            changed.set(index, candidate);
            return changed;
        }));
    }

    /** Drops runs of cases, long runs first. A long file of which nothing can go is not tried case by case. */
    private void dropCases() throws IOException, Refusal {
        Range allowed = problem.format().framing().cases();
        for (int run = (input().size() + 1) / 2; run >= 1; run = run == 1 ? 0 : (run + 1) / 2) {
            int from = 0;
            for (int kept = 0; kept < 2 * MOST_CASES_SHRUNK && from < input().size() && hasTime(); ) {
                List<Setup> fewer = new ArrayList<>(input());
                fewer.subList(from, Math.min(fewer.size(), from + run)).clear();
                if (!allowed.contains(fewer.size()) || !trials.fails(fewer)) {
                    from += run;
                    kept++;
                }
            }
        }
    }

    /** Takes ever smaller steps down, each a multiple of so many rows and columns. */
    private void shorten(int index, int rows, int columns) throws IOException, Refusal {
        Size first = input().get(index).size();
        for (int step = Integer.highestOneBit(rows * first.rows() + columns * first.columns()); step >= 1; step /= 2) {
            boolean shorter = true;
            while (shorter) {
                Setup setup = input().get(index);
                Size size = setup.size();
                List<Size> below = IntStream.range(step, step + LONGEST_PERIOD)
                        .mapToObj(less ->
                                bounds.size(size.rows() - less * rows, Math.max(0, size.columns() - less * columns)))
                        .filter(bounds::allows)
                        .toList();
                Stream<Size> sizes = Stream.concat(
                        below.stream().limit(1),
                        below.stream().filter(other -> areAlike(size, other)).limit(1));
                shorter = anyFails(index, sizes.distinct().flatMap(less -> smaller(setup, less)));
            }
        }
    }

    /** A fault often shows only at sizes where as many boards are unsolvable as at the failing one. */
    private boolean areAlike(Size setup, Size other) {
        return problem.puzzle().randomUnsolvableRate(setup) == problem.puzzle().randomUnsolvableRate(other);
    }

    /** The case cut down from either end, as it is and made solvable again, and a fresh one. */
    private Stream<Setup> smaller(Setup setup, Size size) {
        Stream<Setup> fromStart = Stream.of(setup, heaviest)
                .filter(whole ->
                        whole.size().rows() >= size.rows() && whole.size().columns() >= size.columns())
                .map(whole -> crop(whole, size, false))
                .flatMap(this::withRepair);
        return Stream.concat(fromStart, Stream.of(crop(setup, size, true), samples.draw(size)));
    }

    /** The case, and if it has no solution, one that has and differs only in its last two cells. */
    private Stream<Setup> withRepair(Setup setup) {
        Puzzle puzzle = problem.puzzle();
        int colours = puzzle.symbols().length();
        int last = setup.size().cells() - 1;
        Stream<Setup> repaired = IntStream.range(0, colours * colours)
                .mapToObj(ending -> BoardGenerator.advanced(
                        puzzle,
                        BoardGenerator.advanced(puzzle, setup, last, ending % colours),
                        Math.max(0, last - 1),
                        ending / colours))
                .filter(candidate -> !(puzzle.read(candidate).solve(0) instanceof Outcome.Unsolvable))
                .limit(1);
        return Stream.concat(Stream.of(setup), repaired);
    }

    private Setup crop(Setup setup, Size size, boolean keepEnd) {
        Size whole = setup.size();
        int top = keepEnd ? whole.rows() - size.rows() : 0;
        int left = keepEnd ? whole.columns() - size.columns() : 0;
        return part(
                setup,
                size,
                IntStream.range(0, size.cells())
                        .map(cell -> (top + cell / size.columns()) * whole.columns() + left + cell % size.columns()));
    }

    /** The case of these cells alone. */
    private Setup part(Setup setup, Size size, IntStream kept) {
        int[] cells = kept.toArray();
        UnaryOperator<String> part = board -> board.isEmpty()
                ? board
                : new String(IntStream.of(cells).map(board::charAt).toArray(), 0, cells.length);
        MoveBounds rule = problem.format().wires();
        DeclaredMoves wires = rule == null ? null : rule.part(requireNonNull(setup.wires()), cells);
        return new Setup(size, part.apply(setup.start()), part.apply(setup.target()), wires);
    }

    /** Shortens the window or drops links, and drops single cells, from between the windows or from within them. */
    private boolean rewire(int index) throws IOException, Refusal {
        MoveBounds rule = problem.format().wires();
        boolean changed = false;
        while (rule != null && anyFails(index, rewired(input().get(index), rule))) {
            changed = true;
        }
        return changed;
    }

    private Stream<Setup> rewired(Setup setup, MoveBounds rule) {
        int cells = setup.size().cells();
        Size shorter = Size.Row.of(cells - 1);
        Stream<Setup> lessOne = IntStream.range(0, bounds.allows(shorter) && cells <= READABLE_CELLS ? cells : 0)
                .mapToObj(gone -> part(setup, shorter, IntStream.range(0, cells).filter(cell -> cell != gone)))
                .flatMap(less -> setup.wires() instanceof DeclaredMoves.Width width
                        ? Stream.of(less, less.withWires(new DeclaredMoves.Width(width.k() - 1)))
                        : Stream.of(less));
        Stream<Setup> simpler = rule.simpler(requireNonNull(setup.wires()))
                .filter(wires -> rule.allows(wires, cells))
                .flatMap(wires -> Stream.of(
                        setup.withWires(wires), samples.draw(problem.format().boards(setup.size(), wires))));
        return Stream.concat(simpler, lessOne);
    }

    private void trySmallSizes(int index) throws IOException, Refusal {
        boolean alone = input().size() == 1;
        Predicate<Size> inFull = size -> alone && samples.areFew(size, EXHAUSTIVE);
        int failing = input().get(index).size().cells();
        anyFails(index, smallCases(failing, size -> inFull.test(size) ? EXHAUSTIVE : DRAWS_PER_SMALL_SIZE));
    }

    /** Up to so many cases of each small size that has fewer cells than the failing input. */
    private Stream<Setup> smallCases(long failing, ToIntFunction<Size> most) {
        return samples.smallSizes()
                .filter(size -> size.cells() < failing)
                .flatMap(size -> samples.upTo(most.applyAsInt(size), size));
    }

    /** Turns cells to the first symbol: in runs, long ones first. */
    private void simplify(int index) throws IOException, Refusal {
        int cells = input().get(index).size().cells();
        for (int run = cells; run >= 1; run /= 2) {
            for (int from = 0; from < cells; from += run) {
                Setup setup = input().get(index);
                int to = Math.min(cells, from + run);
                String start = blanked(setup.start(), from, to);
                String target = blanked(setup.target(), from, to);
                anyFails(
                        index,
                        Stream.of(
                                setup.withStart(start).withTarget(target),
                                setup.withStart(start),
                                setup.withTarget(target)));
            }
        }
    }

    private String blanked(String cells, int from, int to) {
        String blank = problem.puzzle().symbols().substring(0, 1);
        return cells.isEmpty() ? cells : cells.substring(0, from) + blank.repeat(to - from) + cells.substring(to);
    }
}
