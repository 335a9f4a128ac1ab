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
 * Finds levels of one puzzle and one board size, for {@link LevelPicker}. A level is either drawn at random, or found
 * by a climb. A climb starts at the goal and takes moves back until the level needs the wanted number of moves. If
 * neither method finds a new level and the size is small, an {@link AnswerTable} supplies the remaining levels, and
 * proves that there are no others.
 */
final class LevelFinder {
    /**
     * If this many random levels in a row were seen before, listing all levels in a table is quicker than drawing more.
     */
    private static final int REPEATS_BEFORE_TABLE = 20;

    /** If the size is too large for a table, the search ends after about this many already seen levels in a row. */
    private static final int REPEATS_BEFORE_GIVING_UP = 1000;

    /** The search for a harder level gives up after examining about this many cells and solutions without progress. */
    private static final double PATIENCE = 1e7;

    /** The fixed cost of solving one board during the search for a harder level, counted as a number of cells. */
    private static final int COST_OF_A_STEP = 150;
    /** The search for a harder level always gets this many steps without progress, even if each step is expensive. */
    private static final int FEWEST_STEPS = 40;
    /** If each level has random switches, this many sets of switches are tried to find a level with a given answer. */
    private static final int CLIMBS_ON_RANDOM_MOVES = 200;

    private final BoardGenerator boards;
    private final Random random;
    private final @Nullable SeenInstances seen;
    private final Semaphore tableBytes;
    /** Counts the levels that random search has found for each range of answers. */
    private final Map<AnswerRange, Integer> found = new HashMap<>();
    /** Holds the position in the answer table for each range of answers whose levels now come from the table. */
    private final Map<AnswerRange, Iterator<Level>> listed = new HashMap<>();
    /** The ranges of answers for which no further level could be found. */
    private final Set<AnswerRange> usedUp = new HashSet<>();

    private @Nullable AnswerTable table;
    private int deepestClimbed;
    private boolean climbFailed;

    /**
     * Creates a finder that has found no level yet.
     *
     * @param seen the levels that must not be returned, or null if any level is allowed. Each returned level is added
     *     to this set, unless the set is full
     * @param tableBytes the memory that is left for the answer tables of all sizes
     */
    LevelFinder(BoardGenerator boards, Random random, @Nullable SeenInstances seen, Semaphore tableBytes) {
        this.boards = boards;
        this.random = random;
        this.seen = seen;
        this.tableBytes = tableBytes;
    }

    /** Returns an upper bound on the answer of any level of this size. The bound is exact once the table is built. */
    int deepestPossible() {
        return table != null ? table.deepest() : boards.mostMoves();
    }

    /** Returns the largest answer that a level of this size is known to have. */
    int deepestFound() {
        return table != null ? table.deepest() : deepestClimbed;
    }

    /**
     * Returns whether it is worth searching for a level with such an answer. Once a search for a given answer has
     * failed, answers above the largest found so far are not tried again.
     */
    boolean mayHave(AnswerRange wanted) {
        return !isImpossible(wanted) && !usedUp.contains(wanted) && !(climbFailed && wanted.least() > deepestFound());
    }

    /** Returns whether it is proven that no unused level of this size has an answer in the range. */
    boolean cannotHave(AnswerRange wanted) {
        return isImpossible(wanted) || (usedUp.contains(wanted) && listed.containsKey(wanted));
    }

    private boolean isImpossible(AnswerRange wanted) {
        return wanted.least() > deepestPossible() || (wanted.most() < 0 && unsolvableRate(boards) == 0);
    }

    private static double unsolvableRate(BoardGenerator boards) {
        return boards.puzzle().randomUnsolvableRate(boards.size());
    }

    /** Returns a level with an answer in the range, or empty if neither random search nor the table has one left. */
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
     * Returns after how many already seen levels in a row the search ends. The limit grows with the number of levels
     * found, because the last of N levels takes about N draws to find, and more if it is symmetric.
     */
    private long mostRepeats(AnswerRange wanted) {
        return AnswerTable.isPossible(boards)
                ? REPEATS_BEFORE_TABLE
                : Math.min(REPEATS_BEFORE_GIVING_UP, patience()) + 40L * found.getOrDefault(wanted, 0);
    }

    private Level draw(AnswerRange wanted) {
        BoardGenerator withMoves = boards.withRandomMoves(random);
        while (wanted.most() < 0 && unsolvableRate(withMoves) == 0) {
            withMoves = boards.withRandomMoves(random);
        }
        Setup solvable = withMoves.solvable(random);
        boolean unsolvable =
                wanted.equals(AnswerRange.ANY) ? random.nextDouble() < unsolvableRate(withMoves) : wanted.most() < 0;
        return Level.of(withMoves.puzzle(), unsolvable ? withMoves.madeUnsolvable(solvable, random) : solvable);
    }

    /** Searches for a level that needs exactly this many moves. Returns empty if the search fails. */
    private Optional<Level> climbTo(int minimum) {
        for (int climbs = 0; climbs == 0 || climbs < mostClimbs(minimum); climbs++) {
            Level level = Level.of(
                    boards.puzzle(), boards.withRandomMoves(random).searchForMinimum(minimum, patience(), random));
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
     * Returns how often to restart the search for a level with this minimum. A minimum that an earlier search reached,
     * or missed by one move, gets more tries, unless the size is small enough to list all levels instead.
     */
    private int mostClimbs(int minimum) {
        if (boards.puzzle().needsDeclaredMoves()) {
            // Each try draws different random switches, and only some switches allow a level that needs many moves.
            return CLIMBS_ON_RANDOM_MOVES;
        }
        int movesMissing = minimum - deepestClimbed;
        if (movesMissing > 1 || AnswerTable.isPossible(boards)) {
            return 1;
        }
        return movesMissing == 1 ? 4 : 20;
    }

    /** Returns how many steps in a row the search for a harder level may take without raising the level's minimum. */
    private int patience() {
        if (boards.puzzle().needsDeclaredMoves()) {
            return FEWEST_STEPS;
        }
        double solutions = boards.puzzle().solutionCount(boards.size()).doubleValue();
        return (int) Math.max(
                FEWEST_STEPS, PATIENCE / (COST_OF_A_STEP + boards.size().cells() + solutions / 10));
    }

    /**
     * Returns the next unused level of the answer table, and builds the table first if needed. If levels may repeat,
     * the listing starts again when it ends. Returns empty if no level is left or the table would be too large.
     */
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
