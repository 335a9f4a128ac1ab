package io.flipbatch.testset.layout;

import static java.util.Objects.requireNonNull;

import io.flipbatch.text.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** A test set in a zip, read in place. */
final class ZipStore implements Store {
    private static final Set<Integer> METHODS = Stream.of(
                    ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2)
            .map(ZipMethod::getCode)
            .collect(Collectors.toSet());

    private final ZipFile zip;
    private final Map<String, ZipArchiveEntry> entries = new TreeMap<>();

    ZipStore(Path path) throws IOException {
        try {
            zip = ZipFile.builder().setPath(path).get();
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException e) {
            throw new IOException(path + ": not a zip, or a damaged one", e);
        }
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            List<String> segments = Arrays.stream(name(entry).split("[/\\\\]", -1))
                    .filter(segment -> !segment.equals("."))
                    .toList();
            String name = String.join("/", segments);
            if (!name.isEmpty()
                    && !name.endsWith("/")
                    && segments.stream().noneMatch(Store::isHidden)
                    && entries.put(name, entry) != null) {
                zip.close();
                throw new IOException(path + ": two entries are named " + name + ", and a judge might take either");
            }
        }
    }

    /** Korean Windows writes names in its own code page, and does not say so. */
    private static String name(ZipArchiveEntry entry) {
        boolean unmarked = entry.getNameSource() == ZipArchiveEntry.NameSource.NAME;
        return unmarked && !Span.of(entry.getRawName()).isUtf8()
                ? new String(entry.getRawName(), Charset.forName("MS949"))
                : entry.getName();
    }

    @Override
    public Set<String> names() {
        return entries.keySet();
    }

    @Override
    public String above() {
        return "/";
    }

    @Override
    public String shown(String name) {
        return name;
    }

    @Override
    public InputStream open(String name) throws IOException {
        return new ByteArrayInputStream(read(name));
    }

    @Override
    public byte[] read(String name) throws IOException {
        ZipArchiveEntry entry = requireNonNull(entries.get(name));
        if (entry.getSize() > MAX_BYTES) {
            throw Store.tooLong();
        }
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IOException("it is encrypted; unpack the zip first");
        }
        if (!METHODS.contains(entry.getMethod())) {
            throw new IOException("it is compressed by a method that is not read; unpack the zip first");
        }
        // The stated size bounds the read, since an entry can hold far more than it says.
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] bytes = in.readNBytes((int) Math.max(0, entry.getSize()));
            if (in.read() >= 0 || in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException("its size or checksum is not what the zip states");
            }
            return bytes;
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
