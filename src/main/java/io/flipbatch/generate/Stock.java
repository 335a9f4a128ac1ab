package io.flipbatch.generate;

import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The levels of one puzzle and size. They are drawn at random, or climbed to. When that finds no more and the size is
 * small, a {@link Census} supplies the rest, and so shows that there are no others.
 */
final class Stock {
    /** After so many repeats in a row, a census is quicker than more draws. */
    private static final int REPEATS_BEFORE_CENSUS = 20;

    private static final int REPEATS_BEFORE_GIVING_UP = 1000;

    private final Puzzle puzzle;
    private final Size size;
    private final Random random;
    private final Supply supply;
    private final Map<Answers, Integer> taken = new HashMap<>();
    private final Map<Answers, Iterator<Level>> listed = new HashMap<>();
    private final Set<Answers> usedUp = new HashSet<>();
    private final Climb climb;
    private final OptionalInt censusSize;
    private @Nullable Census census;

    /** No level is deeper than this. */
    private int deepestPossible;

    /** No level is looked for that is deeper than this. */
    private int deepestSought = Integer.MAX_VALUE;

    Stock(Puzzle puzzle, Size size, Random random, Supply supply) {
        this.puzzle = puzzle;
        this.size = size;
        this.random = random;
        this.supply = supply;
        climb = new Climb(puzzle, size, random);
        censusSize = Census.instances(puzzle, size);
        deepestPossible = bound(puzzle, size);
    }

    /** A shortest solution names no cell as often as there are colours, since those moves would cancel out. */
    static int bound(Puzzle puzzle, Size size) {
        return (puzzle.symbols().length() - 1) * size.cells();
    }

    int deepestPossible() {
        return deepestPossible;
    }

    int deepestFound() {
        return census != null ? census.deepest() : climb.deepest();
    }

    /** Whether it is worth asking for such a level. */
    boolean mayHave(Answers wanted) {
        return !isImpossible(wanted) && wanted.least() <= deepestSought && !usedUp.contains(wanted);
    }

    /** Whether it is shown that there is no further such level. */
    boolean cannotHave(Answers wanted) {
        return isImpossible(wanted) || (usedUp.contains(wanted) && listed.containsKey(wanted));
    }

    private boolean isImpossible(Answers wanted) {
        return wanted.least() > deepestPossible || (wanted.most() < 0 && puzzle.randomUnsolvableRate(size) == 0);
    }

    Optional<Level> take(Answers wanted) throws IOException {
        Optional<Level> level = listed.containsKey(wanted) ? Optional.empty() : search(wanted);
        if (level.isEmpty() && (census != null || supply.claimCensus(censusSize.orElse(Integer.MAX_VALUE)))) {
            level = takeFromCensus(wanted);
        }
        if (level.isEmpty()) {
            usedUp.add(wanted);
        }
        return level;
    }

    private Optional<Level> search(Answers wanted) throws IOException {
        for (int repeats = 0; repeats == 0 || repeats < mostRepeats(wanted); repeats++) {
            Optional<Level> level = wanted.isOneMinimum() ? climbTo(wanted.least()) : Optional.of(draw(wanted));
            if (level.isEmpty()) {
                return level;
            }
            if (supply.claim(level.get())) {
                taken.merge(wanted, 1, Integer::sum);
                return level;
            }
        }
        return Optional.empty();
    }

    /** The last of N levels takes about N draws to find, and longer if it is symmetric. */
    private long mostRepeats(Answers wanted) {
        return censusSize.isPresent()
                ? REPEATS_BEFORE_CENSUS
                : Math.min(REPEATS_BEFORE_GIVING_UP, climb.patience()) + 40L * taken.getOrDefault(wanted, 0);
    }

    private Level draw(Answers wanted) {
        Setup solvable = puzzle.solvable(size, random);
        boolean unsolvable = wanted.equals(Answers.ANY)
                ? random.nextDouble() < puzzle.randomUnsolvableRate(size)
                : wanted.most() < 0;
        return Level.of(puzzle.read(unsolvable ? puzzle.spoil(solvable, random) : solvable));
    }

    private Optional<Level> climbTo(int minimum) {
        Optional<Level> level = climb.to(minimum);
        for (int climbs = 1; level.isEmpty() && climbs < mostClimbs(minimum); climbs++) {
            level = climb.to(minimum);
        }
        if (level.isEmpty()) {
            deepestSought = climb.deepest();
        }
        return level;
    }

    /** A depth that was reached before, or nearly, is worth more tries, unless a census can settle it. */
    private int mostClimbs(int minimum) {
        int lacking = minimum - climb.deepest();
        return lacking > 1 || censusSize.isPresent() ? 1 : lacking == 1 ? 4 : 20;
    }

    private Optional<Level> takeFromCensus(Answers wanted) throws IOException {
        if (census == null) {
            census = new Census(puzzle, size);
        }
        deepestPossible = census.deepest();
        deepestSought = census.deepest();
        Iterator<Level> levels = listed.get(wanted);
        if (levels == null || (!levels.hasNext() && supply.allowsRepeats())) {
            levels = census.levels(wanted, random);
            listed.put(wanted, levels);
        }
        while (levels.hasNext()) {
            Level level = levels.next();
            if (supply.claim(level)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }
}
