package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One attempt being played, item by item. After an illegal move it still reads on, to tell moves from prose. */
final class Game {
    private final Instance instance;
    private final Size size;
    private final List<String> notations;
    private final @Nullable Integer origin;
    private final Board board;
    private int moves;
    private boolean legal = true;
    private boolean lacksOrigin;
    private boolean lastWasMinusOne;

    Game(Instance instance, @Nullable Integer origin) {
        this.instance = instance;
        this.origin = origin;
        size = instance.size();
        notations = instance.puzzle().notations();
        board = instance.start();
    }

    Grade grade(Outcome outcome, Span text) throws Refusal {
        MoveList items = new MoveList(text);
        while (items.next()) {
            if (!play(items)) {
                return Grade.failed(Grade.Verdict.UNREADABLE);
            }
        }
        if (moves == 1 && lastWasMinusOne) {
            return outcome instanceof Outcome.Unsolvable
                    ? new Grade(Grade.Verdict.OK, OptionalInt.of(0))
                    : Grade.failed(Grade.Verdict.WRONG);
        }
        if (lacksOrigin) {
            throw new Refusal("the attempt " + Visible.quote(text) + " gives its moves as numbers; say whether they"
                    + " start at 0 or 1 with --origin");
        }
        if (!legal || !instance.isGoal(board)) {
            return Grade.failed(legal ? Grade.Verdict.WRONG : Grade.Verdict.ILLEGAL);
        }
        if (outcome instanceof Outcome.Unproven) {
            return new Grade(Grade.Verdict.OK, OptionalInt.empty());
        }
        if (outcome instanceof Outcome.Solved solved && moves >= solved.minimum()) {
            return new Grade(Grade.Verdict.OK, OptionalInt.of(moves - solved.minimum()));
        }
        throw new IllegalStateException("an attempt of " + moves + " moves beats what was proven");
    }

    /** Plays the list's current item, and returns false if that is no move at all. */
    private boolean play(MoveList item) {
        boolean isGrid = size instanceof Size.Grid;
        boolean isOwn = isOwn(item);
        boolean isNumber = item.hasForm("#");
        lastWasMinusOne = isNumber && item.number(0) == -1;
        if (!isOwn && !lastWasMinusOne && !(isGrid && (isNumber || item.hasForm(MoveList.PAIR)))) {
            return false;
        }
        lacksOrigin |= isGrid && !isOwn && origin == null;
        int first = origin == null || (isGrid && isOwn) ? 1 : origin;
        Move move = move(item, first);
        legal &= move != null;
        if (move != null) {
            move.playOn(board);
        }
        moves++;
        return true;
    }

    private boolean isOwn(MoveList item) {
        for (int i = 0; i < notations.size(); i++) {
            if (item.hasForm(notations.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Two numbers are a row and a column on a grid, and two cells in a row. */
    private @Nullable Move move(MoveList item, int first) {
        long one = item.number(0) - first;
        if (item.count() == 1) {
            return isBelow(one, size.cells()) ? instance.moveAt((int) one) : null;
        }
        long other = item.number(1) - first;
        if (size instanceof Size.Grid) {
            return isBelow(one, size.rows()) && isBelow(other, size.columns())
                    ? instance.moveAt((int) (one * size.columns() + other))
                    : null;
        }
        return isBelow(one, size.cells()) && isBelow(other, size.cells())
                ? instance.moveAt((int) one, (int) other)
                : null;
    }

    private static boolean isBelow(long index, int count) {
        return index >= 0 && index < count;
    }
}
