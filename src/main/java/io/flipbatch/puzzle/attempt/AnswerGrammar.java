package io.flipbatch.puzzle.attempt;

import static io.flipbatch.puzzle.attempt.UnreadableReason.NO_MOVES;
import static io.flipbatch.puzzle.attempt.UnreadableReason.SEVERAL_ANSWERS;
import static io.flipbatch.puzzle.attempt.UnreadableReason.STRAY_NUMBER;
import static io.flipbatch.puzzle.attempt.UnreadableReason.UNFINISHED;
import static io.flipbatch.puzzle.attempt.UnreadableReason.UNKNOWN_WORD;
import static io.flipbatch.puzzle.attempt.UnreadableReason.WRONG_COUNT;

import io.flipbatch.puzzle.attempt.Token.Kind;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads an answer for {@link Grader}. An answer is a sequence of the parts below. The full rules are in {@code
 * docs/grading-rules.md}.
 *
 * <pre>
 * part         meaning                                      examples
 * step number  numbers an item, at the start of a line      "1."  "2)"  "Step 3"  "Move 4:"
 * claim        says that there is no solution               "-1"  "impossible"  "solvable: false"
 * count        says how many moves there are                "2 presses"  "total: 2"
 * no moves     says that the board is already solved        "no presses needed"
 * origin       says whether cells are numbered from 0 or 1  "0-indexed"  "1-based"
 * row heading  starts a line with the presses of one row    "Row 2:" in "Row 2: (2,0), (2,3)"
 * move         is read by MoveReader                        "r2c5"  "(1,4)"
 * filler       is a word or phrase that changes nothing     "the"  "in any order"
 * punctuation  separates the other parts                    ","  ";"
 * </pre>
 *
 * <p>Each part has one method, and they are tried in this order. A token that starts none of them makes the answer
 * unreadable. Unknown words are never skipped, because such a word may mean "except" in some language.
 */
final class AnswerGrammar {
    // The sets below hold words that are not moves, but help to interpret an answer. For example, an answer that ends
    // with "then" was probably cut off. When you add a word to one of these sets, add it to Vocabulary.FILLERS too, or
    // answers that use the word are rejected. ("none" and "null" are handled separately.)
    private static final Set<String> ANSWER_LABELS = Vocabulary.words("answer solution result");
    private static final Set<String> MOVE_ANNOUNCERS =
            Vocabulary.words("and click flip followed press tap then toggle");
    private static final Set<String> LINKS = Vocabulary.words("and followed then");
    private static final Set<String> ORDINALS = Vocabulary.words("final first next");
    private static final Set<String> SINGULAR_COUNTED = Vocabulary.words("click flip move press step toggle");
    private static final Set<String> PLACES = Vocabulary.words("bulb button cell light position switch tile");
    private static final Set<String> QUANTITY_SIGNS =
            Vocabulary.words("actions bulbs buttons cells is lights of positions switches tiles");
    private static final Set<String> NEEDED = Vocabulary.words("needed required");
    private static final Set<String> STEP_HEADINGS = Vocabulary.words("move step");
    private static final Set<String> SOLVABLE_SIGNS = Vocabulary.words("needed required solved");
    private static final Set<String> NOTHING = Vocabulary.words("none null");

    private final Tokeniser tokens;
    private final MoveReader moves;

    /**
     * True if the text was cut out of a model's longer reply by {@code --extract}, and so may contain words and
     * formatting. If false, the text may hold only moves, or -1 for "no solution".
     */
    private final boolean isReply;

    private boolean startsLine = true;
    private boolean hasWords;
    private boolean hasStepColumn;
    private int steps;

    /**
     * The word just before the next token, such as "answer" in "answer: 3", or an empty string. It helps to decide
     * whether the 3 is a move or a count of moves. A move, or any punctuation except ":" and "=", clears this field.
     */
    private String lastFiller = "";

    /** Whether a word such as "total" has shown that the next number is a count of moves, and not a move. */
    private boolean afterCountLabel;

    private long statedCount = -1;
    private boolean saysEach;

    private boolean claimsNoSolution;
    private boolean clauseHasClaim;

