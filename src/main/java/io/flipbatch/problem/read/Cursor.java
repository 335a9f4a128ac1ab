package io.flipbatch.problem.read;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The current position in a judge's input, shared by all readers in this package. It hands out the words of the input,
 * and reports errors.
 *
 * <p>It has two modes. In the first mode, line breaks matter: words that the format puts on one line must be on one
 * line of the file. An extra or missing word then affects only that line. In the second mode, line breaks are ignored,
 * and words are read one after another, as {@code scanf} would read them.
 */
final class Cursor {
    private final WordReader words;
    private final FaultSink faults;
    private final boolean lineBreaksMatter;
    private int expectedBlankLines;
    private boolean sound = true;
    private boolean tookSurplusWord;

    /**
     * The number of the first line that had too few or too many words, or 0 if there was none. When line breaks are
     * ignored, such a line is not an error by itself. But it is the likely cause of any later error, so later error
     * messages mention it.
     */
    private long firstMisalignedLine;

    Cursor(WordReader words, FaultSink faults, boolean lineBreaksMatter) {
        this.words = words;
        this.faults = faults;
        this.lineBreaksMatter = lineBreaksMatter;
    }

    boolean lineBreaksMatter() {
        return lineBreaksMatter;
    }

    /** Returns true if the input has had no faults so far, or only faults in its white space. */
    boolean hasOnlyWhiteSpaceFaults() {
        return sound;
    }

    @Nullable
    Word peek(int distance) throws IOException {
        return words.peek(distance);
    }

    /**
     * Returns whether the input is at the given end line, such as "0 0". The words must fill a whole line, unless they
     * are the last words of the file, where line breaks do not matter. Returns false if {@code line} is empty.
     */
    boolean isAt(List<String> line) throws IOException {
        if (line.isEmpty() || !isBefore(line)) {
            return false;
        }
        Word first = requireNonNull(peek(0));
        Word after = peek(line.size());
        return after == null || (first.startsLine() && after.startsLine());
    }

    /** Returns whether these words come next in the input, regardless of any line breaks between them. */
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
        expectedBlankLines++;
    }

    /**
     * Starts reading a new line, and returns its first word, or null at the end of the file. It reports an error if the
     * number of blank lines before the word is wrong.
     */
    @Nullable
    Word startLine() throws IOException {
        words.expectBlankLines(expectedBlankLines);
        expectedBlankLines = 0;
        return take(true);
    }

    /** Takes the next word of the current line. Returns null if the line has no more words. */
    @Nullable
    Word nextOnLine() throws IOException {
        Word word = peek(0);
        return word == null || (lineBreaksMatter && word.startsLine()) ? null : take(false);
    }

    /**
     * Looks for an unexpected extra word at the end of a line. Call it after reading all expected words of the line. It
     * consumes and returns the extra word, or returns null if there is none. It always returns null if this cursor
     * ignores line breaks.
     */
    @Nullable
    Word surplus() throws IOException {
        Word word = lineBreaksMatter ? nextOnLine() : null;
        tookSurplusWord |= word != null;
        return word;
    }

    /** Returns whether any line so far has had an unexpected extra word at its end, as found by {@link #surplus}. */
    boolean tookSurplusWord() {
        return tookSurplusWord;
    }

    private @Nullable Word take(boolean startsLine) throws IOException {
        long before = words.lastLine();
        Word word = words.next();
        if (word != null && word.startsLine() != startsLine && firstMisalignedLine == 0) {
            firstMisalignedLine = before;
        }
        return word;
    }

    /** Reports a word that should not be there, and skips the rest of its line. */
    void extra(Word word, String message) throws IOException {
        fault(FaultCode.EXTRA_DATA, word, message);
        Word rest = word;
        while (rest != null) {
            rest = surplus();
        }
    }

    /** Reports that a line is missing before the next word of the input. */
    void missing(String message) throws IOException {
        faultAhead(FaultCode.MISSING_DATA, message);
    }

    /**
     * Reports an error on the line of the next unread word. At the end of the file, it reports the error on the line
     * after the last word.
     */
    void faultAhead(FaultCode code, String message) throws IOException {
        Word next = peek(0);
        long line = next == null ? words.lastLine() + 1 : next.line().number();
        fault(code, message, line, () -> new Fault(code, line, 1, message, null));
    }

    /**
     * Reports wrong white space before a word, such as two spaces instead of one. The white space starts at index
     * {@code from} in the word's line.
     */
    void spacing(FaultCode code, Word word, int from, String message) {
        faults.spacing(code, word.line(), from, word.from(), message);
    }

    /** Reports a fault that extends from this word to the end of its line. */
    void fault(FaultCode code, Word word, String message) throws IOException {
        fault(code, word.line(), word.from(), word.line().end(), message);
    }

    void fault(FaultCode code, Line line, int from, int to, String message) throws IOException {
        fault(code, message, line.number(), () -> line.fault(code, from, to, message));
    }

    void fault(FaultCode code, Object kind, long line, Supplier<Fault> fault) throws IOException {
        sound = false;
        // Add a hint to the message if an earlier line had too few or too many words. That line is the likely cause,
        // because one missing word shifts all later words.
        boolean hasClue = firstMisalignedLine > 0 && firstMisalignedLine < line;
        String clue = hasClue
                ? "; line " + Phrases.number(firstMisalignedLine) + " is the first with too few or too many words"
                : "";
        faults.add(code, kind, line, () -> fault.get().adding(clue));
    }
}
