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
 * Finds levels of one puzzle and one board size, for {@link LevelPicker}. There are three ways to find a level.
 *
 * <p>If the caller accepts any number of moves, we draw a random board.
 *
 * <p>If the caller wants, say, exactly 7 moves, we start at the goal and undo moves until the board needs 7. The code
 * calls this a climb.
 *
 * <p>If drawing or climbing finds no new level, and the board is small, we solve every possible board and take the
 * remaining levels from the resulting {@link AnswerTable}.
 */
final class LevelFinder {
    /** After this many consecutive duplicate levels, stop trying random levels and list all possible levels instead. */
    private static final int REPEATS_BEFORE_TABLE = 20;

    /** When there are too many possible levels to list, give up after about this many consecutive duplicate levels. */
    private static final int REPEATS_BEFORE_GIVING_UP = 1000;

    /**
     * How long the search for a hard level may go on without progress. The unit is roughly the time that the solver
     * spends on one cell of a board.
     */
    private static final double PATIENCE = 1e7;

    /** The fixed cost of one call to the solver. We estimate that it takes as long as solving 150 more cells. */
    private static final int OVERHEAD_IN_CELLS = 150;
    /** A search for a harder level tries at least this many boards before it gives up, even if solving is slow. */
    private static final int FEWEST_STEPS = 40;
    /**
     * How many random sets of switches to try when looking for a hard level, in a puzzle where each level has its own
     * switches. Many tries are needed, because some sets allow only easy levels.
     */
    private static final int SWITCH_SETS_TO_TRY = 200;

    private final BoardGenerator boards;
    private final Random random;
    private final @Nullable SeenInstances seen;
    private final Semaphore tableBytes;
    /** How many levels {@link #search} has returned for each requested range of move counts, such as 5..8. */
    private final Map<AnswerRange, Integer> found = new HashMap<>();
    /**
     * Maps a number of moves, or a range such as 5..8, to the matching levels in {@link #table} that have not been used
     * yet. An entry is created only after {@link #search} has failed for that range.
     */
    private final Map<AnswerRange, Iterator<Level>> unusedTableLevels = new HashMap<>();
    /** The ranges of move counts, such as 5..8, for which {@link #take} has failed to find another level. */
    private final Set<AnswerRange> exhausted = new HashSet<>();

    private @Nullable AnswerTable table;
    private int mostMovesClimbed;
    private boolean climbFailed;

    /**
     * Creates a finder for the puzzle and size of {@code boards}.
     *
     * @param seen the levels that must not be returned, or null if any level is allowed. Each returned level is added
     *     to this set, unless the set is full
     * @param tableBytes how many bytes of memory are left for {@link AnswerTable}s. All finders share this budget
     */
    LevelFinder(BoardGenerator boards, Random random, @Nullable SeenInstances seen, Semaphore tableBytes) {
        this.boards = boards;
        this.random = random;
        this.seen = seen;
        this.tableBytes = tableBytes;
    }

    /**
     * Returns an upper bound on the number of moves that a level of this size can need. The bound is exact if all
     * boards of this size have already been listed and solved.
     */
    int mostMovesPossible() {
        return table != null ? table.mostMoves() : boards.mostMoves();
    }

    /** Returns how many moves the hardest known level of this size needs. */
    int mostMovesFound() {
        return table != null ? table.mostMoves() : mostMovesClimbed;
    }

    /**
     * Returns whether it is worth searching for a level with the {@code wanted} number of moves. Suppose that an
     * earlier search failed, and the hardest level found so far needs 15 moves. Then a request for 16 or more moves
     * gives false, because another slow search would probably fail too.
     */
    boolean mayHave(AnswerRange wanted) {
        return !isImpossible(wanted)
                && !exhausted.contains(wanted)
                && !(climbFailed && wanted.least() > mostMovesFound());
    }

    /**
     * Returns true if we are certain that no unused level needs the {@code wanted} number of moves. Returns false if a
     * random search merely gave up, because it may have missed a level.
     */
    boolean cannotHave(AnswerRange wanted) {
        return isImpossible(wanted) || (exhausted.contains(wanted) && unusedTableLevels.containsKey(wanted));
    }

    private boolean isImpossible(AnswerRange wanted) {
        return wanted.least() > mostMovesPossible() || (wanted.isUnsolvable() && unsolvableRate(boards) == 0);
    }

    private static double unsolvableRate(BoardGenerator boards) {
        return boards.puzzle().randomUnsolvableRate(boards.size());
    }

