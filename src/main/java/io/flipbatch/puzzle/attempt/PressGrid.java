package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.Span;

/**
 * Reads an answer such as {@code 010/101}, in which each digit says how often to press one cell ({@link
 * Notation#GRID}). If the text holds only the digits, call {@link #play}. If the digits are mixed with words, pass each
 * number to {@link #add}, and then call {@link #playCollected}.
 */
final class PressGrid {
    private final Instance instance;
    private final BoardEncoding encoding;

    /** The digits so far, with a slash after each complete row. */
    private final StringBuilder rows = new StringBuilder();

    PressGrid(Instance instance, BoardEncoding encoding) {
        this.instance = instance;
        this.encoding = encoding;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Adds a number from the answer to the grid. A single digit is one cell, and a longer number is a whole row. */
    void add(Token number) throws UnreadableAttempt {
        // This method reads one cell per digit, so "101" is three cells. With an option such as --cells mask, 101 is
        // instead one number that encodes many cells. Reject the number then, rather than misread it.
        boolean isDigitPerCell = encoding.packing().isNone();
        boolean isFarTooLong =
                rows.length() + number.source().length() > 2L * instance.size().cells();
        if (!isDigitPerCell || isFarTooLong) {
            throw MoveReader.stray(number);
        } else if (number.source().length() == 1) {
            rows.append(number.first());
        } else {
            endRow();
            rows.append(number.source());
            endRow();
        }
    }

    void endRow() {
        if (!rows.isEmpty() && rows.charAt(rows.length() - 1) != '/') {
            rows.append('/');
        }
    }

    /**
     * Presses each cell as often as its digit in the answer says. Returns false if the digits collected so far do not
     * form a grid of the board's size.
     */
    boolean playCollected(AttemptPlayer player) {
        endRow();
        return play(Span.of(rows.substring(0, rows.length() - 1)), player);
    }

    /**
     * Plays the presses in a text such as {@code 010/101}, where each digit says how often its cell is pressed. Returns
     * false, and plays nothing, unless the whole text is such a grid and has the board's size.
     */
    boolean play(Span text, AttemptPlayer player) {
        if (!(instance.size() instanceof Size.Grid size) || text.isEmpty()) {
            return false;
        }
        Board presses;
        try {
            presses = encoding.digits(instance.puzzle(), Role.ATTEMPT, text, size);
        } catch (BadRecord notAGrid) {
            return false;
        }
        if (!presses.size().equals(size)) {
            return false;
        }
        for (int cell = 0; cell < size.cells(); cell++) {
            for (int times = presses.state(cell); times > 0; times--) {
                player.play(cell);
            }
        }
        return true;
    }
}
