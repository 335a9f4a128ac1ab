package io.flipbatch.input.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.files.Compression;
import io.flipbatch.input.files.FileNames;
import io.flipbatch.input.files.Input;
import io.flipbatch.input.files.UnsupportedFormats;
import io.flipbatch.input.parquet.ParquetLines;
import io.flipbatch.io.BlockInputStream;
import io.flipbatch.io.ByteOrderMarkedInput;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * An input as UTF-8, out of any compression and without a byte order mark. Parquet becomes JSON Lines. Its start can be
 * seen before it is read.
 */
public final class DecodedInput extends BlockInputStream {
    private static final int HEAD_BYTES = 1 << 20;
    private static final byte SUBSTITUTE = 0x1A;
    private static final byte NO_UTF_8 = (byte) 0xFF;

    private static final Pattern PARQUET = Pattern.compile("PAR[1E][\\x00-\\x1F&&[^\\t\\r\\n]]");

    private final InputStream rest;
    private final boolean isPlain;
    private final byte[] head;
    private final boolean isLive;
    private int headRead;

    private DecodedInput(InputStream utf8, boolean isPlain) throws IOException {
        rest = utf8;
        this.isPlain = isPlain;
        isLive = false;
        head = utf8.readNBytes(HEAD_BYTES);
    }

    private DecodedInput(InputStream pipe) {
        rest = pipe;
        isPlain = true;
        isLive = true;
        head = new byte[0];
    }

    /** Plain UTF-8 from a live pipe. It has no head, since what follows a line may not come before its answer. */
    public static DecodedInput live(InputStream pipe) {
        return new DecodedInput(pipe);
    }

    public boolean isLive() {
        return isLive;
    }

    @Override
    public int available() throws IOException {
        return isLive ? rest.available() : 0;
    }

    /** Opens a file's bytes, which are in the {@code stated} encoding unless a byte order mark names another. */
    public static DecodedInput decode(String name, InputStream file, Charset stated) throws BadInput {
        try {
            BufferedInputStream stored = new BufferedInputStream(file);
            BufferedInputStream bytes = Compression.unpack(name, stored);
            boolean isPacked = !bytes.equals(stored);
            boolean isParquetByName = FileNames.isParquet(name) && !UnsupportedFormats.LFS_POINTER.startsStream(bytes);
            if (isParquetByName || Compression.comesNext(PARQUET, bytes)) {
                Path path = !isPacked && file instanceof Input.Located located ? located.file() : null;
                return new DecodedInput(new ParquetLines(bytes, path), false);
            }
            ByteOrderMarkedInput text = ByteOrderMarkedInput.of(bytes);
            InputStream unmarked = text.bytes();
            Charset charset = Objects.requireNonNullElse(text.mark(), stated);
            boolean recoded = !charset.equals(UTF_8);
            DecodedInput input =
                    new DecodedInput(recoded ? recode(unmarked, charset) : unmarked, !isPacked && !recoded);
            UnsupportedFormats.refuseByContent(input.head);
            return input;
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    /**
     * What does not decode comes out as a byte that is no UTF-8 either, so that one check serves every encoding. The
     * decoder marks its place with ASCII's "substitute", which is one byte too.
     */
    private static InputStream recode(InputStream bytes, Charset charset) throws IOException {
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(Character.toString(SUBSTITUTE));
        InputStream utf8 = ReaderInputStream.builder()
                .setReader(new InputStreamReader(bytes, decoder))
                .setCharset(UTF_8)
                .get();
        return new BlockInputStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = utf8.read(buffer, offset, length);
                for (int i = offset; i < offset + count; i++) {
                    buffer[i] = buffer[i] == SUBSTITUTE ? NO_UTF_8 : buffer[i];
                }
                return count;
            }
        };
    }

    /** The first MiB, or all there is. */
    public InputStream head() {
        return new ByteArrayInputStream(head);
    }

    /** Whether the {@link #head} is the whole input. */
    public boolean isShort() {
        return !isLive && head.length < HEAD_BYTES;
    }

    /** Whether these are the bytes as they are stored. */
    public boolean isPlain() {
        return isPlain;
    }

    public boolean isParquet() {
        return rest instanceof ParquetLines;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws BadInput {
        if (headRead < head.length) {
            int count = Math.min(length, head.length - headRead);
            System.arraycopy(head, headRead, buffer, offset, count);
            headRead += count;
            return count;
        }
        try {
            return isShort() ? -1 : rest.read(buffer, offset, length);
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }
}
