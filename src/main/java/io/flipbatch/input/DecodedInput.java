package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * An input as UTF-8, out of any gzip and without a byte order mark.
 *
 * @param recoded whether it had another encoding, so that U+FFFD stands for bytes that did not decode
 */
record DecodedInput(InputStream utf8, boolean gzipped, boolean recoded) {
    private static final int HEAD = 64;

    static DecodedInput decode(InputStream file, Charset stated) throws BadInput {
        boolean gzipped = false;
        try {
            InputStream bytes = new BufferedInputStream(file);
            byte[] head = peek(bytes);
            gzipped = GzipCompressorInputStream.matches(head, head.length);
            if (gzipped) {
                bytes = new BufferedInputStream(GzipCompressorInputStream.builder()
                        .setInputStream(bytes)
                        .setDecompressConcatenated(true)
                        .get());
            }
            BOMInputStream unmarked = BOMInputStream.builder()
                    .setInputStream(bytes)
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            Charset charset = unmarked.hasBOM() ? Charset.forName(unmarked.getBOMCharsetName()) : stated;
            boolean recoded = !charset.equals(UTF_8);
            InputStream utf8 = recoded ? new BufferedInputStream(recode(unmarked, charset)) : unmarked;
            OtherFormats.refuseByContent(peek(utf8));
            return new DecodedInput(utf8, gzipped, recoded);
        } catch (IOException e) {
            throw failure(e, gzipped);
        }
    }

    private static InputStream recode(InputStream bytes, Charset charset) throws IOException {
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(bytes, charset))
                .setCharset(UTF_8)
                .get();
    }

    private static byte[] peek(InputStream buffered) throws IOException {
        buffered.mark(HEAD);
        byte[] head = buffered.readNBytes(HEAD);
        buffered.reset();
        return head;
    }

    /** Reads at least one byte, or returns -1 at the end. */
    int read(byte[] buffer, int offset, int length) throws BadInput {
        try {
            return utf8.read(buffer, offset, length);
        } catch (IOException e) {
            throw failure(e, gzipped);
        }
    }

    private static BadInput failure(IOException e, boolean gzipped) {
        return e instanceof BadInput said
                ? said
                : new BadInput(gzipped ? "the gzip data is damaged or cut short" : "cannot be read", e);
    }
}
