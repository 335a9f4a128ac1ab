package io.flipbatch.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A text file's bytes without the byte order mark, together with the encoding that the mark indicates.
 *
 * @param mark the encoding that the byte order mark indicates, or null if the file has no such mark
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
