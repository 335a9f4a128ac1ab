package io.flipbatch.generate;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Hands out levels of all the puzzles and sizes that were asked for, and knows why it has no more. */
final class Supply {
    /** How often a size is drawn before they are gone through from the largest down. */
    private static final int DRAWS = 20;

    /** How many searches may come to nothing for one level. */
    private static final int FAILURES = 6;

    /** A puzzle, with the sizes that it may have. */
    private record Source(Puzzle puzzle, SizeChoice sizes) {
        Stream<Size> largestFirst() {
            return sizes.largestFirst(puzzle);
        }
    }

    private record Shelf(Puzzle puzzle, Size size) {}

    private final List<Source> sources = new ArrayList<>();
    private final List<Source> spoilable = new ArrayList<>();
    private final Map<Shelf, Stock> stocks = new HashMap<>();
    private final Random random;
    private final Allowance allowance;
    private boolean allShown = true;

    Supply(Request request, Random random, Allowance allowance) throws Refusal {
        this.random = random;
        this.allowance = allowance;
        for (Puzzle puzzle : request.puzzles()) {
            sources.add(new Source(puzzle, request.sizes().forPuzzle(puzzle)));
        }
        double rate = requireNonNullElse(request.unsolvableRate(), 0.0);
        if (rate > 0) {
            List<String> never = new ArrayList<>();
            for (Source source : sources) {
                if (source.sizes.all(source.puzzle).anyMatch(size -> source.puzzle.randomUnsolvableRate(size) > 0)) {
                    spoilable.add(source);
                } else {
                    never.add(source.puzzle.name());
                }
            }
            if (spoilable.isEmpty() || (rate == 1 && !never.isEmpty())) {
                throw new Refusal("an unsolvable rate of " + rate + " cannot be had: every " + Words.either(never)
                        + " instance of these sizes is solvable");
            }
        }
    }

    /** A level of a random puzzle and size, or of any that has one left. */
    Optional<Level> take(Answers wanted) throws IOException {
        List<Source> among = wanted.most() < 0 ? spoilable : sources;
        Optional<Level> level = Optional.empty();
        for (int draws = 0; draws < DRAWS; draws++) {
            Stock stock = draw(among.get(random.nextInt(among.size())), wanted);
            if (stock.mayHave(wanted)) {
                level = stock.take(wanted);
                break;
            }
        }
        for (int i = 0; level.isEmpty() && i < among.size(); i++) {
            level = takeFromAnySize(among.get(i), wanted);
        }
        return level;
    }

    private Stock draw(Source source, Answers wanted) {
        Size size = source.sizes.draw(source.puzzle, random);
        while (wanted.most() < 0 && source.puzzle.randomUnsolvableRate(size) == 0) {
            size = source.sizes.draw(source.puzzle, random);
        }
        return stock(source.puzzle, size);
    }

    private Optional<Level> takeFromAnySize(Source source, Answers wanted) throws IOException {
        Iterator<Size> sizes = source.largestFirst()
                .takeWhile(size -> Stock.bound(source.puzzle, size) >= wanted.least())
                .iterator();
        for (int failures = 0; sizes.hasNext() && failures < FAILURES; ) {
            Stock stock = stock(source.puzzle, sizes.next());
            Optional<Level> level = stock.mayHave(wanted) ? stock.take(wanted) : Optional.empty();
            if (level.isPresent()) {
                return level;
            }
            if (!stock.cannotHave(wanted)) {
                allShown = false;
                failures++;
            }
        }
        return Optional.empty();
    }

    private Stock stock(Puzzle puzzle, Size size) {
        return stocks.computeIfAbsent(new Shelf(puzzle, size), absent -> new Stock(puzzle, size, random, allowance));
    }

    /** Whether each level that was not supplied has been shown not to exist. */
    boolean allShown() {
        return allShown;
    }

    /** No level is deeper than this, as far as is shown by now. */
    int deepestPossible() {
        int deepest = 0;
        for (Source source : sources) {
            for (Iterator<Size> sizes = source.largestFirst().iterator(); sizes.hasNext(); ) {
                Size size = sizes.next();
                if (Stock.bound(source.puzzle, size) <= deepest) {
                    break;
                }
                deepest = Math.max(deepest, stock(source.puzzle, size).deepestPossible());
            }
        }
        return deepest;
    }

    int deepestFound() {
        return stocks.values().stream().mapToInt(Stock::deepestFound).max().orElse(0);
    }
}
