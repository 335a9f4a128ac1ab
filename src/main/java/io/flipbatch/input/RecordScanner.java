package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;

/**
 * Finds where each record ends, in time linear in the input and in bounded memory. A record is a line, except that a
 * quoted cell may hold line ends. A record whose end cannot be found is cut off at the end of its first line.
 */
final class RecordScanner {
    private static final int QUOTE = '"';
    private static final int END = -1;
    private static final int NOT_FOUND = -1;
    private static final int KEPT_OF_LONG_LINE = 1024;
    private static final String UNCLOSED =
            "a quote opens a cell on this line, and is not closed within the limit of a record";
    private static final String TEXT_AFTER_QUOTE =
            "text follows a cell's closing quote; write a quote inside a cell twice";

    private final Buffer buffer;
    private final int recordBytes;
    private String separators = "";
    private int lastCount;
    private int position;
    private long line = 1;
    private int breaksInRecord;
    private String flaw = UNCLOSED;

    /**
     * The last line that a broken record reached inside quotes. Any record that is inside quotes at an earlier line
     * end is in the same state there, and would break too. Knowing so keeps the time linear.
     */
    private long doomedUpToLine;

    RecordScanner(DecodedInput text, Limits limits) {
        recordBytes = limits.recordBytes();
        int window = Limits.DEFAULT.windowBytes();
        buffer = new Buffer(text, window + window / 8, window + recordBytes);
    }

    /** Sets the characters after which a quote opens a cell. With none, quotes mean nothing. */
    void separateCellsBy(String characters) {
        separators = characters;
        doomedUpToLine = 0;
    }

    /** The next records, or none at the end. They stay valid during the next call. Empty lines are left out. */
    RecordWindow next(int mostRecords, int mostBytes) throws BadInput {
        buffer.restartAt(position);
        position = 0;
        RecordWindow frames = new RecordWindow(Math.min(mostRecords, lastCount + lastCount / 8));
        while (frames.size() < mostRecords && (position < mostBytes || frames.isEmpty())) {
            int first = buffer.at(position);
            if (first == END) {
                break;
            } else if (!isLineEnd(first)) {
                frame(frames);
            } else if (position >= mostBytes) {
                buffer.cutOut(0, position);
                position = 0;
            }
            passLineEnd();
        }
        lastCount = frames.size();
        return frames.in(buffer.array());
    }

    private void passLineEnd() throws BadInput {
        position = afterLineEnd(position);
        line++;
    }

    private int afterLineEnd(int at) throws BadInput {
        int first = buffer.at(at);
        return first == END ? at : first == '\r' && buffer.at(at + 1) == '\n' ? at + 2 : at + 1;
    }

    private void frame(RecordWindow frames) throws BadInput {
        int start = position;
        int cap = start + recordBytes + 1;
        breaksInRecord = 0;
        int end = separators.isEmpty() ? lineEnd(start, cap) : recordEnd(start, cap);
        if (end != NOT_FOUND && end < cap) {
            frames.add(line, start, end);
            line += breaksInRecord;
            position = end;
        } else {
            frameFirstLine(frames, start, cap);
        }
    }

    private void frameFirstLine(RecordWindow frames, int start, int cap) throws BadInput {
        doomedUpToLine = Math.max(doomedUpToLine, line + breaksInRecord);
        position = lineEnd(start, cap);
        if (position < cap) {
            frames.add(line, start, position);
            frames.markLast(new BadRecord(Cause.BROKEN_QUOTING, null, breaksInRecord > 0 ? UNCLOSED : flaw));
            return;
        }
        int kept = start + Math.min(KEPT_OF_LONG_LINE, recordBytes);
        while (position > kept) {
            buffer.cutOut(kept, position);
            position = lineEnd(kept, kept + recordBytes);
        }
        String reason = "the record is longer than the limit of " + (recordBytes >> 20) + " MiB";
        frames.add(line, start, kept);
        frames.markLast(new BadRecord(Cause.OUT_OF_RANGE, null, reason));
    }

    /** The first line end in {@code [from, cap)}; else {@code cap} or the input's end. */
    private int lineEnd(int from, int cap) throws BadInput {
        int at = buffer.findBelow(from, cap, '\r' + 1);
        while (at < cap && !isLineEnd(buffer.at(at))) {
            at = buffer.findBelow(at + 1, cap, '\r' + 1);
        }
        return at;
    }

    /**
     * The first line end outside quotes; {@code cap} or more for a long record; {@link #NOT_FOUND} for a broken one.
     */
    private int recordEnd(int start, int cap) throws BadInput {
        int at = buffer.findBelow(start, cap, QUOTE + 1);
        while (at < cap && !isLineEnd(buffer.at(at))) {
            int next = buffer.at(at) == QUOTE && opensCell(start, at) ? quotedCellEnd(at + 1, cap) : at + 1;
            if (next == NOT_FOUND) {
                return NOT_FOUND;
            }
            at = buffer.findBelow(next, cap, QUOTE + 1);
        }
        return at;
    }

    private boolean opensCell(int start, int quote) throws BadInput {
        int before = quote - 1;
        while (before >= start && isPadding(buffer.at(before))) {
            before--;
        }
        return before < start || isSeparator(buffer.at(before));
    }

    private int quotedCellEnd(int from, int cap) throws BadInput {
        flaw = UNCLOSED;
        int at = buffer.findBelow(from, cap, QUOTE + 1);
        while (at < cap && buffer.at(at) != END) {
            int found = buffer.at(at);
            if (found == QUOTE && buffer.at(at + 1) != QUOTE) {
                return afterClosingQuote(at + 1, cap);
            }
            if (isLineEnd(found)) {
                if (line + breaksInRecord < doomedUpToLine) {
                    return NOT_FOUND;
                }
                breaksInRecord++;
            }
            at = buffer.findBelow(found == QUOTE ? at + 2 : afterLineEnd(at), cap, QUOTE + 1);
        }
        return NOT_FOUND;
    }

    private int afterClosingQuote(int from, int cap) throws BadInput {
        int at = from;
        while (at < cap && isPadding(buffer.at(at))) {
            at++;
        }
        flaw = TEXT_AFTER_QUOTE;
        return isSeparator(buffer.at(at)) || isLineEnd(buffer.at(at)) ? at : NOT_FOUND;
    }

    private boolean isSeparator(int b) {
        return separators.length() == 1 ? b == separators.charAt(0) : separators.indexOf(b) >= 0;
    }

    private boolean isPadding(int b) {
        return Splitter.isPadding(b) && !isSeparator(b);
    }

    private static boolean isLineEnd(int b) {
        return b == '\n' || b == '\r' || b == END;
    }
}
