package io.flipbatch.puzzle.attempt;

import static io.flipbatch.puzzle.attempt.UnreadableReason.NEEDS_NOTATION;
import static io.flipbatch.puzzle.attempt.UnreadableReason.NEEDS_ORIGIN;
import static io.flipbatch.puzzle.attempt.UnreadableReason.STRAY_NUMBER;
import static io.flipbatch.puzzle.attempt.UnreadableReason.UNFINISHED;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.Token.Kind;
import io.flipbatch.text.SafeText;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the moves of an answer for {@link AnswerGrammar}, and plays them. These are examples of what it accepts:
 *
 * <pre>
 * r2c5             press the cell in row 2, column 5
 * row 2 column 5   the same; the column may also come first
 * (2,5) or [2,5]   the same
 * 2 5              the same, with --notation pairs
 * 7                press switch 7 in a one-row puzzle, or cell 7 of a grid with --notation indexes
 * 010/101          how often to press each cell, with --notation grid
 * f3               in Othello, flip cell 3
 * s1-4             in Othello, swap cells 1 and 4
 * </pre>
 */
final class MoveReader {
    /**
     * An answer whose brackets are nested deeper than this is unreadable. No real list of moves is nested so deeply.
     */
    private static final int MAX_BRACKET_DEPTH = 16;

    private final Tokeniser tokens;
    private final AttemptPlayer player;
    private final PressGrid pressGrid;
    private final List<String> puzzleNotations;
    private final boolean isGrid;
    private final int columns;
    private final boolean isOriginKnown;
    private final int origin;
    private @Nullable Notation notation;

    /** The brackets that are open, with the innermost last. */
    private final StringBuilder openBrackets = new StringBuilder();

    private int bracketsPassed;
    private boolean hasEmptyList;

    /**
     * How many brackets came before the latest move that was written as a plain number, or -1 if there was no such
     * move. This detects a bracket between two numbers, as in "5 (2)". That answer is rejected, because it may mean
     * "press 5 twice".
     */
    private int bracketsBeforeLastNumber = -1;

    private boolean afterBareMove;
    private boolean hasPairs;
    private boolean hasSquarePairAtTop;

    /** The digit in a remark such as "0-indexed" or "1-based", or null if the text being read has no such remark. */
    private @Nullable Token statedOrigin;

    /**
     * The number, 0 or 1, that was taken to mean the first row, column or switch. It equals {@code origin}, except that
     * a move such as r2c5 always counts from 1.
     */
    private int usedOrigin;

    /**
     * The first number that could not be read as a move because {@code --notation} was not given, or null. Without that
     * option, "0 2" on a grid could be one cell or two cells. The error is delayed until {@link #finish}, because the
     * right message depends on the rest of the answer.
     */
    private @Nullable Token firstUnexplainedNumber;

    MoveReader(Tokeniser tokens, Instance instance, MoveStyle style, PressGrid pressGrid) {
        this.tokens = tokens;
        this.pressGrid = pressGrid;
        player = new AttemptPlayer(instance);
        puzzleNotations = instance.puzzle().notations();
        isGrid = instance.size() instanceof Size.Grid;
        columns = instance.size().columns();
        notation = isGrid ? style.notation() : null;
        isOriginKnown = style.origin() != null;
        origin = requireNonNullElse(style.origin(), instance.puzzle().firstNumber());
        usedOrigin = origin;
    }

    AttemptPlayer player() {
        return player;
    }

    /**
     * Returns whether any move has been read. This includes the digits of an answer such as "010/101", which marks the
     * cells to press, although {@link #finish} has not played those presses yet.
     */
    boolean hasAny() {
        return player.moveCount() > 0 || !pressGrid.isEmpty();
    }

    boolean hasEmptyList() {
        return hasEmptyList;
    }

    boolean isInSquareBrackets() {
        return openBrackets.indexOf("[") >= 0;
    }

    /**
     * Returns whether a single number can be a whole move, like "3" for the third switch in a row of bulbs. Returns
     * false if each move needs more, such as a row and a column.
     */
    boolean isOneNumberAMove() {
        return isGrid ? notation == Notation.INDEXES || notation == Notation.GRID : puzzleNotations.contains("#");
    }

    /** Returns whether the next token is followed by a number, perhaps after a comma or the border of a table cell. */
    boolean numberFollows() {
        return tokens.peek(afterSeparator(1)).is(Kind.NUMBER);
    }

    /** Returns whether the next token is a colon or an opening bracket, as after the word "cell" in "cell (0,0)". */
    boolean colonOrBracketFollows() {
        return tokens.peek(0).is(Kind.COLON) || tokens.peek(0).is(Kind.OPEN);
    }

    private int afterSeparator(int distance) {
        Token token = tokens.peek(distance);
        return token.is(Kind.COMMA) || token.is(Kind.BAR) ? distance + 1 : distance;
    }