    /**
     * Whether the answer has a word such as "solvable" or "solved". If the answer also says "no solution", it
     * contradicts itself.
     */
    private boolean claimsSolvable;

    /**
     * Whether the answer has the word "null" or "none", as in {@code {"solvable": false, "moves": null}}. These words
     * are allowed only in an answer that also says that there is no solution.
     */
    private boolean hasEmptyValue;

    /** Whether "then", "press", an arrow or a step number has announced a move that has not come yet. */
    private boolean awaitsMove;

    /** Whether a move has been read on this line, with nothing after it but punctuation. */
    private boolean afterMove;

    private boolean lineHasMove;
    private int linesWithMoves;

    /**
     * The format of the moves so far, kept so that an answer with mixed formats can be rejected. It is MOVE for "r1c1",
     * WORD for "row 1, column 1", NUMBER for "(1,1)" or plain numbers, and null before the first move.
     */
    private @Nullable Kind moveForm;

    /** The error to report if another move follows anywhere in the answer. It is empty while more moves are allowed. */
    private String whyNoMoreMoves = "";

    /** The error to report if another move follows on this line. It is empty while more moves are allowed. */
    private String whyNoMoveOnLine = "";

    AnswerGrammar(Tokeniser tokens, MoveReader moves, boolean isReply) {
        this.tokens = tokens;
        this.moves = moves;
        this.isReply = isReply;
    }

    /** Reads the whole answer, and plays its moves. */
    StatedAnswer read() {
        try {
            while (!tokens.peek(0).is(Kind.END)) {
                if (stepNumber() || claim() || count() || noMoves() || origin() || rowHeading() || move()) {
                    startsLine = false;
                    afterCountLabel = false;
                    lastFiller = "";
                } else if (tokens.peek(0).is(Kind.WORD)) {
                    filler();
                } else {
                    punctuation(tokens.take());
                }
            }
            moves.finish();
            checkWholeAnswer();
            return new StatedAnswer(moves.player(), claimsNoSolution, null);
        } catch (UnreadableAttempt fault) {
            return new StatedAnswer(moves.player(), claimsNoSolution, fault);
        }
    }

    private boolean stepNumber() throws UnreadableAttempt {
        if (!isReply) {
            return false;
        }
        Token first = tokens.peek(0);
        int distance = tokens.peek(1).is(Kind.COLON) ? 2 : 1;
        if (first.isWord("step") && tokens.peek(distance).is(Kind.NUMBER)) {
            // A label such as "Step 2" must be at the start of a line. This is not checked inside square brackets, as
            // in a JSON list, because the tokeniser drops line breaks there.
            if (!startsLine && !moves.isInSquareBrackets()) {
                throw new UnreadableAttempt(STRAY_NUMBER, "a step number is not at the start of a line");
            }
            return takeStep(tokens.peek(distance), distance + 1);
        } else if (!startsLine) {
            return false;
        } else if (first.is(Kind.NUMBER)) {
            return first.first() >= 0 && isMarkedAsStep() && takeStep(first, 2);
        }
        hasStepColumn |= (first.isWordIn(STEP_HEADINGS) || first.is(Kind.HASH))
                && tokens.peek(1).is(Kind.BAR);
        return isNamedStep() && takeStep(tokens.peek(1), 2);
    }

    /**
     * Returns whether the next tokens are the label of a list item, like "Move 1:" in "Move 1: r2c3". "Press 1:" is
     * also a label, except in puzzles where a move is a single number. In those puzzles it means "press switch 1".
     */
    private boolean isNamedStep() {
        Token name = tokens.peek(0);
        return (name.isWord("move") || (name.isWord("press") && !moves.isOneNumberAMove()))
                && tokens.peek(1).is(Kind.NUMBER)
                && tokens.peek(2).is(Kind.COLON);
    }

    /**
     * Returns whether the next number labels an item of a list, like the 1 in "1. r2c3". A number with nothing more on
     * its line, such as "5.", is a move and not a label.
     */
    private boolean isMarkedAsStep() {
        Token mark = tokens.peek(1);
        boolean isFullStop = mark.is(Kind.STOP) && mark.source().at(0) == '.';
        boolean isListMark = isFullStop || mark.is(Kind.COLON) || mark.is(Kind.CLOSE);
        return (isListMark && !tokens.peek(2).endsLine()) || (hasStepColumn && mark.is(Kind.BAR));
    }

