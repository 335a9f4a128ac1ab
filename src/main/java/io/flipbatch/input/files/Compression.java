package io.flipbatch.input.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flipbatch.input.BadInput;
import io.flipbatch.io.BulkInputStream;
import io.flipbatch.io.FileErrors;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorOutputStream;
import org.apache.commons.io.function.IOSupplier;

/**
 * The compression formats that flipbatch reads and writes. An input is recognised by its first bytes, whatever its name
 * is. An output is compressed if its name ends in {@code .gz} or {@code .zst}.
 */
public enum Compression {
    GZIP(".gz", "\u001F\u008B"),
    /**
     * The pattern has two alternatives: the usual zstd header, and the header of a metadata block (a "skippable
     * frame"). Files from the tool pzstd start with such a block.
     */
    ZSTD(".zst", "\\(\u00B5/\u00FD|[P-_]\\*M\u0018");

    private static final int SIGNATURE_BYTES = 64;

    /** Matches a file of at most three bytes, which is too short to be valid compressed data. */
    private static final Pattern TOO_SHORT = Pattern.compile("(?s).{0,3}\\z");

    private final String ending;
    private final Pattern signature;

    Compression(String ending, String signature) {
        this.ending = ending;
        this.signature = Pattern.compile(signature);
    }

    private static Optional<Compression> byName(String name) {
        return Stream.of(values())
                .filter(kind -> name.toLowerCase(Locale.ROOT).endsWith(kind.ending))
                .findFirst();
    }

    /** Returns a file name without its compression ending. For example, {@code a.csv.gz} becomes {@code a.csv}. */
    public static String withoutEnding(String name) {
        int endingLength = byName(name).map(kind -> kind.ending.length()).orElse(0);
        return name.substring(0, name.length() - endingLength);
    }

    /**
     * Returns whether the next bytes of a stream match a pattern, in which each character stands for one byte. The
     * bytes are not consumed, so the stream must support {@link InputStream#mark}.
     */
    public static boolean comesNext(Pattern signature, InputStream bytes) throws IOException {
        bytes.mark(SIGNATURE_BYTES);
        String start = new String(bytes.readNBytes(SIGNATURE_BYTES), ISO_8859_1);
        bytes.reset();
        return signature.matcher(start).lookingAt();
    }

    /**
     * Returns a stream of the file's decompressed content, or {@code file} itself if the file is not compressed.
     *
     * @throws BadInput if the name says that the file is compressed, but the file is too short for that. Even an empty
     *     text takes several bytes when it is compressed, so a {@code .gz} file of zero bytes has been truncated.
     */
    public static BufferedInputStream decompress(String name, BufferedInputStream file) throws IOException {
        Optional<Compression> named = byName(name);
        if (named.isPresent() && comesNext(TOO_SHORT, file)) {
            throw new BadInput(named.get().damageMessage() + ": the file is too short to hold even a header");
        }
        for (Compression kind : values()) {
            if (comesNext(kind.signature, file)) {
                InputStream content = kind.explainingErrors(() -> kind.decompressor(file));
                return new BufferedInputStream(new BulkInputStream() {
                    @Override
                    public int read(byte[] buffer, int offset, int length) throws BadInput {
                        return kind.explainingErrors(() -> content.read(buffer, offset, length));
                    }
                });
            }
        }
        return file;
    }

    private InputStream decompressor(BufferedInputStream file) throws IOException {
        return switch (this) {
            // The JDK's GZIPInputStream is not used, because it silently ignores damaged bytes after a complete gzip
            // stream.
            case GZIP ->
                GzipCompressorInputStream.builder()
                        .setInputStream(file)
                        .setDecompressConcatenated(true)
                        .get();
            case ZSTD -> new ZstdCompressorInputStream(holdingBackLastByte(file));
        };
    }

    /**
     * Returns a stream with the same bytes as {@code file}, in which the final byte always arrives in a read of its
     * own. This works around a bug that makes the zstd library accept some truncated files.
     *
     * <p>A zstd file is a series of compressed parts, called frames. If the library's last read contains the end of one
     * frame and a truncated next frame, the library wrongly believes that the file ended cleanly. One more read, even
     * of a single byte, makes it notice the unfinished frame. We cannot tell which read is the last, so every read
     * leaves one byte for the next.
     */
    private static InputStream holdingBackLastByte(BufferedInputStream file) {
        return new BulkInputStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                file.mark(length);
                int count = file.readNBytes(buffer, offset, length);
                if (count > 1) {
                    file.reset();
                    file.skipNBytes(--count);
                }
                return count == 0 ? -1 : count;
            }
        };
    }

    /** Runs one step of decompression, and turns any failure into a message that the user can act on. */
    private <T> T explainingErrors(IOSupplier<T> step) throws BadInput {
        try {
            return step.get();
        } catch (IOException e) {
            if (String.valueOf(e.getMessage()).contains("Frame requires too much memory")) {
                throw new BadInput("it was compressed with zstd --long, and needs a window of more than 128 MiB;"
                        + " unpack it first with zstd -d --long=31, or compress it again without --long");
            }
            throw new BadInput(damageMessage(), e);
        } catch (LinkageError e) {
            throw BadInput.unreadable(FileErrors.ofNativeCode(e));
        }
    }

    private String damageMessage() {
        return "the " + name().toLowerCase(Locale.ROOT) + " data is damaged or cut short";
    }

    /**
     * Returns a stream that writes to {@code file}, and compresses the data if {@code name} ends in {@code .gz} or
     * {@code .zst}.
     */
    public static OutputStream compress(String name, OutputStream file) throws IOException {
        Optional<Compression> kind = byName(name);
        if (kind.isEmpty()) {
            return file;
        }
        try {
            return switch (kind.get()) {
                case GZIP -> new GZIPOutputStream(file);
                case ZSTD ->
                    ZstdCompressorOutputStream.builder()
                            .setOutputStream(file)
                            .setChecksum(true)
                            .get();
            };
        } catch (LinkageError e) {
            throw FileErrors.ofNativeCode(e);
        }
    }
}
