package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Plays the moves of one attempt on a copy of the starting board, and then grades the result. {@link MoveReader} passes
 * each move here as it is read. Cells are numbered from 0, and a cell outside the board makes the attempt illegal.
 */
final class AttemptPlayer {
    private final Instance instance;
    private final Size size;
    private final Board board;
    private final BitSet pressedCells = new BitSet();
    private int moves;

    /**
     * A hash of the moves that ignores the order of presses, used to compare two answers. The moves themselves are not
     * kept, because there can be millions.
     */
    private long movesHash;

    /**
     * The position of the first illegal move in the attempt, counted from 1, or 0 if all moves are legal. An example of
     * an illegal move is a press outside the board.
     */
    private int firstIllegal;

    AttemptPlayer(Instance instance) {
        this.instance = instance;
        size = instance.size();
        board = instance.start();
    }

    void play(long cell) {
        movesHash += hash(cell);
        boolean isOnBoard = isBelow(cell, instance.puzzle().moveCount(size));
        if (isOnBoard) {
            pressedCells.set((int) cell);
        }
        play(isOnBoard ? instance.moveAt((int) cell) : null);
    }

    /**
     * Plays a move that is written as two numbers. On a grid, they are the row and the column to press. In a puzzle
     * with a single row, they are two cells to swap, which only Othello allows.
     */
    void play(long first, long second) {
        if (size instanceof Size.Grid) {
            boolean isOnBoard = isBelow(first, size.rows()) && isBelow(second, size.columns());
            play(isOnBoard ? first * size.columns() + second : -1);
        } else {
            // The order of swaps matters, so "s1-2 s2-3" and "s2-3 s1-2" must get different hashes. Simply adding to
            // movesHash, as a press does, would lose the order.
            movesHash = hash(hash(movesHash + first) + second);
            boolean isOnBoard = isBelow(first, size.cells()) && isBelow(second, size.cells());
            play(isOnBoard ? instance.moveAt((int) first, (int) second) : null);
        }
    }

    private void play(@Nullable Move move) {
        moves++;
        if (move != null) {
            move.playOn(board);
        } else if (firstIllegal == 0) {
            firstIllegal = moves;
        }
    }

    int moveCount() {
        return moves;
    }

    /** Returns whether this answer presses every cell that the other answer presses. */
    boolean hasPressedAllOf(AttemptPlayer other) {
        return other.pressedCells.stream().allMatch(pressedCells::get);
    }

    /** Returns whether two answers have the same moves. The order of presses does not matter. */
    boolean hasSameMovesAs(AttemptPlayer other) {
        return moves == other.moves && movesHash == other.movesHash;
    }

    /**
     * Returns a well-mixed hash of a number. The hashes of the pressed cells are added up to compare two answers.
     * Adding the plain cell numbers would not work, because the presses 1, 4 and the presses 2, 3 have the same sum.
     */
    private static long hash(long number) {
        return new SplittableRandom(number).nextLong();
    }

    private static boolean isBelow(long index, int count) {
        return index >= 0 && index < count;
    }

    /**
     * Grades the player's moves, after all of them have been played. If they do not reach the goal, the solver can work
     * out how many more moves are needed.
     *
     * @param outcome the solver's result for the starting board, which gives the minimum number of moves
     * @param effort the solver's limit on search steps
     */
    ExplainedGrade grade(Outcome outcome, long effort) {
        if (firstIllegal > 0) {
            return ExplainedGrade.illegal("move " + firstIllegal + " is not one that the board has");
        }
        if (!instance.isGoal(board)) {
            String why = "it has no move, and the start is not the goal";
            if (outcome instanceof Outcome.Unsolvable) {
                why = "there is no solution, so the right attempt is -1";
            } else if (moves > 0) {
                why = "the moves do not end at the goal";
            }
            return ExplainedGrade.wrong(why, () -> movesStillNeeded(effort));
        }
        if (outcome instanceof Outcome.Unproven) {
            return ExplainedGrade.ok(OptionalInt.empty());
        }
        if (outcome instanceof Outcome.Solved solved && moves >= solved.minimum()) {
            return ExplainedGrade.ok(OptionalInt.of(moves - solved.minimum()));
        }
        throw new IllegalStateException("an attempt of " + moves + " moves beats what was proven");
    }

    private OptionalInt movesStillNeeded(long effort) {
        try {
            return instance.puzzle().of(board, instance.target()).solve(effort).answer();
        } catch (BadRecord e) {
            throw new IllegalStateException("legal moves left a board that the rules do not allow", e);
        }
    }
}
