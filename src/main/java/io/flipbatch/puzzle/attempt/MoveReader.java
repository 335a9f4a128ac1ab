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
 * Reads the moves of an answer for {@link AnswerGrammar}, and plays them. A move has one of these forms:
 *
 * <pre>
 * the puzzle's own   r2c5  |  f3  |  s1-4
 * labelled pair      "row" N "column" N, in either order
 * bracketed pair     "(" N N ")"  |  "[" N N "]"
 * bare numbers       N in a row puzzle and for indexes  |  N N for pairs  |  digits for a grid of presses
 * </pre>
 */
final class MoveReader {
    /** An answer with more levels of brackets is unreadable. No list of moves needs so many. */
    private static final int DEEPEST = 16;

    private final Tokeniser tokens;
    private final AttemptPlayer game;
    private final PressGrid pressGrid;
    private final List<String> ownForms;
    private final boolean isGrid;
    private final boolean isOriginKnown;
    private final int origin;
    private @Nullable Notation notation;

    /** The brackets that are open, with the innermost last. */
    private final StringBuilder open = new StringBuilder();

    private int bracketsPassed;
    private boolean hasEmptyList;

    /** The value of {@link #bracketsPassed} at the first bare number, or -1. */
    private int bareGroup = -1;

    private boolean afterBareMove;
    private boolean hasPairs;
    private boolean hasSquarePairAtTop;

    /** The first number that only {@code --notation} could give a meaning. */
    private @Nullable Token unexplained;

    MoveReader(Tokeniser tokens, Instance instance, MoveStyle style, PressGrid pressGrid) {
        this.tokens = tokens;
        this.pressGrid = pressGrid;
        game = new AttemptPlayer(instance);
        ownForms = instance.puzzle().notations();
        isGrid = instance.size() instanceof Size.Grid;
        notation = isGrid ? style.notation() : null;
        isOriginKnown = style.origin() != null;
        origin = requireNonNullElse(style.origin(), instance.puzzle().firstNumber());
    }

    AttemptPlayer game() {
        return game;
    }

    /** Returns whether any move has been read, including digits of a grid of presses that are not played yet. */
    boolean hasAny() {
        return game.moveCount() > 0 || !pressGrid.isEmpty();
    }

    boolean hasEmptyList() {
        return hasEmptyList;
    }

    boolean isInSquareBrackets() {
        return open.indexOf("[") >= 0;
    }

    /** Returns whether a single number can be a move, or a part of a grid of presses. */
    boolean isOneNumberAMove() {
        return isGrid ? notation == Notation.INDEXES || notation == Notation.GRID : ownForms.contains("#");
    }

    /** Returns whether the next token is followed by a number, perhaps after a comma or the border of a table cell. */
    boolean numberFollows() {
        return tokens.peek(afterSeparator(1)).is(Kind.NUMBER);
    }

    /** Returns whether the next token is a colon or a bracket, so that the last word labels a move. */
    boolean colonOrBracketFollows() {
        return tokens.peek(0).is(Kind.COLON) || tokens.peek(0).is(Kind.OPEN);
    }

    private int afterSeparator(int distance) {
        Token token = tokens.peek(distance);
        return token.is(Kind.COMMA) || token.is(Kind.BAR) ? distance + 1 : distance;
    }

    /** Reads and plays the move that comes next. Returns false, and consumes nothing, if no move comes next. */
    boolean read() throws UnreadableAttempt {
        return switch (tokens.peek(0).kind()) {
            case MOVE -> ownMove();
            case WORD -> isGrid && labelledPair();
            case OPEN -> isGrid && bracketedPair();
            case NUMBER -> bareNumbers();
            default -> false;
        };
    }

    private boolean ownMove() throws UnreadableAttempt {
        Token move = tokens.take();
        if (!ownForms.contains(move.text())) {
            throw AnswerGrammar.notUnderstood(move);
        }
        // A grid's own moves always count from 1.
        int first = isGrid ? 1 : origin;
        if (move.second() < 0) {
            game.play(move.first() - first);
        } else {
            game.play(move.first() - first, move.second() - first);
        }
        return true;
    }

    private boolean labelledPair() throws UnreadableAttempt {
        boolean rowIsFirst = tokens.peek(0).isWordIn(Vocabulary.ROW);
        int first = labelledNumber(0, rowIsFirst ? Vocabulary.ROW : Vocabulary.COLUMN);
        if (first < 0) {
            return false;
        }
        Token between = tokens.peek(first + 1);
        int label = between.isWord("and") || between.is(Kind.LINE_END) ? first + 2 : afterSeparator(first + 1);
        int second = labelledNumber(label, rowIsFirst ? Vocabulary.COLUMN : Vocabulary.ROW);
        if (second < 0) {
            throw stray(tokens.peek(first));
        }
        playPair(tokens.peek(rowIsFirst ? first : second), tokens.peek(rowIsFirst ? second : first));
        tokens.skip(second + 1);
        return true;
    }

