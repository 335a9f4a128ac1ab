package io.flipbatch.problem.read;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The current position in a judge's input. It hands out the words of the input, and reports errors.
 *
 * <p>If line breaks matter, a missing or extra word is an error on its line. If they do not matter, words are read one
 * after another, as {@code scanf} would read them.
 */
final class Cursor {
    private final WordReader words;
    private final FaultSink faults;
    private final boolean lineBreaksMatter;
    private int expectedBlankLines;
    private boolean hasOnlyWhiteSpaceFaults = true;
    private boolean tookSurplusWord;

    /**
     * The first line that had too few or too many words, or 0 if there was none. Later error messages mention this
     * line, because one missing word shifts all later words.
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
        return hasOnlyWhiteSpaceFaults;
    }

    @Nullable
    Word peek(int distance) throws IOException {
        return words.peek(distance);
    }

    /**
     * Returns whether the input has reached an end marker, such as "end" or "0 0". The marker must be alone on its
     * line, because {@code end 0110} could be a case named "end". An empty marker never matches.
     */
    boolean isAt(List<String> marker) throws IOException {
        if (marker.isEmpty() || !isBefore(marker)) {
            return false;
        }
        Word first = requireNonNull(peek(0));
        Word after = peek(marker.size());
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

    /** Consumes and returns the next word of the current line. Returns null if the line has no more words. */
    @Nullable
    Word nextOnLine() throws IOException {
        Word word = peek(0);
        return word == null || (lineBreaksMatter && word.startsLine()) ? null : take(false);
    }

    /**
     * Consumes and returns an unexpected word at the end of the current line, such as the "7" in "3 4 7" after two
     * numbers were read. Returns null if the line has no more words, or if this cursor ignores line breaks.
     */
    @Nullable
    Word surplus() throws IOException {
        Word word = lineBreaksMatter ? nextOnLine() : null;
        tookSurplusWord |= word != null;
        return word;
    }

    /** Returns whether any line so far had an extra word at its end. */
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
        while (surplus() != null) {
            // Discard the remaining words without reporting each one.
        }
    }

    /**
     * Reports an error if the input has too few or too many cases or links. It does nothing at the end of the file,
     * because a file that is cut short gets a different error.
     */
    void checkCount(String noun, long count, Range allowed) throws IOException {
        Word next = peek(0);
        if (next != null && !allowed.contains(count)) {
            fault(FaultCode.OUT_OF_RANGE, next, allowed.errorFor(noun, Phrases.number(count)));
        }
    }

    /** Reports that a line is missing before the next word of the input. */
    void missing(String message) throws IOException {
        faultAhead(FaultCode.MISSING_DATA, message);
    }

    /** Reports an error on the next unread line, which may be past the end of the file. */
    void faultAhead(FaultCode code, String message) throws IOException {
        Word next = peek(0);
        long line = next == null ? words.lastLine() + 1 : next.line().number();
        fault(new Fault(code, line, 1, message, null));
    }

    /** Reports wrong white space, such as a double space, between index {@code from} and the start of a word. */
    void spacing(FaultCode code, Word word, int from, String message) {
        faults.spacing(code, word.line(), from, word.from(), message);
    }

    /** Reports an error that extends from this word to the end of its line. */
    void fault(FaultCode code, Word word, String message) throws IOException {
        fault(word.line().fault(code, word.from(), word.line().end(), message));
    }

    void faultOnLine(FaultCode code, long line, String message) throws IOException {
        fault(new Line(line, 0, "").fault(code, 0, 0, message));
    }

    void fault(Fault fault) throws IOException {
        fault(fault.code(), fault.message(), fault.line(), () -> fault);
    }

    /**
     * Reports an error without building its message in advance. Use this method for an error that can occur all over a
     * file, such as a bad symbol in every cell. The report shows the first occurrence and only counts the rest.
     *
     * @param kind a value that is equal for repeats of the same error, such as the bad symbol
     */
    void fault(FaultCode code, Object kind, long line, Supplier<Fault> fault) throws IOException {
        hasOnlyWhiteSpaceFaults = false;
        String clue = firstMisalignedLine > 0 && firstMisalignedLine < line
                ? "; line " + Phrases.number(firstMisalignedLine) + " is the first with too few or too many words"
                : "";
        faults.add(code, kind, line, () -> fault.get().adding(clue));
    }
}
