package io.flipbatch.input.json;

import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.io.BlockInputStream;
import io.flipbatch.text.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Passes bytes on to a parser, and keeps those of the record that the parser is in. */
final class RecordedInput extends BlockInputStream {
    private static final int KEPT_OF_LONG_RECORD = 1024;

    private final InputStream text;
    private final int recordBytes;

    /** The last piece that the parser was given, which holds the token that it is at. */
    private byte[] piece = new byte[0];

    private long pieceStart;
    private int pieceLength;

    /** What the record has in earlier pieces, up to the limit. */
    private final ByteArrayOutputStream earlier = new ByteArrayOutputStream();

    private long recordStart = -1;

    RecordedInput(InputStream text, int recordBytes) {
        this.text = text;
        this.recordBytes = recordBytes;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (recordStart >= 0) {
            keep(pieceStart + pieceLength);
        }
        int count = text.read(buffer, offset, length);
        pieceStart += pieceLength;
        pieceLength = Math.max(0, count);
        piece = Arrays.copyOfRange(buffer, offset, offset + pieceLength);
        return count;
    }

    private void keep(long end) {
        int from = (int) Math.max(0, recordStart - pieceStart);
        if (earlier.size() <= recordBytes) {
            earlier.write(piece, from, (int) (end - pieceStart) - from);
        }
    }

    /** Starts a record at an offset in the last piece. */
    void recordFrom(long offset) {
        recordStart = offset;
        earlier.reset();
    }

    /** Ends the record at an offset in the last piece. */
    RawRecord recordTo(long offset, long line) {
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