    /**
     * Remembers that the answer says "0-indexed" or "1-indexed". Later, {@link #finish} rejects the answer if its moves
     * were read with a different numbering.
     *
     * @param number the 0 or 1 in that remark
     */
    void noteStatedOrigin(Token number) throws UnreadableAttempt {
        if (statedOrigin != null && statedOrigin.first() != number.first()) {
            throw stray(number);
        }
        statedOrigin = number;
    }

    /** Reads and plays the move that comes next. Returns false, and consumes nothing, if no move comes next. */
    boolean read() throws UnreadableAttempt {
        return switch (tokens.peek(0).kind()) {
            case MOVE -> moveInPuzzleNotation();
            case WORD -> isGrid && labelledPair();
            case OPEN -> isGrid && bracketedPair();
            case NUMBER -> bareNumbers();
            default -> false;
        };
    }

    private boolean moveInPuzzleNotation() throws UnreadableAttempt {
        Token move = tokens.take();
        if (!puzzleNotations.contains(move.text())) {
            throw AnswerGrammar.notUnderstood(move);
        }
        // A grid move such as r2c5 always counts from 1, whatever --origin says.
        usedOrigin = isGrid ? 1 : origin;
        if (move.second() < 0) {
            player.play(move.first() - usedOrigin);
        } else {
            player.play(move.first() - usedOrigin, move.second() - usedOrigin);
        }
        return true;
    }

    private boolean labelledPair() throws UnreadableAttempt {
        boolean rowIsFirst = tokens.peek(0).isWordIn(Vocabulary.ROW);
        int first = distanceToLabelledNumber(0, rowIsFirst ? Vocabulary.ROW : Vocabulary.COLUMN);
        if (first < 0) {
            return false;
        }
        Token between = tokens.peek(first + 1);
        int label = between.isWord("and") || between.is(Kind.LINE_END) ? first + 2 : afterSeparator(first + 1);
        int second = distanceToLabelledNumber(label, rowIsFirst ? Vocabulary.COLUMN : Vocabulary.ROW);
        if (second < 0) {
            throw stray(tokens.peek(first));
        }
        playPair(tokens.peek(rowIsFirst ? first : second), tokens.peek(rowIsFirst ? second : first));
        tokens.skip(second + 1);
        return true;
    }

    /**
     * Finds the 1 in text such as "row 1" or "row: 1", and returns its position for {@code tokens.peek}. Returns -1 if
     * the text does not have this form.
     *
     * @param distance the position where the word "row" is expected
     */
    private int distanceToLabelledNumber(int distance, Set<String> labels) {
        if (!tokens.peek(distance).isWordIn(labels)) {
            return -1;
        }
        Token next = tokens.peek(distance + 1);
        int number = next.is(Kind.COLON) || next.is(Kind.EQUALS) ? distance + 2 : distance + 1;
        return tokens.peek(number).is(Kind.NUMBER) ? number : -1;
    }

    /**
     * Reads a table heading such as "row, column", and returns whether one was found. The caller has already consumed
     * the first word, {@code word}. After this heading, plain numbers such as "0 2" are read as a row and a column. The
     * reverse heading "column, row" is never accepted.
     */
    boolean readHeading(Token word) {
        int column = afterSeparator(0);
        if (!isGrid || !word.isWordIn(Vocabulary.ROW) || !tokens.peek(column).isWordIn(Vocabulary.COLUMN)) {
            return false;
        }
        tokens.skip(column + 1);
        notation = notation == null ? Notation.PAIRS : notation;
        return notation == Notation.PAIRS;
    }

    private boolean bracketedPair() throws UnreadableAttempt {
        String bracket = tokens.peek(0).text();
        int second = afterSeparator(2);
        Token closing = tokens.peek(second + 1);
        if (!tokens.peek(1).is(Kind.NUMBER)
                || !tokens.peek(second).is(Kind.NUMBER)
                || !closing.is(Kind.CLOSE)
                || !closing.text().equals(bracket)) {
            return false;
        } else if (isOneNumberAMove()) {
            // Each move is a single number here, so "[0,5]" is a list of two moves. But "(0,5)" is rejected, because
            // its author probably meant a row and a column.
            if (bracket.equals("(")) {
                throw stray(tokens.peek(1));
            }
            return false;
        }
        hasSquarePairAtTop |= bracket.equals("[") && openBrackets.isEmpty();
        playPair(tokens.peek(1), tokens.peek(second));
        tokens.skip(second + 2);
        return true;
    }

