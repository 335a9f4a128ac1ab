package io.flipbatch.input.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flipbatch.input.BadInput;
import io.flipbatch.io.BlockInputStream;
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

/** The ways in which a file may be compressed. Its first bytes say which it is read by, and its name which it gets. */
public enum Compression {
    GZIP(".gz", "\u001F\u008B"),
    /** A file may start with a frame that is to be skipped, as those of pzstd do. */
    ZSTD(".zst", "\\(\u00B5/\u00FD|[P-_]\\*M\u0018");

    private static final int SIGNATURE_BYTES = 64;

    /** Matches a file that ends before its signature could be complete. */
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

    /** A file's name without the ending that says how it is compressed. */
    public static String bareName(String name) {
        return name.substring(
                0,
                name.length() - byName(name).map(kind -> kind.ending.length()).orElse(0));
    }

    /** Whether a stream's next bytes, each as one character, match a signature. They are left to be read. */
    public static boolean comesNext(Pattern signature, BufferedInputStream bytes) throws IOException {
        bytes.mark(SIGNATURE_BYTES);
        String start = new String(bytes.readNBytes(SIGNATURE_BYTES), ISO_8859_1);
        bytes.reset();
        return signature.matcher(start).lookingAt();
    }

    /**
     * Returns the content of the file called {@code name}, which is {@code file} itself unless that is compressed.
     *
     * @throws BadInput if the name says that the file is compressed, but the file is too short for that. Even an empty
     *     text takes several bytes when it is compressed, so a {@code .gz} file of zero bytes has been truncated.
     */
    public static BufferedInputStream unpack(String name, BufferedInputStream file) throws IOException {
        Optional<Compression> named = byName(name);
        if (named.isPresent() && comesNext(TOO_SHORT, file)) {
            throw new BadInput(named.get().damaged() + ": the file is too short to hold even a header");
        }
        for (Compression kind : values()) {
            if (comesNext(kind.signature, file)) {
                InputStream content = kind.reading(() -> kind.decompressor(file));
                return new BufferedInputStream(new BlockInputStream() {
                    @Override
                    public int read(byte[] buffer, int offset, int length) throws BadInput {
                        return kind.reading(() -> content.read(buffer, offset, length));
                    }
                });
            }
        }
        return file;
    }

    private InputStream decompressor(BufferedInputStream file) throws IOException {
        return switch (this) {
            // The JDK's reader would silently drop any damaged bytes that follow a complete gzip member.
            case GZIP ->
                GzipCompressorInputStream.builder()
                        .setInputStream(file)
                        .setDecompressConcatenated(true)
                        .get();
            case ZSTD -> new ZstdCompressorInputStream(withLastByteApart(file));
        };
    }

    /**
     * The zstd library notices that a frame has begun only when it reads again. It would take a file for whole if the
     * end of one frame and a part of the next came in its last read.
     */
    private static InputStream withLastByteApart(BufferedInputStream file) {
        return new BlockInputStream() {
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

    private <T> T reading(IOSupplier<T> step) throws BadInput {
        try {
            return step.get();
        } catch (IOException e) {
            if (String.valueOf(e.getMessage()).contains("Frame requires too much memory")) {
                throw new BadInput("it was compressed with zstd --long, and needs a window of more than 128 MiB;"
                        + " unpack it first with zstd -d --long=31, or compress it again without --long");
            }
            throw new BadInput(damaged(), e);
        } catch (LinkageError e) {
            throw BadInput.unreadable(FileErrors.ofNativeCode(e));
        }
    }

    private String damaged() {
        return "the " + name().toLowerCase(Locale.ROOT) + " data is damaged or cut short";
    }

    /** A stream that writes the content of the file called {@code name} to {@code file}. */
    public static OutputStream pack(String name, OutputStream file) throws IOException {
        Optional<Compression> kind = byName(name);
        try {
            return kind.isEmpty()
                    ? file
                    : switch (kind.get()) {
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
