package io.flipbatch.testset.program;

import static java.util.stream.Collectors.joining;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Format;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a failing input smaller for as long as it still fails: fewer cases, then a smaller N, then plainer cells. */
final class Shrinker {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    /** Sizes with no more cases than this are tried in full, which proves that no smaller input fails. */
    private static final int EXHAUSTIVE = 1024;

    private static final int DRAWS_PER_SMALL_SIZE = 24;

    /** Plainer cells help only in an input that a person can read. */
    private static final int READABLE_CELLS = 400;

    private static final int MOST_CASES_SHRUNK = 4;

    private final Trials trials;
    private final Samples samples;
    private final Problem problem;
    private final Format format;
    private final Setup heaviest;
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();

    /** {@code heaviest} is a case of the greatest answer: cut down, it overflows a counter at the least N. */
    Shrinker(Trials trials, Samples samples, Setup heaviest) {
        this.heaviest = heaviest;
        this.trials = trials;
        this.samples = samples;
        problem = samples.problem();
        format = problem.format();
    }

    /** Leaves the smallest input found as the trials' failure. Returns false if time ran out. */
    boolean shrink() throws IOException, Refusal {
        dropCases();
        if (input().size() > MOST_CASES_SHRUNK) { // Perhaps only their number matters.
            trials.fails(Collections.nCopies(
                    input().size(), format.everyCase(format.minN()).findFirst().orElseThrow()));
        }
        // One case may be as short as the others let it, so go round until none gets shorter.
        long before;
        do {
            before = cells();
            for (int index = 0; index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
                shorten(index);
                trySmallSizes(index);
            }
        } while (cells() < before && input().size() > 1);
        if (cells() <= READABLE_CELLS) {
            for (int index = 0; index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
                simplify(index);
            }
        }
        return hasTime();
    }

    private List<Setup> input() {
        return Case.setups(trials.failure().cases());
    }

    private long cells() {
        return input().stream().mapToLong(one -> one.size().cells()).sum();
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
        for (int run = (input().size() + 1) / 2; run >= 1; run = run == 1 ? 0 : (run + 1) / 2) {
            int from = 0;
            for (int kept = 0; kept < 2 * MOST_CASES_SHRUNK && from < input().size() && hasTime(); ) {
                List<Setup> fewer = new ArrayList<>(input());
                fewer.subList(from, Math.min(fewer.size(), from + run)).clear();
                if (fewer.isEmpty() || !trials.fails(fewer)) {
                    from += run;
                    kept++;
                }
            }
        }
    }

    /** Takes ever smaller steps down in N. Puzzles behave alike where N agrees modulo 3, so steps of 3 come too. */
    private void shorten(int index) throws IOException, Refusal {
        for (int step = Integer.highestOneBit(n(index)); step >= 1; step /= 2) {
            boolean shorter = true;
            while (shorter) {
                Setup setup = input().get(index);
                int n = n(index);
                shorter = anyFails(
                        index,
                        IntStream.of(n - step, n - (step + 2) / 3 * 3)
                                .distinct()
                                .filter(format::allows)
                                .boxed()
                                .flatMap(less -> smaller(setup, less)));
            }
        }
    }

    private int n(int index) {
        return input().get(index).size().columns();
    }

    /** The case cut down from either end, as it is and made solvable again, and a fresh one. */
    private Stream<Setup> smaller(Setup setup, int n) {
        Stream<Setup> others = Stream.of(crop(setup, setup.size().columns() - n, n), samples.draw(n));
        return Stream.concat(
                Stream.of(setup, heaviest).map(whole -> crop(whole, 0, n)).flatMap(this::withRepair), others);
    }

    private Stream<Setup> withRepair(Setup setup) {
        Stream<Setup> repaired = problem.answer(setup) >= 0
                ? Stream.empty()
                : endings(setup).filter(one -> problem.answer(one) >= 0).limit(1);
        return Stream.concat(Stream.of(setup), repaired);
    }

    private Setup crop(Setup setup, int from, int n) {
        List<String> rows = setup.startRows();
        String start = (rows.size() == 1 ? rows : rows.subList(from, from + n))
                .stream().map(row -> row.substring(from, from + n)).collect(joining());
        return new Setup(
                format.size(n),
                start,
                setup.target().isEmpty() ? "" : setup.target().substring(from, from + n));
    }

    /** The case with each choice of its last two cells. */
    private Stream<Setup> endings(Setup setup) {
        String stem = setup.start().substring(0, setup.start().length() - 2);
        List<String> symbols = List.of(format.puzzleSymbols().split(""));
        return symbols.stream().flatMap(one -> symbols.stream().map(other -> setup.withStart(stem + one + other)));
    }

    private void trySmallSizes(int index) throws IOException, Refusal {
        boolean alone = input().size() == 1;
        for (int n = format.minN(); n < Math.min(n(index), Samples.SMALL_N); n++) {
            anyFails(
                    index,
                    samples.upTo(alone && format.caseCount(n) <= EXHAUSTIVE ? EXHAUSTIVE : DRAWS_PER_SMALL_SIZE, n));
        }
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
                                new Setup(setup.size(), start, target),
                                setup.withStart(start),
                                new Setup(setup.size(), setup.start(), target)));
            }
        }
    }

    private String blanked(String cells, int from, int to) {
        return cells.isEmpty()
                ? cells
                : cells.substring(0, from)
                        + format.puzzleSymbols().substring(0, 1).repeat(to - from)
                        + cells.substring(to);
    }
}
