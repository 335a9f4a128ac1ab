package io.flipbatch.input.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.input.files.Compression;
import io.flipbatch.input.files.FileNames;
import io.flipbatch.input.files.Input;
import io.flipbatch.input.files.UnsupportedFormats;
import io.flipbatch.input.parquet.ParquetLines;
import io.flipbatch.io.BulkInputStream;
import io.flipbatch.io.ByteOrderMarkedInput;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Provides any input as plain UTF-8 text, for the readers of all formats. This stream decompresses the input, removes a
 * byte order mark, converts other character encodings, and turns Parquet into JSON Lines.
 *
 * <p>The first MiB, called the head, can be examined without being consumed. The format is detected from the head.
 */
public final class DecodedInput extends FilterInputStream {
    private static final int HEAD_BYTES = 1 << 20;
    private static final byte SUBSTITUTE = 0x1A;
    private static final byte INVALID_UTF_8 = (byte) 0xFF;

    private static final Pattern PARQUET_SIGNATURE = Pattern.compile("PAR[1E][\\x00-\\x1F&&[^\\t\\r\\n]]");

    /** Where the text comes from. */
    private enum Origin {
        /** The file holds exactly this text. */
        PLAIN_FILE,
        /** The file is compressed, or is in another encoding than UTF-8. */
        CONVERTED_FILE,
        PARQUET_FILE,
        /** The text comes from another program, which sends one line and then waits for flipbatch's result. */
        LIVE_PIPE
    }

    private final byte[] head;
    private final Origin origin;

    private DecodedInput(InputStream utf8, Origin origin) throws IOException {
        // The caller that opened the file also closes it.
        super(CloseShieldInputStream.wrap(utf8));
        this.origin = origin;
        head = isLive() ? new byte[0] : utf8.readNBytes(HEAD_BYTES);
        if (!isLive()) {
            // We have just consumed the first MiB to fill the array "head". Replay those bytes, so that readers of this
            // stream still get the whole text.
            in = fitsInHead() ? head() : new SequenceInputStream(head(), in);
        }
    }

    /**
     * Wraps a pipe from a program that sends one line of UTF-8 and then waits for flipbatch's result. Reading ahead
     * would block forever, so {@link #head} is empty.
     */
    public static DecodedInput live(InputStream pipe) throws IOException {
        return new DecodedInput(pipe, Origin.LIVE_PIPE);
    }

    /**
     * Returns the content of a file, converted to UTF-8.
     *
     * @param stated the encoding in which the file is stored. If the file starts with a byte order mark, the mark
     *     decides the encoding instead
     */
    public static DecodedInput decode(String name, InputStream file, Charset stated) throws IOException {
        BufferedInputStream stored = new BufferedInputStream(file);
        BufferedInputStream bytes = Compression.decompress(name, stored);
        boolean isCompressed = !bytes.equals(stored);
        boolean isParquetByName = FileNames.isParquet(name) && !UnsupportedFormats.LFS_POINTER.startsStream(bytes);
        if (isParquetByName || Compression.comesNext(PARQUET_SIGNATURE, bytes)) {
            Path path = !isCompressed && file instanceof Input.Located located ? located.file() : null;
            return new DecodedInput(new ParquetLines(bytes, path), Origin.PARQUET_FILE);
        }
        ByteOrderMarkedInput text = ByteOrderMarkedInput.of(bytes);
        Charset charset = Objects.requireNonNullElse(text.mark(), stated);
        DecodedInput input = charset.equals(UTF_8)
                ? new DecodedInput(text.bytes(), isCompressed ? Origin.CONVERTED_FILE : Origin.PLAIN_FILE)
                : new DecodedInput(toUtf8(text.bytes(), charset), Origin.CONVERTED_FILE);
        UnsupportedFormats.refuseByContent(input.head());
        return input;
    }

    /**
     * Converts text in another character encoding to UTF-8. Bytes that cannot be decoded become 0xFF, which is invalid
     * in UTF-8, so their record is rejected later.
     */
    private static InputStream toUtf8(InputStream bytes, Charset charset) throws IOException {
        // Mark undecodable input with the byte 0xFF, which is invalid UTF-8, so that its record is rejected later. A
        // decoder can insert only characters, so it inserts SUBSTITUTE, and the stream below changes that to 0xFF.
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(Character.toString(SUBSTITUTE));
        InputStream utf8 = ReaderInputStream.builder()
                .setReader(new InputStreamReader(bytes, decoder))
                .setCharset(UTF_8)
                .get();
        return new BulkInputStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = utf8.read(buffer, offset, length);
                for (int i = offset; i < offset + count; i++) {
                    buffer[i] = buffer[i] == SUBSTITUTE ? INVALID_UTF_8 : buffer[i];
                }
                return count;
            }
        };
    }

    /** Returns the first MiB of the text, or all of a shorter text, without consuming it. */
    public InputStream head() {
        return new ByteArrayInputStream(head);
    }

    /** Returns whether the input is so short that {@link #head} contains all of it. */
    public boolean fitsInHead() {
        return !isLive() && head.length < HEAD_BYTES;
    }

    /** Returns whether the input is an uncompressed UTF-8 text file. */
    public boolean isStoredAsUtf8() {
        return origin == Origin.PLAIN_FILE;
    }

    public boolean isParquet() {
        return origin == Origin.PARQUET_FILE;
    }

    /** Returns whether this input is a pipe that must be answered line by line. */
    public boolean isLive() {
        return origin == Origin.LIVE_PIPE;
    }
}
