package io.flipbatch.input.scan;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds where each record of a text ends, for the readers of tables, line files and JSON Lines. It takes time linear in
 * the input, and bounded memory. It is written by hand because a general CSV parser is several times slower.
 *
 * <p>A record is one line, except that a quoted CSV field may contain line breaks. If a record's end cannot be found,
 * as with an unclosed quote, only its first line is rejected, and scanning continues on the next line.
 *
 * <p>Several methods take a {@code bound}, which is the position at which the record would exceed the length limit.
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
    private final Predicate<Span> joinsSeveralRecords;
    private final boolean isLive;
    private boolean hasPaused;
    private int lastBlockSize;
    /** This is the position in the buffer of the next byte to scan. */
    private int position;

    private long line = 1;
    /** This counts the line breaks that were found inside quotes in the current record. */
    private int quotedLineBreaks;

    /** The error message to report if the current record turns out to have broken quoting. */
    private String quotingFault = UNCLOSED;

    /**
     * The furthest line at which we gave up looking for a closing quote. This field avoids quadratic time on a file
     * with many unclosed quotes.
     *
     * <p>For example, a quote opens on line 3, and we give up on line 900. We reject only line 3, and resume on line 4.
     * If line 4 also ends with an open quote, we would scan the same lines up to 900 and fail again. So we reject line
     * 4 at once.
     */
    private long brokenUpToLine;

    /** Creates a scanner for which each line is a record, and quotes have no special meaning. */
    public RecordScanner(InputStream text, BlockLimits limits) {
        this(text, limits, "", 0, record -> false);
    }

    /**
     * Creates a scanner for CSV records, whose fields may be quoted.
     *
     * @param separators the characters that separate fields. If this is empty, quotes are ordinary text.
     * @param firstQuotedLine the line number of the header. Quotes above this line are ordinary text.
     * @param joinsSeveralRecords is asked about each record that has a line break inside quotes. It returns true if the
     *     quotes look accidental and the lines look like separate records. The record is then rejected.
     */
    public RecordScanner(
            InputStream text,
            BlockLimits limits,
            String separators,
            long firstQuotedLine,
            Predicate<Span> joinsSeveralRecords) {
        this.separators = separators;
        this.firstQuotedLine = separators.isEmpty() ? Long.MAX_VALUE : firstQuotedLine;
        this.joinsSeveralRecords = joinsSeveralRecords;
        recordBytes = limits.recordBytes();
        isLive = text instanceof DecodedInput input && input.isLive();
        buffer = new ScanBuffer(text, recordBytes);
    }

    /**
     * Returns the first 20 records that are not blank, without consuming the input. Only the first MiB is examined, so
     * the last record may be incomplete.
     */
    public static List<RawRecord> firstRecords(DecodedInput input, String separators) throws IOException {
        RecordScanner scanner = new RecordScanner(input.head(), BlockLimits.DEFAULT, separators, 0, record -> false);
        return scanner.next(BlockReader.FIRST_RECORDS, BlockLimits.DEFAULT.blockBytes()).stream()
                .filter(record -> !record.text().allMatch(b -> Span.isSpace(b) || separators.indexOf(b) >= 0))
                .limit(FIRST_LINES)
                .toList();
    }

    /**
     * Returns the next block of records, skipping empty lines. At the end of the input, the block has no records.
     *
     * <p>Only the two most recent blocks are valid, because the scanner reuses its buffers.
     *
     * <p>A program may send one puzzle through a pipe, and wait for the solution before it sends more. For such a pipe,
     * this method returns the complete lines that have arrived, without waiting for a full block.
     */
    public ScannedBlock next(int mostRecords, int mostBytes) throws IOException {
        buffer.restartAt(position);
        position = 0;
        ScannedBlock block = new ScannedBlock(Math.min(mostRecords, lastBlockSize + lastBlockSize / 8));
        hasPaused = false;
        while (block.size() < mostRecords && (position < mostBytes || block.isEmpty())) {
            if (isLive && !block.isEmpty() && !buffer.hasWholeLine(position)) {
                hasPaused = true;
                break;
            }
            int first = buffer.at(position);
            if (first == 0xEF && buffer.at(position + 1) == 0xBB && buffer.at(position + 2) == 0xBF) {
                // A byte order mark can start any line, because "cat a.csv b.csv" keeps the mark of each file.
                position += 3;
                first = buffer.at(position);
            }
            if (first == END) {
                break;
            } else if (!isLineEnd(first)) {
                addRecord(block);
            } else if (position >= mostBytes) {
                // Only empty lines have been seen so far. They are dropped, so that they cannot fill the memory.
                buffer.cutOut(0, position);
                position = 0;
            }
            position = afterLineEnd(position);
            line++;
        }
        lastBlockSize = block.size();
        return block.withBytes(buffer.array());
    }

    /** Returns whether the last block ended early because the next line had not arrived through the pipe yet. */
    public boolean hasPaused() {
        return hasPaused;
    }

    private int afterLineEnd(int at) throws IOException {
        int first = buffer.at(at);
        if (first == END) {
            return at;
        }
        return first == '\r' && buffer.at(at + 1) == '\n' ? at + 2 : at + 1;
    }

    private void addRecord(ScannedBlock block) throws IOException {
        int start = position;
        int bound = start + recordBytes + 1;
        quotedLineBreaks = 0;
        int end = line < firstQuotedLine ? lineEnd(start, bound) : recordEnd(start, bound);
        if (end == NOT_FOUND || end >= bound) {
            addBrokenRecord(block, start, bound, quotedLineBreaks > 0 ? UNCLOSED : quotingFault);
        } else {
            block.add(line, start, end);
            if (quotedLineBreaks > 0 && joinsSeveralRecords.test(buffer.span(start, end))) {
                block.markLastAsBroken(strayQuotes());
            }
            line += quotedLineBreaks;
            position = end;
        }
    }

    private BadRecord strayQuotes() {
        String reason = "a quoted field joins lines " + Phrases.number(line) + " to "
                + Phrases.number(line + quotedLineBreaks) + " into one record, but they look like separate records."
                + " None of them was solved; if the quotes are stray, remove them";
        return new BadRecord(FaultCode.BROKEN_QUOTING, null, reason);
    }

    /** Adds the first line of a record that has broken quoting or is too long, and marks it as rejected. */
    private void addBrokenRecord(ScannedBlock block, int start, int bound, String reason) throws IOException {
        brokenUpToLine = Math.max(brokenUpToLine, line + quotedLineBreaks);
        position = lineEnd(start, bound);
        if (position < bound) {
            block.add(line, start, position);
            block.markLastAsBroken(new BadRecord(FaultCode.BROKEN_QUOTING, null, reason));
            return;
        }
        // The line is too long. Its start is kept for the message, and the rest is discarded piece by piece.
        int kept = start + Math.min(KEPT_OF_LONG_LINE, recordBytes);
        while (position > kept) {
            buffer.cutOut(kept, position);
            position = lineEnd(kept, kept + recordBytes);
        }

        block.add(line, start, kept);
        block.markLastAsBroken(tooLong(recordBytes));
    }

    /** Returns the fault for a record that is longer than {@code limit} bytes. */
    public static BadRecord tooLong(int limit) {
        return new BadRecord(
                FaultCode.OUT_OF_RANGE, null, "the record is longer than the limit of " + (limit >> 20) + " MiB");
    }

    /**
     * Returns the position of the first line break in {@code [from, bound)}. If there is none, returns {@code bound} or
     * the end of the input, whichever comes first.
     */
    private int lineEnd(int from, int bound) throws IOException {
        int at = buffer.findBelow(from, bound, '\r' + 1);
        while (at < bound && !isLineEnd(buffer.at(at))) {
            at = buffer.findBelow(at + 1, bound, '\r' + 1);
        }
        return at;
    }

    /**
     * Returns the position of the first line break that is outside quotes. Returns {@code bound} or more if the record
     * is too long, and {@link #NOT_FOUND} if its quoting is broken.
     */
    private int recordEnd(int start, int bound) throws IOException {
        int at = buffer.findBelow(start, bound, QUOTE + 1);
        while (at < bound && !isLineEnd(buffer.at(at))) {
            int next = buffer.at(at) == QUOTE && opensField(start, at) ? quotedFieldEnd(at + 1, bound) : at + 1;
            if (next == NOT_FOUND) {
                return NOT_FOUND;
            }
            at = buffer.findBelow(next, bound, QUOTE + 1);
        }
        return at;
    }

    /** Returns whether a quote is at the start of a field. The quote in {@code a,5" nail} is ordinary text. */
    private boolean opensField(int start, int quote) throws IOException {
        int before = quote - 1;
        while (before >= start && isPadding(buffer.at(before))) {
            before--;
        }
        return before < start || isSeparator(buffer.at(before));
    }

    /**
     * Returns the position of the separator or line break after a quoted field, or {@link #NOT_FOUND} if the field is
     * broken.
     */
    private int quotedFieldEnd(int from, int bound) throws IOException {
        quotingFault = UNCLOSED;
        int at = buffer.findBelow(from, bound, QUOTE + 1);
        while (at < bound && buffer.at(at) != END) {
            int found = buffer.at(at);
            if (found == QUOTE && buffer.at(at + 1) != QUOTE) {
                return afterClosingQuote(at + 1, bound);
            }
            if (isLineEnd(found)) {
                if (line + quotedLineBreaks < brokenUpToLine) {
                    return NOT_FOUND;
                }
                quotedLineBreaks++;
            }
            at = buffer.findBelow(found == QUOTE ? at + 2 : afterLineEnd(at), bound, QUOTE + 1);
        }
        return NOT_FOUND;
    }

    private int afterClosingQuote(int from, int bound) throws IOException {
        int at = from;
        while (at < bound && isPadding(buffer.at(at))) {
            at++;
        }
        quotingFault = TEXT_AFTER_QUOTE;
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
