package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words of an input, a key or an output, read once from start to end. It leaves the stream open. */
public final class WordReader {
    /**
     * A run of characters between white space.
     *
     * @param gap where in the line the white space before it starts
     * @param from where in the line the word itself starts
     * @param breaks the number of line ends since the word before; 1 or more for the first word
     */
    public record Word(Line line, int gap, int from, String text, long breaks) {
        public boolean startsLine() {
            return breaks > 0;
        }

        public int to() {
            return from + text.length();
        }
    }

    private final JudgeLines lines;
    private final FaultSink faults;
    private final boolean joined;
    private final List<Word> ahead = new ArrayList<>();
    private Line line = new Line(0, 0, "");
    private int position;
    private long lineOfLastRead;
    private long lineOfLastTaken;

    /** Reads words whatever white space is between. */
    public WordReader(InputStream bytes) throws IOException {
        this(bytes, (code, kind, number, fault) -> {}, false);
    }

    /** Where files may be {@code joined}, a byte order mark between them is white space. */
    public WordReader(InputStream bytes, FaultSink faults, boolean joined) throws IOException {
        lines = new JudgeLines(bytes, faults);
        this.faults = faults;
        this.joined = joined;
    }

    public boolean hasByteOrderMark() {
        return lines.hasByteOrderMark();
    }

    /** Takes the next word, or returns null at the end. */
    public @Nullable Word next() throws IOException {
        Word word = ahead.isEmpty() ? read() : ahead.remove(0);
        lineOfLastTaken = word == null ? lineOfLastTaken : word.line().number();
        return word;
    }

    /** The word {@code distance} places ahead, or null past the end. */
    @Nullable
    Word peek(int distance) throws IOException {
        while (ahead.size() <= distance) {
            Word next = read();
            if (next == null) {
                return null;
            }
            ahead.add(next);
        }
        return ahead.get(distance);
    }

    /** The line of the last word that was taken, or 0. */
    public long lastLine() {
        return lineOfLastTaken;
    }

    /** Reports how the blank lines before the next word, or before the end, differ from the number that is due. */
    public void expectBlankLines(int due) throws IOException {
        Word next = peek(0);
        long blanks = next == null ? line.number() - lineOfLastTaken : Math.max(0, next.breaks() - 1);
        if (blanks < due) {
            Line place = next == null ? new Line(lineOfLastTaken + 1, 0, "") : next.line();
            faults.spacing(FaultCode.MISSING_DATA, place, 0, 0, "a blank line is missing");
        }
        for (long blank = due; blank < blanks; blank++) {
            faults.spacing(
                    FaultCode.EXTRA_DATA, new Line(lineOfLastTaken + blank + 1, 0, ""), 0, 0, "the line is blank");
        }
    }

    private @Nullable Word read() throws IOException {
        int from = line.wordStart(position);
        while (from == line.text().length()) {
            Line next = lines.next();
            if (next == null) {
                return null;
            }
            line = joined ? new Line(next.number(), next.offset(), next.text().replace('\uFEFF', ' ')) : next;
            position = 0;
            from = line.wordStart(0);
        }
        int to = line.wordEnd(from);
        Word word = new Word(line, position, from, line.text().substring(from, to), line.number() - lineOfLastRead);
        position = to;
        lineOfLastRead = line.number();
        return word;
    }
}
