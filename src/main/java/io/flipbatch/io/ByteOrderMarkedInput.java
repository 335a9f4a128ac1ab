package io.flipbatch.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A text file's bytes after its byte order mark.
 *
 * @param mark the encoding that the mark names, or null if there is no mark
 */
public record ByteOrderMarkedInput(
        InputStream bytes, @Nullable Charset mark) {
    public static ByteOrderMarkedInput of(InputStream file) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(file)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return new ByteOrderMarkedInput(bytes, bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : null);
    }
}
