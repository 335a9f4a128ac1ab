package io.flipbatch.input.scan;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.io.InputStream;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds where each record ends, in time linear in the input and in bounded memory. A record is a line, except that a
 * quoted field may hold line ends. A record whose end cannot be found is cut off at the end of its first line.
 */
public final class RecordScanner {
    private static final int QUOTE = '"';
    private static final int END = -1;
    private static final int NOT_FOUND = -1;
    private static final int KEPT_OF_LONG_LINE = 1024;
    private static final String UNCLOSED =
            "a quote opens a field on this line, and is not closed within the limit of a record";
    private static final String TEXT_AFTER_QUOTE =
            "text follows a field's closing quote; write a quote inside a field twice";

    private static final int FIRST_LINES = 20;

    private final ScanBuffer buffer;
    private final int recordBytes;
    private final String separators;
    private final long firstQuotedLine;
    private final Predicate<Span> hidesRecords;
    private final boolean isLive;
    private boolean hasPaused;
    private int lastCount;
    private int position;
    private long line = 1;
    private int breaksInRecord;
    private String breakage = UNCLOSED;

    /**
     * The last line that a broken record reached inside quotes. Any record that is inside quotes at an earlier line
     * end is in the same state there, and would break too. Knowing so keeps the time linear.
     */
    private long doomedUpToLine;

    /** Scans plain lines, in which quotes mean nothing. */
    public RecordScanner(InputStream text, BlockLimits limits) {
        this(text, limits, "", 0, record -> false);
    }

    /**
     * Scans records whose fields may be quoted.
     *
     * @param separators the characters after which a quote opens a field
     * @param firstQuotedLine above this line, quotes mean nothing
     * @param hidesRecords tells whether to reject a record of several lines, because its quotes are probably stray
     */
    public RecordScanner(
            InputStream text,
            BlockLimits limits,
            String separators,
            long firstQuotedLine,
            Predicate<Span> hidesRecords) {
        this.separators = separators;
        this.firstQuotedLine = separators.isEmpty() ? Long.MAX_VALUE : firstQuotedLine;
        this.hidesRecords = hidesRecords;
        recordBytes = limits.recordBytes();
        isLive = text instanceof DecodedInput input && input.isLive();
        int window = BlockLimits.DEFAULT.windowBytes();
        buffer = new ScanBuffer(text, window + window / 8, window + recordBytes);
    }

    /** The first 20 records in an input's head that are not blank. The last may be cut short. */
    public static List<RawRecord> firstRecords(DecodedInput input, String separators) throws BadInput {
        RecordScanner scanner = new RecordScanner(input.head(), BlockLimits.DEFAULT, separators, 0, record -> false);
        return scanner.next(BlockReader.FIRST_ROWS, BlockLimits.DEFAULT.windowBytes()).stream()
                .filter(record -> !record.text().allMatch(b -> Span.isSpace(b) || separators.indexOf(b) >= 0))
                .limit(FIRST_LINES)
                .toList();
    }

    /**
     * The next records, or none at the end. They stay valid during the next call. Empty lines are left out. In a live
     * pipe, they end with the last line that has come.
     */
    public ScannedBlock next(int mostRecords, int mostBytes) throws BadInput {
        buffer.restartAt(position);
        position = 0;
        ScannedBlock window = new ScannedBlock(Math.min(mostRecords, lastCount + lastCount / 8));
        hasPaused = false;
        while (window.size() < mostRecords && (position < mostBytes || window.isEmpty())) {
            if (isLive && !window.isEmpty() && !buffer.holdsLine(position)) {
                hasPaused = true;
                break;
            }
            int first = buffer.at(position);
            if (first == 0xEF && buffer.at(position + 1) == 0xBB && buffer.at(position + 2) == 0xBF) {
                // Each of the files that were joined into this one may start with a byte order mark.
                position += 3;
                first = buffer.at(position);
            }
            if (first == END) {
                break;
            } else if (!isLineEnd(first)) {
                addRecord(window);
            } else if (position >= mostBytes) {
                buffer.cutOut(0, position);
                position = 0;
            }
            passLineEnd();
        }
        lastCount = window.size();
        return window.in(buffer.array());
    }

    public boolean hasPaused() {
        return hasPaused;
    }

    private void passLineEnd() throws BadInput {
        position = afterLineEnd(position);
        line++;
    }

    private int afterLineEnd(int at) throws BadInput {
        int first = buffer.at(at);
        return first == END ? at : first == '\r' && buffer.at(at + 1) == '\n' ? at + 2 : at + 1;
    }

    private void addRecord(ScannedBlock window) throws BadInput {
        int start = position;
        int cap = start + recordBytes + 1;
        breaksInRecord = 0;
        int end = line < firstQuotedLine ? lineEnd(start, cap) : recordEnd(start, cap);
        if (end == NOT_FOUND || end >= cap) {
            addFirstLine(window, start, cap, breaksInRecord > 0 ? UNCLOSED : breakage);
        } else {
            window.add(line, start, end);
            if (breaksInRecord > 0 && hidesRecords.test(buffer.span(start, end))) {
                window.markLast(strayQuotes());
            }
            line += breaksInRecord;
            position = end;
        }
    }

    private BadRecord strayQuotes() {
        String reason = "a quoted field joins lines " + Phrases.number(line) + " to "
                + Phrases.number(line + breaksInRecord) + " into one record, but they look like separate records."
                + " None of them was solved; if the quotes are stray, remove them";
        return new BadRecord(FaultCode.BROKEN_QUOTING, null, reason);
    }

    private void addFirstLine(ScannedBlock window, int start, int cap, String why) throws BadInput {
        doomedUpToLine = Math.max(doomedUpToLine, line + breaksInRecord);
        position = lineEnd(start, cap);
        if (position < cap) {
            window.add(line, start, position);
            window.markLast(new BadRecord(FaultCode.BROKEN_QUOTING, null, why));
            return;
        }
        int kept = start + Math.min(KEPT_OF_LONG_LINE, recordBytes);
        while (position > kept) {
            buffer.cutOut(kept, position);
            position = lineEnd(kept, kept + recordBytes);
        }

        window.add(line, start, kept);
        window.markLast(tooLong(recordBytes));
    }

    public static BadRecord tooLong(int limit) {
        return new BadRecord(
                FaultCode.OUT_OF_RANGE, null, "the record is longer than the limit of " + (limit >> 20) + " MiB");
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
            int next = buffer.at(at) == QUOTE && opensField(start, at) ? quotedFieldEnd(at + 1, cap) : at + 1;
            if (next == NOT_FOUND) {
                return NOT_FOUND;
            }
            at = buffer.findBelow(next, cap, QUOTE + 1);
        }
        return at;
    }

    private boolean opensField(int start, int quote) throws BadInput {
        int before = quote - 1;
        while (before >= start && isPadding(buffer.at(before))) {
            before--;
        }
        return before < start || isSeparator(buffer.at(before));
    }

    private int quotedFieldEnd(int from, int cap) throws BadInput {
        breakage = UNCLOSED;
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
        breakage = TEXT_AFTER_QUOTE;
        return isSeparator(buffer.at(at)) || isLineEnd(buffer.at(at)) ? at : NOT_FOUND;
    }

    private boolean isSeparator(int b) {
        return separators.length() == 1 ? b == separators.charAt(0) : separators.indexOf(b) >= 0;
    }

    private boolean isPadding(int b) {
        return Span.isPadding(b) && !isSeparator(b);
    }

    private static boolean isLineEnd(int b) {
        return b == '\n' || b == '\r' || b == END;
    }
}