    private boolean takeStep(Token number, int length) throws UnreadableAttempt {
        if (number.first() != ++steps) {
            throw new UnreadableAttempt(STRAY_NUMBER, "the step number " + quote(number) + " should be " + steps);
        }
        tokens.skip(length);
        hasWords = true;
        awaitsMove = true;
        return true;
    }

    private boolean claim() throws UnreadableAttempt {
        Token first = tokens.peek(0);
        if (first.is(Kind.NUMBER)) {
            // A -1 usually means "no solution". But in "-1 2" and "0 5 -1" it is one of several numbers, so it is read
            // as a move outside the board.
            if (first.first() != -1 || moves.numberFollows() || (!isReply && moves.hasAny())) {
                return false;
            }
            tokens.skip(1);
            claimsNoSolution = true;
            return true;
        } else if (first.isWord("solvable")) {
            boolean hasColon = tokens.peek(1).is(Kind.COLON) || tokens.peek(1).is(Kind.EQUALS);
            Token value = tokens.peek(2);
            if (hasColon && (value.isWord("false") || value.isWord("no"))) {
                return takeClaim(3);
            }
            tokens.skip(hasColon && (value.isWord("true") || value.isWord("yes")) ? 3 : 1);
            hasWords = true;
            claimsSolvable = true;
            return true;
        }
        int length = phraseLength(Vocabulary.CLAIMS);
        return length > 0 && takeClaim(length);
    }

    /** Returns the number of words in the phrase that comes next, or 0 if none of these phrases comes next. */
    private int phraseLength(List<List<String>> phrases) {
        if (tokens.peek(0).is(Kind.WORD)) {
            for (List<String> phrase : phrases) {
                if (comesNext(phrase)) {
                    return phrase.size();
                }
            }
        }
        return 0;
    }

