package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The reader's place in an input. It deals out the words as the format's lines ask for them, and reports faults.
 *
 * <p>Where lines count, a line of the format gets the words of one line of the file, so that a word too many or too
 * few is a fault of that line alone. Otherwise it gets as many words as it needs, wherever they stand.
 */
final class Cursor {
    private final WordReader words;
    private final FaultSink faults;
    private final boolean linesCount;
    private int blanksDue;
    private boolean sound = true;

    /** The first line that ended too early or too late where lines do not count, or 0. */
    private long oddLine;

    Cursor(WordReader words, FaultSink faults, boolean linesCount) {
        this.words = words;
        this.faults = faults;
        this.linesCount = linesCount;
    }

    boolean linesCount() {
        return linesCount;
    }

    /** Whether there has been no fault beyond white space. */
    boolean isSound() {
        return sound;
    }

    @Nullable
    Word peek(int distance) throws IOException {
        return words.peek(distance);
    }

    /** Whether these words come next, as a line of their own or at the very end. False if there are none. */
    boolean isAt(List<String> line) throws IOException {
        Word first = line.isEmpty() || !isBefore(line) ? null : peek(0);
        Word after = first == null ? null : peek(line.size());
        return first != null && (after == null || (first.startsLine() && after.startsLine()));
    }

    /** Whether these words come next, on whatever lines. */
    boolean isBefore(List<String> texts) throws IOException {
        for (int i = 0; i < texts.size(); i++) {
            Word word = peek(i);
            if (word == null || !word.text().equals(texts.get(i))) {
                return false;
            }
        }
        return true;
    }

    boolean lineGoesOn() throws IOException {
        Word next = peek(0);
        return next != null && !next.startsLine();
    }

    void expectBlankLine() {
        blanksDue++;
    }

    /** Takes the first word of a line, or returns null at the end. */
    @Nullable
    Word startLine() throws IOException {
        words.expectBlankLines(blanksDue);
        blanksDue = 0;
        return take(true);
    }

    /** Takes a further word of the line, or returns null if it has no more. */
    @Nullable
    Word nextOnLine() throws IOException {
        Word word = peek(0);
        return word == null || (linesCount && word.startsLine()) ? null : take(false);
    }

    /** Takes a word that the line has beyond those that it needs, if there is one. */
    @Nullable
    Word surplus() throws IOException {
        return linesCount ? nextOnLine() : null;
    }

    private @Nullable Word take(boolean startsLine) throws IOException {
        long before = words.lastLine();
        Word word = words.next();
        if (word != null && word.startsLine() != startsLine && oddLine == 0) {
            oddLine = before;
        }
        return word;
    }

    /** Reports a word that should not be there, and passes over the rest of its line. */
    void extra(Word word, String message) throws IOException {
        fault(FaultCode.EXTRA_DATA, word, message);
        Word rest = word;
        while (rest != null) {
            rest = surplus();
        }
    }

    /** Reports that a line is missing before the next word. */
    void missing(String message) throws IOException {
        faultAhead(FaultCode.MISSING_DATA, message);
    }

    /** Reports a fault on the line of the next word, or just past the end of the file. */
    void faultAhead(FaultCode code, String message) throws IOException {
        Word next = peek(0);
        long line = next == null ? words.lastLine() + 1 : next.line().number();
        fault(code, message, line, () -> new Fault(code, line, 1, message, null));
    }

    /** Reports the white space of a word's line, from {@code from} up to the word. */
    void spacing(FaultCode code, Word word, int from, String message) {
        faults.spacing(code, word.line(), from, word.from(), message);
    }

    /** Reports a fault in a line, from this word to its end. */
    void fault(FaultCode code, Word word, String message) throws IOException {
        fault(code, word.line(), word.from(), word.line().end(), message);
    }

    void fault(FaultCode code, Line line, int from, int to, String message) throws IOException {
        fault(code, message, line.number(), () -> line.fault(code, from, to, message));
    }

    void fault(FaultCode code, Object kind, long line, Supplier<Fault> fault) throws IOException {
        sound = false;
        // A lost word shifts all the later ones, and may show only far below.
        boolean hasClue = oddLine > 0 && oddLine < line;
        String clue =
                hasClue ? "; line " + Phrases.number(oddLine) + " is the first with too few or too many words" : "";
        faults.add(code, kind, line, () -> fault.get().adding(clue));
    }
}
