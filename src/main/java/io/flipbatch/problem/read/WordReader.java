package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Splits a judge's input, an answer key or a program's output into words, and remembers where each word was. The input
 * reader and the output checker both use it. It reads the stream once, and leaves it open.
 */
public final class WordReader {
    /**
     * A run of characters between white space, with its position in the file.
     *
     * @param gap the index in the line at which the white space before this word starts
     * @param from the index in the line at which this word starts
     * @param breaks the number of line ends since the previous word. It is at least 1 for the first word of the file
     */
    public record Word(Line line, int gap, int from, String text, long breaks) {
        public boolean startsLine() {
            return breaks > 0;
        }

        public int to() {
            return from + text.length();
        }

        /** Returns an error that points at this word. */
        public Fault fault(FaultCode code, String message) {
            return line.fault(code, from, to(), message);
        }

        /** Returns the part of this word that has the given text and starts at the given index. */
        Word part(int offset, String partText) {
            return new Word(line, gap, from + offset, partText, breaks);
        }
    }

    private final JudgeLines lines;
    private final FaultSink faults;
    private final boolean isConcatenated;
    private final List<Word> peeked = new ArrayList<>();
    private Consumer<Word> observer = word -> {};
    private Line line = new Line(0, 0, "");
    private int position;
    private long lineOfLastRead;
    private long lineOfLastTaken;

    /** Creates a reader that accepts any white space between words, and reports no faults. */
    public WordReader(InputStream bytes) throws IOException {
        this(bytes, (code, kind, number, fault) -> {}, false);
    }

    /**
     * Creates a reader that reports white space faults to the sink.
     *
     * @param isConcatenated whether the stream may be several files joined together. Each file may start with a byte
     *     order mark, so such a mark is then treated as white space
     */
    public WordReader(InputStream bytes, FaultSink faults, boolean isConcatenated) throws IOException {
        lines = new JudgeLines(bytes, faults);
        this.faults = faults;
        this.isConcatenated = isConcatenated;
    }

    /**
     * Passes every word that is read from now on to the observer. For example, the observer can hash a file while it is
     * being validated, so that the file is read only once.
     */
    public void observe(Consumer<Word> observer) {
        this.observer = observer;
    }

    /**
     * Reads to the end of the file and discards the words. White space faults are still reported, and a callback that
     * was passed to {@link #observe} still receives each word.
     */
    public void skipRest() throws IOException {
        while (next() != null) {
            // The call to next() does all the work.
        }
    }

    public boolean hasByteOrderMark() {
        return lines.hasByteOrderMark();
    }

    /** Consumes and returns the next word. Returns null at the end of the file. */
    public @Nullable Word next() throws IOException {
        Word word = peeked.isEmpty() ? read() : peeked.remove(0);
        lineOfLastTaken = word == null ? lineOfLastTaken : word.line().number();
        return word;
    }

    /** Returns a later word without consuming it, where distance 0 is the next word. Returns null past the end. */
    @Nullable
    Word peek(int distance) throws IOException {
        while (peeked.size() <= distance) {
            Word next = read();
            if (next == null) {
                return null;
            }
            peeked.add(next);
        }
        return peeked.get(distance);
    }

    /** Returns the line number of the word that {@link #next} returned last, or 0 before the first word. */
    public long lastLine() {
        return lineOfLastTaken;
    }

    /** Reports a fault unless exactly this many blank lines come before the next word or the end of the file. */
    public void expectBlankLines(int expected) throws IOException {
        Word next = peek(0);
        long blanks = next == null ? line.number() - lineOfLastTaken : Math.max(0, next.breaks() - 1);
        if (blanks < expected) {
            Line place = next == null ? new Line(lineOfLastTaken + 1, 0, "") : next.line();
            faults.spacing(FaultCode.MISSING_DATA, place, 0, 0, "a blank line is missing");
        }
        reportBlankLines(lineOfLastTaken + expected + 1, lineOfLastTaken + blanks + 1);
    }

    /** Reports the lines with the numbers {@code [from, to)} as unexpected blank lines. */
    public void reportBlankLines(long from, long to) {
        for (long number = from; number < to; number++) {
            faults.spacing(FaultCode.EXTRA_DATA, new Line(number, 0, ""), 0, 0, "the line is blank");
        }
    }

    private @Nullable Word read() throws IOException {
        int from = line.wordStart(position);
        while (from == line.text().length()) {
            Line next = lines.next();
            if (next == null) {
                return null;
            }
            line = isConcatenated
                    ? new Line(next.number(), next.offset(), next.text().replace('\uFEFF', ' '))
                    : next;
            position = 0;
            from = line.wordStart(0);
        }
        int to = line.wordEnd(from);
        Word word = new Word(line, position, from, line.text().substring(from, to), line.number() - lineOfLastRead);
        position = to;
        lineOfLastRead = line.number();
        observer.accept(word);
        return word;
    }
}
