package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.text.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * Passes text on to a JSON parser, and captures the text of the record that is being parsed. {@link JsonDocument} uses
 * it to copy each record out of a document that may be too large for memory. All offsets count characters from the
 * start of the document.
 */
final class CapturingReader extends InputStreamReader {
    private static final int KEPT_OF_LONG_RECORD = 1024;

    private final int recordBytes;

    /** These are the characters that the parser received last. They include its current token. */
    private char[] lastRead = new char[0];

    private long lastReadOffset;
    private int lastReadLength;

    /** This collects the current record as UTF-8. It stops growing once it exceeds the limit for a record. */
    private final ByteArrayOutputStream captured = new ByteArrayOutputStream();

    private final Writer capturedWriter = new OutputStreamWriter(captured, UTF_8);

    /** This is the offset at which the current record starts, or -1 between records. */
    private long recordStart = -1;

    /** Creates a reader that never closes {@code text}, because the code that opened the input also closes it. */
    CapturingReader(InputStream text, int recordBytes) {
        super(CloseShieldInputStream.wrap(text), UTF_8.newDecoder());
        this.recordBytes = recordBytes;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (recordStart >= 0) {
            captureUpTo(lastReadOffset + lastReadLength);
        }
        int count = super.read(buffer, offset, length);
        lastReadOffset += lastReadLength;
        lastReadLength = Math.max(0, count);
        lastRead = Arrays.copyOfRange(buffer, offset, offset + lastReadLength);
        return count;
    }

    private void captureUpTo(long end) throws IOException {
        int from = (int) Math.max(0, recordStart - lastReadOffset);
        if (captured.size() <= recordBytes) {
            capturedWriter.write(lastRead, from, (int) (end - lastReadOffset) - from);
            capturedWriter.flush();
        }
    }

    /**
     * Starts capturing the text of a record.
     *
     * @param offset the position of the record's first character, counted from the start of the document. That
     *     character must have come from the latest call to {@code read}, because earlier text is not kept
     */
    void startRecord(long offset) {
        recordStart = offset;
        captured.reset();
    }

    /**
     * Stops capturing at an offset, and returns the record. A record that is too long is returned with a fault, and
     * with only the start of its text.
     */
    RawRecord endRecord(long offset, long line) throws IOException {
        captureUpTo(offset);
        recordStart = -1;
        Span record = Span.of(captured.toByteArray());
        if (record.length() <= recordBytes) {
            return new RawRecord(line, record, null);
        }
        Span start = record.slice(0, Math.min(KEPT_OF_LONG_RECORD, recordBytes));
        return new RawRecord(line, start.copy(), RecordScanner.tooLong(recordBytes));
    }
}