    /** Returns the distance of the number in "row 1" or "row: 1", if that is at this distance, and otherwise -1. */
    private int labelledNumber(int distance, Set<String> labels) {
        if (!tokens.peek(distance).isWordIn(labels)) {
            return -1;
        }
        Token next = tokens.peek(distance + 1);
        int number = next.is(Kind.COLON) || next.is(Kind.EQUALS) ? distance + 2 : distance + 1;
        return tokens.peek(number).is(Kind.NUMBER) ? number : -1;
    }

    /**
     * Reads the rest of the heading "row, column", whose first word has been consumed, and returns whether it is there.
     * After this heading, bare numbers are pairs. The opposite order is never accepted.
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
            // "[0,5]" is a list of two indexes or digits, but "(0,5)" looks too much like a pair to be read so.
            if (bracket.equals("(")) {
                throw stray(tokens.peek(1));
            }
            return false;
        }
        hasSquarePairAtTop |= bracket.equals("[") && open.isEmpty();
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
            unexplained = unexplained == null ? number : unexplained;
        } else {
            // In "5 (2)" and "[[0,0],[1,2]]", the brackets mean something that one flat list would lose.
            if (open.length() > 1 || (bareGroup >= 0 && bareGroup != bracketsPassed)) {
                throw stray(number);
            } else if (isOneNumberAMove()) {
                game.play(number.first() - origin);
            } else if (isGrid && numberFollows()) {
                length = afterSeparator(1) + 1;
                playPair(number, tokens.peek(length - 1));
            } else {
                throw stray(number);
            }
            bareGroup = bracketsPassed;
            afterBareMove = true;
        }
        tokens.skip(length);
        return true;
    }

    private void playPair(Token row, Token column) {
        hasPairs = true;
        game.play(row.first() - origin, column.first() - origin);
    }

    /** Takes note of a punctuation mark that is not part of a move. */
    void separate(Token mark) throws UnreadableAttempt {
        // A slash between moves may mean "or". A further cell in a table's row may say how often a move is played.
        if ((mark.is(Kind.SLASH) && notation != Notation.GRID && unexplained == null)
                || (mark.is(Kind.BAR) && afterBareMove && tokens.peek(0).is(Kind.NUMBER))
                || (mark.is(Kind.OPEN) && open.length() == DEEPEST)) {
            throw AnswerGrammar.notUnderstood(mark);
        } else if (mark.is(Kind.OPEN)) {
            open.append(mark.text());
            bracketsPassed++;
            hasEmptyList |= tokens.peek(0).is(Kind.CLOSE);
        } else if (mark.is(Kind.CLOSE)) {
            if (open.isEmpty() || open.charAt(open.length() - 1) != mark.text().charAt(0)) {
                throw AnswerGrammar.notUnderstood(mark);
            }
            open.setLength(open.length() - 1);
            bracketsPassed++;
        }
        afterBareMove = false;
        if (!mark.is(Kind.COMMA) && !mark.is(Kind.BAR)) {
            pressGrid.endRow();
        }
    }

    /** Checks what only the end of the answer can show, and plays the grid of presses if there is one. */
    void finish() throws UnreadableAttempt {
        if (!open.isEmpty()) {
            throw new UnreadableAttempt(UNFINISHED, "a bracket is not closed");
        } else if (unexplained != null && game.moveCount() > 0) {
            throw stray(unexplained);
        } else if (unexplained != null || (notation == null && hasSquarePairAtTop && game.moveCount() == 1)) {
            // "[0,5]" alone may be one pair or two indexes.
            throw new UnreadableAttempt(
                    NEEDS_NOTATION,
                    "it gives its moves as numbers; say what they mean with --notation: pairs for rows and columns,"
                            + " indexes for cells counted row by row, or grid for how often each cell is pressed");
        } else if (hasPairs && !isOriginKnown) {
            throw new UnreadableAttempt(
                    NEEDS_ORIGIN, "it gives its moves as numbers; say whether they start at 0 or 1 with --origin");
        } else if (!pressGrid.isEmpty() && (game.moveCount() > 0 || !pressGrid.playCollected(game))) {
            throw new UnreadableAttempt(STRAY_NUMBER, "it is not a grid of presses of the board's size");
        }
    }

    static UnreadableAttempt stray(Token number) {
        return new UnreadableAttempt(
                STRAY_NUMBER, "the number " + SafeText.quote(number.source()) + " is not part of a move");
    }
}