    private boolean bareNumbers() throws UnreadableAttempt {
        Token number = tokens.peek(0);
        int length = 1;
        if (notation == Notation.GRID) {
            pressGrid.add(number);
        } else if (isGrid && notation == null) {
            firstUnexplainedNumber = firstUnexplainedNumber == null ? number : firstUnexplainedNumber;
        } else {
            // Reject plain numbers that are grouped by brackets, as in "5 (2)" or "[[0,0],[1,2]]". The grouping means
            // something to the author, so it would be wrong to read the numbers as one flat list of moves.
            boolean isGrouped = openBrackets.length() > 1
                    || (bracketsBeforeLastNumber >= 0 && bracketsBeforeLastNumber != bracketsPassed);
            if (isGrouped || mayBeRowOfPresses(number)) {
                throw stray(number);
            } else if (isOneNumberAMove()) {
                player.play(number.first() - origin);
            } else if (isGrid && numberFollows()) {
                length = afterSeparator(1) + 1;
                playPair(number, tokens.peek(length - 1));
            } else {
                throw stray(number);
            }
            bracketsBeforeLastNumber = bracketsPassed;
            afterBareMove = true;
        }
        tokens.skip(length);
        return true;
    }

    /**
     * Returns whether a number looks like a picture of one row, with a digit for each cell and 0 first. On a board with
     * three columns, "001" probably means "press only the third cell", so it must not be read as the number 1.
     */
    private boolean mayBeRowOfPresses(Token number) {
        return columns > 1
                && number.source().length() == columns
                && number.source().at(0) == '0'
                && number.source().allMatch(Character::isDigit);
    }

    private void playPair(Token row, Token column) {
        hasPairs = true;
        player.play(row.first() - origin, column.first() - origin);
    }

    /**
     * Handles punctuation between moves, and keeps track of open brackets. Throws if the punctuation makes the moves
     * ambiguous, like the slash in "1/2".
     */
    void separate(Token mark) throws UnreadableAttempt {
        // Some marks make the next number ambiguous. "1/2" may mean "1 or 2", and the table row "| 5 | 2 |" may mean
        // "press switch 5 twice".
        boolean mayMeanOr = mark.is(Kind.SLASH) && notation != Notation.GRID && firstUnexplainedNumber == null;
        boolean mayBeRepeatCount =
                mark.is(Kind.BAR) && afterBareMove && tokens.peek(0).is(Kind.NUMBER);
        boolean isTooDeep = mark.is(Kind.OPEN) && openBrackets.length() == MAX_BRACKET_DEPTH;
        if (mayMeanOr || mayBeRepeatCount || isTooDeep) {
            throw AnswerGrammar.notUnderstood(mark);
        } else if (mark.is(Kind.OPEN)) {
            openBrackets.append(mark.text());
            bracketsPassed++;
            hasEmptyList |= tokens.peek(0).is(Kind.CLOSE);
        } else if (mark.is(Kind.CLOSE)) {
            if (openBrackets.isEmpty()
                    || openBrackets.charAt(openBrackets.length() - 1)
                            != mark.text().charAt(0)) {
                throw AnswerGrammar.notUnderstood(mark);
            }
            openBrackets.setLength(openBrackets.length() - 1);
            bracketsPassed++;
        }
        afterBareMove = false;
        if (!mark.is(Kind.COMMA) && !mark.is(Kind.BAR)) {
            pressGrid.endRow();
        }
    }

    /**
     * Ends the reading, and throws for faults that show only at the end, such as an unclosed bracket. If the answer was
     * a grid of press counts, such as "010/101", its presses are played now.
     */
    void finish() throws UnreadableAttempt {
        if (!openBrackets.isEmpty()) {
            throw new UnreadableAttempt(UNFINISHED, "a bracket is not closed");
        } else if (firstUnexplainedNumber != null && player.moveCount() > 0) {
            throw stray(firstUnexplainedNumber);
        } else if (firstUnexplainedNumber != null
                || (notation == null && hasSquarePairAtTop && player.moveCount() == 1)) {
            // Without --notation, "[0,5]" alone has two meanings: row 0 and column 5, or the cells 0 and 5.
            throw new UnreadableAttempt(
                    NEEDS_NOTATION,
                    "it gives its moves as numbers; say what they mean with --notation: pairs for rows and columns,"
                            + " indexes for cells counted row by row, or grid for how often each cell is pressed");
        } else if (hasPairs && !isOriginKnown) {
            throw new UnreadableAttempt(
                    NEEDS_ORIGIN, "it gives its moves as numbers; say whether they start at 0 or 1 with --origin");
        } else if (statedOrigin != null && statedOrigin.first() != usedOrigin) {
            throw new UnreadableAttempt(
                    STRAY_NUMBER, "it says that it counts from " + statedOrigin.first() + ", not from " + usedOrigin);
        } else if (!pressGrid.isEmpty() && (player.moveCount() > 0 || !pressGrid.playCollected(player))) {
            throw new UnreadableAttempt(STRAY_NUMBER, "it is not a grid of presses of the board's size");
        }
    }

    static UnreadableAttempt stray(Token number) {
        return new UnreadableAttempt(
                STRAY_NUMBER, "the number " + SafeText.quote(number.source()) + " is not part of a move");
    }
}
