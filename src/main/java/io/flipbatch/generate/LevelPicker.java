package io.flipbatch.generate;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the puzzle and size of each level for {@link Generator}, among those that the user requested. If it runs out of
 * levels, it can tell whether no more exist or the search only failed to find them.
 */
final class LevelPicker {
    /**
     * How many random board sizes to consider for one level, before going through the sizes from largest to smallest. A
     * random size may be unsuitable: for example, a 3x3 board is too small if the solution must take 40 moves.
     */
    private static final int RANDOM_SIZES_TO_TRY = 20;

    /**
     * Stop looking for a level after the search has failed at this many board sizes, because a failed search is slow. A
     * size that is known to have no suitable level does not count as a failure.
     */
    private static final int FAILURES = 6;

    /** The total memory, in bytes, for all {@link AnswerTable}s. The largest possible table takes 32 MiB. */
    private static final int TABLE_BYTES = 80 << 20;

    /**
     * A puzzle and the board sizes that the user requested for it. In the methods, {@code n} selects one size: for
     * example, 5 means a 5x5 grid, or a row of 5 cells.
     */
    private record PuzzleSizes(Puzzle puzzle, SizeChoice sizes) {
        BoardGenerator boards(int n) {
            return new BoardGenerator(puzzle, sizes.sizeOf(puzzle, n));
        }

        /** Returns whether n is a requested size, and a board of that size might need {@code answer} moves. */
        boolean mayNeed(int n, int answer) {
            return n >= sizes.least() && boards(n).mostMoves() >= answer;
        }

        boolean mayBeUnsolvable(int n) {
            return puzzle.randomUnsolvableRate(sizes.sizeOf(puzzle, n)) > 0;
        }
    }

    private final List<PuzzleSizes> all = new ArrayList<>();
    private final List<PuzzleSizes> withUnsolvableLevels = new ArrayList<>();
    private final Map<BoardGenerator, LevelFinder> finders = new HashMap<>();
    private final Function<BoardGenerator, LevelFinder> newFinder;
    private final Random random;
    private boolean isShortageProven = true;

    LevelPicker(GenerateRequest request, Random random, @Nullable SeenInstances seen) throws Refusal {
        this.random = random;
        Semaphore tableBytes = new Semaphore(TABLE_BYTES);
        newFinder = boards -> new LevelFinder(boards, random, seen, tableBytes);
        double rate = requireNonNullElse(request.unsolvableRate(), 0.0);
        List<String> alwaysSolvable = new ArrayList<>();
        for (Puzzle puzzle : request.puzzles()) {
            SizeChoice sizes = request.sizes().fitTo(puzzle);
            PuzzleSizes choice = new PuzzleSizes(puzzle, sizes);
            all.add(choice);
            if (rate > 0 && IntStream.rangeClosed(sizes.least(), sizes.most()).anyMatch(choice::mayBeUnsolvable)) {
                withUnsolvableLevels.add(choice);
            } else {
                alwaysSolvable.add(puzzle.name());
            }
        }
        if (rate > 0 && (withUnsolvableLevels.isEmpty() || (rate == 1 && !alwaysSolvable.isEmpty()))) {
            throw new Refusal("an unsolvable rate of " + rate + " cannot be met: every "
                    + Phrases.either(alwaysSolvable) + " instance of these sizes is solvable");
        }
    }

    /**
     * Returns a level whose shortest solution has the wanted number of moves, such as 5 to 9, or an unsolvable level if
     * the caller asks for one. The puzzle and the board size are chosen at random. If that choice gives no level, the
     * other requested puzzles and sizes are tried. Returns empty if no level is found.
     */
    Optional<Level> take(AnswerRange wanted) throws IOException {
        List<PuzzleSizes> candidates = wanted.isUnsolvable() ? withUnsolvableLevels : all;
        Optional<Level> level = Optional.empty();
        for (int draws = 0; draws < RANDOM_SIZES_TO_TRY; draws++) {
            LevelFinder finder = draw(candidates.get(random.nextInt(candidates.size())), wanted);
            if (finder.mayHave(wanted)) {
                level = finder.take(wanted);
                break;
            }
        }
        for (int i = 0; level.isEmpty() && i < candidates.size(); i++) {
            level = takeFromAnySize(candidates.get(i), wanted);
        }
        return level;
    }

    private LevelFinder draw(PuzzleSizes choice, AnswerRange wanted) {
        int n;
        do {
            n = choice.sizes.least() + random.nextInt(choice.sizes.most() - choice.sizes.least() + 1);
        } while (wanted.isUnsolvable() && !choice.mayBeUnsolvable(n));
        return finder(choice, n);
    }

    private Optional<Level> takeFromAnySize(PuzzleSizes choice, AnswerRange wanted) throws IOException {
        int failures = 0;
        for (int n = choice.sizes.most(); failures < FAILURES && choice.mayNeed(n, wanted.least()); n--) {
            LevelFinder finder = finder(choice, n);
            Optional<Level> level = finder.mayHave(wanted) ? finder.take(wanted) : Optional.empty();
            if (level.isPresent()) {
                return level;
            }
            if (!finder.cannotHave(wanted)) {
                isShortageProven = false;
                failures++;
            }
        }
        return Optional.empty();
    }

    private LevelFinder finder(PuzzleSizes choice, int n) {
        return finders.computeIfAbsent(choice.boards(n), newFinder);
    }

    /**
     * After {@link #take} has run out of levels, returns true if it is proven that no more exist. Returns false if a
     * search merely gave up.
     */
    boolean isShortageProven() {
        return isShortageProven;
    }

    /** Returns the best known upper bound on the number of moves that any level of the requested sizes needs. */
    int mostMovesPossible() {
        int mostMoves = 0;
        for (PuzzleSizes choice : all) {
            for (int n = choice.sizes.most(); choice.mayNeed(n, mostMoves + 1); n--) {
                mostMoves = Math.max(mostMoves, finder(choice, n).mostMovesPossible());
            }
        }
        return mostMoves;
    }

    /** Returns the largest number of moves that any level of the requested sizes is known to need. */
    int mostMovesFound() {
        return finders.values().stream()
                .mapToInt(LevelFinder::mostMovesFound)
                .max()
                .orElse(0);
    }
}