    private boolean comesNext(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            if (!tokens.peek(i).isWord(words.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean takeClaim(int length) throws UnreadableAttempt {
        // Reject a clause that says "no solution" twice. It may be a double negative, as in "no solution is
        // impossible".
        if (clauseHasClaim) {
            throw notUnderstood(tokens.peek(0));
        }
        tokens.skip(length);
        claimsNoSolution = true;
        clauseHasClaim = true;
        return true;
    }

    private boolean count() throws UnreadableAttempt {
        Token number = tokens.peek(0);
        if (!isReply || !number.is(Kind.NUMBER) || number.first() < 0 || originComesNext()) {
            return false;
        }
        boolean hasNoun = countedNounFollows();
        if (!hasNoun && !isCountWithoutNoun()) {
            return false;
        }
        if (isInsideList() || mayStartList() || (statedCount >= 0 && statedCount != number.first())) {
            throw MoveReader.stray(number);
        } else if (moves.hasAny()) {
            whyNoMoreMoves = "the count " + quote(number) + " is between two moves";
        }
        statedCount = number.first();
        tokens.skip(hasNoun ? 2 : 1);
        if (countsOnlyAPart()) {
            throw MoveReader.stray(number);
        }
        afterMove = false;
        return true;
    }

    /**
     * Returns whether the next number is a count of moves even though no noun such as "presses" follows, as in "total:
     * 2".
     */
    private boolean isCountWithoutNoun() {
        return !moves.numberFollows() && (afterCountLabel || canOnlyBeCount());
    }

    /**
     * Returns whether a number that looks like a count may really start a list of moves. For example, "minimum presses:
     * 1 and 3" must not be read as a count of 1 followed by the single move 3.
     */
    private boolean mayStartList() {
        int distance = tokens.peek(1).is(Kind.COMMA) ? 2 : 1;
        Token link = tokens.peek(distance);
        return moves.isOneNumberAMove()
                && (link.isWordIn(LINKS)
                        || (link.is(Kind.STOP) && tokens.peek(distance + 1).is(Kind.NUMBER)));
    }

    /**
     * Returns whether the count that was just read, such as "2 presses", covers only some of the moves. In "2 presses
     * at (0,0)" and "the first 2 moves", the 2 must not be taken as the length of the whole solution.
     */
    private boolean countsOnlyAPart() {
        return tokens.peek(0).isWord("at") || tokens.peek(0).isWord("of") || ORDINALS.contains(lastFiller);
    }

    /**
     * Returns whether the next token is inside a list of moves. A count inside a list is ambiguous. For example, "(1,2)
     * (2 presses)" could mean that this one cell is pressed twice, or that the whole answer has two moves.
     */
    private boolean isInsideList() {
        return moves.isInSquareBrackets() || (lineHasMove && linesWithMoves > 1 && !afterCountLabel);
    }

    /** Returns whether the next number is followed by a noun such as "presses". */
    private boolean countedNounFollows() {
        Token noun = tokens.peek(1);
        if (noun.isWordIn(Vocabulary.COUNTED) || noun.isWord("total")) {
            return true;
        }
        // A word such as "press" can be a noun or a verb. In "1 press: 5" it is a noun, so the 1 is a count of moves.
        // In "press 1 press 5" it is a verb, so the 1 is a move.
        return noun.isWordIn(SINGULAR_COUNTED)
                && !tokens.peek(2).is(Kind.WORD)
                && !tokens.peek(2).is(Kind.NUMBER);
    }

    /**
     * Returns whether the next number states how many moves there are, like the 2 in "moves: 2 (0,0) (1,1)". The number
     * must follow a label such as "moves:", or be alone on a line before the moves. Always returns false where a move
     * is written as a single number, because the 2 could then be a move.
     */
    private boolean canOnlyBeCount() {
        if (moves.isOneNumberAMove()) {
            return false;
        }
        Token next = tokens.peek(1);
        boolean isAloneOnLine =
                startsLine && next.is(Kind.LINE_END) && !tokens.peek(2).endsLine();
        boolean isLabelled = lastFiller.equals("answer") && !next.is(Kind.END);
        return Vocabulary.COUNTED.contains(lastFiller) || (!moves.hasAny() && (isAloneOnLine || isLabelled));
    }

    /** Reads a phrase such as "no presses needed", which is a count of zero moves. */
    private boolean noMoves() {
        boolean comesNext = tokens.peek(0).isWord("no")
                && tokens.peek(1).isWordIn(Vocabulary.COUNTED)
                && tokens.peek(2).isWordIn(NEEDED);
        if (!comesNext || statedCount > 0) {
            return false;
        }
        tokens.skip(3);
        statedCount = 0;
        claimsSolvable = true;
        return true;
    }

    /** Reads a remark such as "0-indexed", which says from which number the answer counts its cells. */
    private boolean origin() throws UnreadableAttempt {
        if (!originComesNext()) {
            return false;
        }
        moves.noteStatedOrigin(tokens.peek(0));
        tokens.skip(3);
        hasWords = true;
        return true;
    }

    private boolean originComesNext() {
        return tokens.peek(0).is(Kind.NUMBER)
                && tokens.peek(1).is(Kind.DASH)
                && (tokens.peek(2).isWord("indexed") || tokens.peek(2).isWord("based"));
    }

    /** Reads the heading of a line such as "Row 2: (2,0), (2,3)", or the whole of "Row 1: none". */
    private boolean rowHeading() {
        if (!startsLine
                || !tokens.peek(0).isWord("row")
                || !tokens.peek(1).is(Kind.NUMBER)
                || !tokens.peek(2).is(Kind.COLON)) {
            return false;
        }
        boolean isEmptyRow = tokens.peek(3).isWord("none") && tokens.peek(4).endsLine();
        boolean hasMoveInRow = !moves.isOneNumberAMove()
                && tokens.peek(3).is(Kind.OPEN)
                && tokens.peek(4).first() == tokens.peek(1).first()
                && tokens.peek(3).text().equals("(");
        if (!isEmptyRow && !hasMoveInRow) {
            return false;
        }
        tokens.skip(isEmptyRow ? 4 : 3);
        hasWords = true;
        return true;
    }

    private boolean move() throws UnreadableAttempt {
        Token first = tokens.peek(0);
        if (first.is(Kind.NUMBER) && moves.isOneNumberAMove() && mayBeQuantity()) {
            throw MoveReader.stray(first);
        }
        boolean mayBeCount = mayBeCountOrMove();
        Kind form = first.is(Kind.OPEN) ? Kind.NUMBER : first.kind();
        if (!moves.read()) {
            return false;
        } else if (!whyNoMoreMoves.isEmpty() || !whyNoMoveOnLine.isEmpty()) {
            throw new UnreadableAttempt(SEVERAL_ANSWERS, whyNoMoreMoves.isEmpty() ? whyNoMoveOnLine : whyNoMoreMoves);
        } else if (isReply && moveForm != null && moveForm != form) {
            // Reject an answer that writes its moves in two formats. In "(0,0) (row 0, column 0)", we cannot tell
            // whether the second part is another move or only explains the first.
            throw new UnreadableAttempt(SEVERAL_ANSWERS, "its moves are written in two different ways");
        } else if (mayBeCount && moves.player().moveCount() == 1) {
            whyNoMoreMoves = "the number " + quote(first) + " may be a count or a move";
        }
        moveForm = form;
        linesWithMoves += lineHasMove ? 0 : 1;
        lineHasMove = true;
        afterMove = true;
        awaitsMove = false;
        return true;
    }

    /**
     * Returns whether the next number may be a quantity instead of the number of a switch. Examples are "press 2
     * switches", "2 is the minimum", "1 move is needed" and "presses needed: 2".
     */
    private boolean mayBeQuantity() {
        Token next = tokens.peek(1);
        if (next.isWordIn(PLACES) || next.isWordIn(SINGULAR_COUNTED)) {
            // "1 switch" is normally a quantity. But "1 switch 5" and "1 press switch 5" are two moves, 1 and 5.
            return !tokens.peek(2).is(Kind.NUMBER) && !tokens.peek(2).isWordIn(PLACES);
        }
        return next.isWordIn(QUANTITY_SIGNS)
                || (next.isWord("in") && tokens.peek(2).isWord("total"))
                || (NEEDED.contains(lastFiller) && !moves.numberFollows());
    }

    /**
     * Returns whether the next number could be either a switch or a count of moves. For example, the answer "Presses:
     * 2" seems to press switch 2. But when the line "Switches: 1 3" follows, the 2 was probably a count.
     */
    private boolean mayBeCountOrMove() {
        return moves.isOneNumberAMove()
                && tokens.peek(0).is(Kind.NUMBER)
                && (Vocabulary.COUNTED.contains(lastFiller) || ANSWER_LABELS.contains(lastFiller))
                && (tokens.peek(1).is(Kind.LINE_END) || tokens.peek(3).is(Kind.COLON));
    }

    private void filler() throws UnreadableAttempt {
        int phraseLength = phraseLength(Vocabulary.FILLER_PHRASES);
        Token word = tokens.take();
        if (phraseLength > 0) {
            tokens.skip(phraseLength - 1);
        } else if (word.isWordIn(NOTHING) && !lastFiller.isEmpty()) {
            // The word "null" or "none" is allowed as the value of a field, as in {"solvable": false, "moves": null}.
            hasEmptyValue = true;
        } else if (!word.isWordIn(Vocabulary.FILLERS) && !moves.readHeading(word)) {
            throw notUnderstood(word);
        } else if (ORDINALS.contains(lastFiller) && makesOrdinalVague(word)) {
            throw new UnreadableAttempt(UNKNOWN_WORD, "'" + lastFiller + " " + word.text() + "' is not understood");
        } else if (word.isWordIn(ANSWER_LABELS) && moves.hasAny()) {
            whyNoMoreMoves = "it has moves both before and after " + quote(word);
        }
        afterCountLabel |= word.isWordIn(Vocabulary.COUNT_LABELS) || (word.isWord("of") && lastFiller.equals("number"));
        awaitsMove |= word.isWordIn(MOVE_ANNOUNCERS);
        claimsSolvable |= word.isWordIn(SOLVABLE_SIGNS);
        saysEach |= word.isWord("each");
        lastFiller = word.text();
        hasWords = true;
        startsLine = false;
        afterMove = false;
    }

    /**
     * Returns whether a phrase that starts with "first", "next" or "final" is too vague to grade. For example, "press
     * the next cell" does not say which cell, and "the first moves are ..." may be only part of a solution.
     *
     * @param word the second word of the phrase, such as "cell" or "moves"
     */
    private boolean makesOrdinalVague(Token word) {
        return word.isWord("of")
                || (word.isWordIn(Vocabulary.COUNTED) && !lastFiller.equals("final"))
                || (word.isWordIn(PLACES) && !moves.colonOrBracketFollows());
    }

    private void punctuation(Token mark) throws UnreadableAttempt {
        switch (mark.kind()) {
            case COLON, EQUALS -> {
                // Reject "(0,0): 2" and "(0,0) = 2", which may give the value of a cell instead of pressing it. Also
                // reject "= (0,0)" with no word before it, which is probably the end of an equation.
                if (afterMove || (mark.is(Kind.EQUALS) && !hasWords)) {
                    throw notUnderstood(mark);
                }
                return;
            }
            case DASH -> {
                if (afterMove) {
                    whyNoMoveOnLine = "a dash between two moves may be a range";
                } else if (!moves.hasAny()
                        && tokens.peek(0).first() == 1
                        && tokens.peek(0).is(Kind.NUMBER)
                        && tokens.peek(1).is(Kind.END)) {
                    // "- 1" has two meanings: a bulleted list with the move 1, or the answer -1.
                    throw MoveReader.stray(tokens.peek(0));
                }
            }
            case HASH -> whyNoMoveOnLine = "a move after '#' may be commented out";
            case LINE_END -> {
                whyNoMoveOnLine = "";
                lineHasMove = false;
                afterMove = false;
            }
            case OPEN -> {
                if (isReply && moves.player().moveCount() > 0 && tokens.peek(0).is(Kind.OPEN)) {
                    whyNoMoreMoves = "it has two lists of moves";
                }
            }
            case STOP -> {
                boolean isArrow = mark.source().length() > 1;
                awaitsMove |= isArrow && !claimsNoSolution;
            }
            case CLOSE, COMMA, BAR, SLASH -> {}
            default -> throw notUnderstood(mark);
        }
        moves.separate(mark);
        // A list label such as "1." is allowed only at the start of a line, so track whether we are at the start.
        // Markdown marks ("-", "#" and "|") may come before the label, as in "- 1. r2c3".
        startsLine = mark.is(Kind.LINE_END)
                || (startsLine && (mark.is(Kind.DASH) || mark.is(Kind.HASH) || mark.is(Kind.BAR)));
        clauseHasClaim = false;
        afterCountLabel = false;
        lastFiller = "";
    }

    private void checkWholeAnswer() throws UnreadableAttempt {
        int moveCount = moves.player().moveCount();
        if (claimsNoSolution && (moveCount > 0 || claimsSolvable)) {
            throw new UnreadableAttempt(
                    SEVERAL_ANSWERS, "it says both that there is a solution and that there is none");
        } else if (statedCount >= 0 && statedCount != moveCount) {
            throw new UnreadableAttempt(
                    WRONG_COUNT,
                    "it states a count of " + statedCount + ", but has " + Phrases.count(moveCount, "move"));
        } else if (statedCount > 1 && saysEach) {
            throw new UnreadableAttempt(WRONG_COUNT, "with 'each', the count may say how often each cell is pressed");
        } else if (!claimsNoSolution) {
            checkMovesAreComplete();
        }
    }

    private void checkMovesAreComplete() throws UnreadableAttempt {
        if (hasEmptyValue) {
            throw new UnreadableAttempt(NO_MOVES, "it has 'null' or 'none', but no claim that there is no solution");
        } else if (hasWords && !moves.hasAny() && !moves.hasEmptyList() && statedCount < 0) {
            throw new UnreadableAttempt(NO_MOVES, "it has words, but no move");
        } else if (awaitsMove && (moves.hasAny() || !moves.hasEmptyList())) {
            throw new UnreadableAttempt(UNFINISHED, "it ends where another move should follow");
        }
    }

    static UnreadableAttempt notUnderstood(Token token) {
        return new UnreadableAttempt(UNKNOWN_WORD, quote(token) + " is not understood");
    }

    private static String quote(Token token) {
        return SafeText.quote(token.source());
    }
}