    /** Returns a level whose minimum number of moves is in the range, or empty if no further level can be found. */
    Optional<Level> take(AnswerRange wanted) throws IOException {
        Optional<Level> level = unusedTableLevels.containsKey(wanted) ? Optional.empty() : search(wanted);
        if (level.isEmpty()) {
            level = takeFromTable(wanted);
        }
        if (level.isEmpty()) {
            exhausted.add(wanted);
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

    /**
     * Returns whether the level may be written, and if so adds it to {@link #seen}. A level is refused if it is in an
     * {@code --avoid} file, or if it is a duplicate and the user gave {@code --distinct}.
     */
    private boolean claim(Level level) throws IOException {
        return seen == null || seen.addIfNew(new NormalForm(level.instance()));
    }

    /**
     * Returns how many duplicates in a row {@link #search} may draw before it gives up on finding a new level.
     *
     * <p>For small boards the limit is low, because flipbatch can list every possible board instead. For large boards,
     * the limit grows with the number of levels found so far, because each of those levels makes a duplicate more
     * likely.
     */
    private long mostRepeats(AnswerRange wanted) {
        return AnswerTable.isPossible(boards)
                ? REPEATS_BEFORE_TABLE
                : Math.min(REPEATS_BEFORE_GIVING_UP, patience()) + 40L * found.getOrDefault(wanted, 0);
    }

    private Level draw(AnswerRange wanted) {
        BoardGenerator withMoves = boards.withRandomMoves(random);
        while (wanted.isUnsolvable() && unsolvableRate(withMoves) == 0) {
            withMoves = boards.withRandomMoves(random);
        }
        Setup solvable = withMoves.solvable(random);
        boolean unsolvable = wanted.equals(AnswerRange.ANY)
                ? random.nextDouble() < unsolvableRate(withMoves)
                : wanted.isUnsolvable();
        return Level.of(withMoves.puzzle(), unsolvable ? withMoves.madeUnsolvable(solvable, random) : solvable);
    }

    /** Searches for a level whose shortest solution has exactly {@code moves} moves. Returns empty on failure. */
    private Optional<Level> climbTo(int moves) {
        for (int climbs = 0; climbs == 0 || climbs < mostClimbs(moves); climbs++) {
            Level level = Level.of(
                    boards.puzzle(), boards.withRandomMoves(random).searchForMinimum(moves, patience(), random));
            int reached = level.outcome().answer().orElseThrow();
            mostMovesClimbed = Math.max(mostMovesClimbed, reached);
            if (reached == moves) {
                return Optional.of(level);
            }
        }
        climbFailed = true;
        return Optional.empty();
    }

    /**
     * Returns how many attempts to make at finding a level whose shortest solution has {@code moves} moves. A failed
     * attempt is slow, so we retry only when there is a good chance of success.
     */
    private int mostClimbs(int moves) {
        if (boards.puzzle().needsDeclaredMoves()) {
            // In this puzzle, each level gets its own random switches. Some sets of switches allow only easy levels, so
            // try many sets.
            return SWITCH_SETS_TO_TRY;
        }
        if (AnswerTable.isPossible(boards)) {
            // The board is small. If one attempt fails, we solve every possible board instead of retrying.
            return 1;
        }
        int movesMissing = moves - mostMovesClimbed;
        if (movesMissing > 1) {
            // Say we want 20 moves, and the hardest level found so far needs 18. Search only once, because a second
            // search would probably fail too.
            return 1;
        }
        return movesMissing == 1 ? 4 : 20;
    }

    /**
     * Returns how many boards the search for a hard level may try without making progress. The limit is lower for
     * boards that are slow to solve.
     */
    private int patience() {
        if (boards.puzzle().needsDeclaredMoves()) {
            return FEWEST_STEPS;
        }
        double solutions = boards.puzzle().solutionCount(boards.size()).doubleValue();
        return (int) Math.max(
                FEWEST_STEPS, PATIENCE / (OVERHEAD_IN_CELLS + boards.size().cells() + solutions / 10));
    }

    /**
     * Takes the next suitable level from a table of all boards of this size, and builds that table on first use. If
     * duplicates are allowed, it starts again from the beginning after the last level. Returns empty if no level is
     * left or the table would be too large.
     */
    private Optional<Level> takeFromTable(AnswerRange wanted) throws IOException {
        if (table == null) {
            if (!AnswerTable.isPossible(boards) || !tableBytes.tryAcquire((int) boards.count())) {
                return Optional.empty();
            }
            table = new AnswerTable(boards);
        }
        Iterator<Level> rest = unusedTableLevels.get(wanted);
        Optional<Level> level = rest == null ? Optional.empty() : claimNext(rest);
        boolean mayRepeat = seen == null || seen.isFull();
        if (level.isEmpty() && (rest == null || mayRepeat)) {
            Iterator<Level> all = table.levels(wanted, random);
            unusedTableLevels.put(wanted, all);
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
