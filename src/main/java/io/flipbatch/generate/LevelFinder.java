package io.flipbatch.generate;

import io.flipbatch.duplicate.NormalForm;
import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Finds levels for one puzzle and size. A level is either drawn at random, or found by a climb, which starts at the
 * goal and takes moves back until the level has the wanted minimum. When neither finds a new level and the size is
 * small, an {@link AnswerTable} supplies the remaining levels, and proves that there are no others.
 */
final class LevelFinder {
    /** After this many repeated levels in a row, building the answer table is quicker than drawing more. */
    private static final int REPEATS_BEFORE_TABLE = 20;

    private static final int REPEATS_BEFORE_GIVING_UP = 1000;

    /** Roughly how many cells and solutions a climb may examine without finding a level that needs more moves. */
    private static final double PATIENCE = 1e7;

    private static final int COST_OF_A_STEP = 150;
    private static final int FEWEST_STEPS = 40;
    private static final int CLIMBS_ON_RANDOM_WIRES = 200;

    private final BoardGenerator boards;
    private final Random random;
    private final @Nullable SeenInstances seen;
    private final Semaphore tableBytes;
    private final Map<AnswerRange, Integer> found = new HashMap<>();
    private final Map<AnswerRange, Iterator<Level>> listed = new HashMap<>();
    private final Set<AnswerRange> usedUp = new HashSet<>();
    private @Nullable AnswerTable table;
    private int deepestClimbed;
    private boolean climbFailed;

    /**
     * Makes a finder that has found no level yet.
     *
     * @param seen the levels that must not be returned, or null if any level may be. Each returned level is added to
     *     it, unless it is full
     * @param tableBytes the memory that is left for the answer tables of all sizes
     */
    LevelFinder(BoardGenerator boards, Random random, @Nullable SeenInstances seen, Semaphore tableBytes) {
        this.boards = boards;
        this.random = random;
        this.seen = seen;
        this.tableBytes = tableBytes;
    }

    int deepestPossible() {
        return table != null ? table.deepest() : boards.mostMoves();
    }

    int deepestFound() {
        return table != null ? table.deepest() : deepestClimbed;
    }

    /** Returns whether a search for such a level could succeed. After a failed climb, no greater minimum is tried. */
    boolean mayHave(AnswerRange wanted) {
        return !isImpossible(wanted) && !usedUp.contains(wanted) && !(climbFailed && wanted.least() > deepestFound());
    }

    /** Returns whether it is proven that no further level has such an answer. */
    boolean cannotHave(AnswerRange wanted) {
        return isImpossible(wanted) || (usedUp.contains(wanted) && listed.containsKey(wanted));
    }

    private boolean isImpossible(AnswerRange wanted) {
        return wanted.least() > deepestPossible() || (wanted.most() < 0 && unsolvableRate(boards) == 0);
    }

    private static double unsolvableRate(BoardGenerator boards) {
        return boards.puzzle().randomUnsolvableRate(boards.size());
    }

    Optional<Level> take(AnswerRange wanted) throws IOException {
        Optional<Level> level = listed.containsKey(wanted) ? Optional.empty() : search(wanted);
        if (level.isEmpty()) {
            level = takeFromTable(wanted);
        }
        if (level.isEmpty()) {
            usedUp.add(wanted);
        }
        return level;
    }

    private Optional<Level> search(AnswerRange wanted) throws IOException {
        for (int repeats = 0; repeats == 0 || repeats < mostRepeats(wanted); repeats++) {
            Optional<Level> level = wanted.isSingleMinimum() ? climbTo(wanted.least()) : Optional.of(draw(wanted));
            if (level.isEmpty()) {
                return level;
            }
            if (claim(level.get())) {
                found.merge(wanted, 1, Integer::sum);
                return level;
            }
        }
        return Optional.empty();
    }

    /** Marks the level as taken. Returns false if it was already taken or must be avoided. */
    private boolean claim(Level level) throws IOException {
        return seen == null || seen.addIfNew(new NormalForm(level.instance()));
    }

    /**
     * Returns how many repeats in a row end the search. The limit grows with the levels found, because the last of N
     * levels takes about N draws to find, and more if it is symmetric.
     */
    private long mostRepeats(AnswerRange wanted) {
        return AnswerTable.isPossible(boards)
                ? REPEATS_BEFORE_TABLE
                : Math.min(REPEATS_BEFORE_GIVING_UP, patience()) + 40L * found.getOrDefault(wanted, 0);
    }

    private Level draw(AnswerRange wanted) {
        BoardGenerator wired = boards.wired(random);
        while (wanted.most() < 0 && unsolvableRate(wired) == 0) {
            wired = boards.wired(random);
        }
        Setup solvable = wired.solvable(random);
        boolean unsolvable =
                wanted.equals(AnswerRange.ANY) ? random.nextDouble() < unsolvableRate(wired) : wanted.most() < 0;
        return Level.of(wired.puzzle(), unsolvable ? wired.spoilt(solvable, random) : solvable);
    }

    private Optional<Level> climbTo(int minimum) {
        for (int climbs = 0; climbs == 0 || climbs < mostClimbs(minimum); climbs++) {
            Level level = Level.of(boards.puzzle(), boards.wired(random).climb(minimum, patience(), random));
            int reached = level.outcome().answer().orElseThrow();
            deepestClimbed = Math.max(deepestClimbed, reached);
            if (reached == minimum) {
                return Optional.of(level);
            }
        }
        climbFailed = true;
        return Optional.empty();
    }

    /**
     * Returns how many climbs to try. A minimum that an earlier climb reached, or missed by one move, gets more tries,
     * unless an answer table can settle it.
     */
    private int mostClimbs(int minimum) {
        if (boards.puzzle().lacksWires()) {
            // Each climb has different random wires, and only some wires allow a level that needs many moves.
            return CLIMBS_ON_RANDOM_WIRES;
        }
        int lacking = minimum - deepestClimbed;
        return lacking > 1 || AnswerTable.isPossible(boards) ? 1 : lacking == 1 ? 4 : 20;
    }

    /** Returns how many steps a climb may take without raising the level's minimum. */
    private int patience() {
        if (boards.puzzle().lacksWires()) {
            return FEWEST_STEPS;
        }
        double solutions = boards.puzzle().solutionCount(boards.size()).doubleValue();
        return (int) Math.max(
                FEWEST_STEPS, PATIENCE / (COST_OF_A_STEP + boards.size().cells() + solutions / 10));
    }

    private Optional<Level> takeFromTable(AnswerRange wanted) throws IOException {
        if (table == null) {
            if (!AnswerTable.isPossible(boards) || !tableBytes.tryAcquire((int) boards.count())) {
                return Optional.empty();
            }
            table = new AnswerTable(boards);
        }
        Iterator<Level> rest = listed.get(wanted);
        Optional<Level> level = rest == null ? Optional.empty() : claimNext(rest);
        boolean mayRepeat = seen == null || seen.isFull();
        if (level.isEmpty() && (rest == null || mayRepeat)) {
            Iterator<Level> all = table.levels(wanted, random);
            listed.put(wanted, all);
            return claimNext(all);
        }
        return level;
    }

    private Optional<Level> claimNext(Iterator<Level> levels) throws IOException {
        while (levels.hasNext()) {
            Level level = levels.next();
            if (claim(level)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }
}
