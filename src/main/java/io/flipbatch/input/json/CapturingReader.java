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
import java.io.Reader;
import java.io.Writer;
import java.util.Arrays;

/** Passes text on to a parser, and keeps that of the record that the parser is in. */
final class CapturingReader extends Reader {
    private static final int KEPT_OF_LONG_RECORD = 1024;

    private final Reader text;
    private final int recordBytes;

    /** The last piece that the parser was given, which holds the token that it is at. */
    private char[] piece = new char[0];

    private long pieceStart;
    private int pieceLength;

    /** What the record has in earlier pieces, up to the limit. */
    private final ByteArrayOutputStream earlier = new ByteArrayOutputStream();

    private final Writer toEarlier = new OutputStreamWriter(earlier, UTF_8);

    private long recordStart = -1;

    CapturingReader(InputStream text, int recordBytes) {
        this.text = new InputStreamReader(text, UTF_8.newDecoder());
        this.recordBytes = recordBytes;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (recordStart >= 0) {
            keep(pieceStart + pieceLength);
        }
        int count = text.read(buffer, offset, length);
        pieceStart += pieceLength;
        pieceLength = Math.max(0, count);
        piece = Arrays.copyOfRange(buffer, offset, offset + pieceLength);
        return count;
    }

    /** Leaves the input open, for whoever opened it. */
    @Override
    public void close() {}

    private void keep(long end) throws IOException {
        int from = (int) Math.max(0, recordStart - pieceStart);
        if (earlier.size() <= recordBytes) {
            toEarlier.write(piece, from, (int) (end - pieceStart) - from);
            toEarlier.flush();
        }
    }

    /** Starts a record at an offset in the last piece. */
    void recordFrom(long offset) {
        recordStart = offset;
        earlier.reset();
    }

    /** Ends the record at an offset in the last piece. */
    RawRecord recordTo(long offset, long line) throws IOException {
        keep(offset);
        recordStart = -1;
        Span record = Span.of(earlier.toByteArray());
        return record.length() <= recordBytes
                ? new RawRecord(line, record, null)
                : new RawRecord(
                        line,
                        record.slice(0, Math.min(KEPT_OF_LONG_RECORD, recordBytes))
                                .copy(),
                        RecordScanner.tooLong(recordBytes));
    }
}
