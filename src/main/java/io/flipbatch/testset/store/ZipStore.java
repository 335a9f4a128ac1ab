package io.flipbatch.testset.store;

import static java.util.Objects.requireNonNull;

import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ProxyInputStream;

/** The files of a test set that is in a zip. They are read directly from the zip, without unpacking it. */
public final class ZipStore implements Store {
    private static final Set<ZipMethod> SUPPORTED_METHODS =
            EnumSet.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    /** The most bytes that are read from a symbolic link. Linux allows no longer path. */
    private static final int MAX_LINK_BYTES = 4096;

    private final Path path;
    private final ZipFile zip;
    private final NavigableMap<String, ZipArchiveEntry> entries = new TreeMap<>();
    private final Map<String, String> targets;

    public ZipStore(Path path) throws IOException {
        this.path = path;
        try {
            zip = ZipFile.builder().setPath(path).get();
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException e) {
            throw new IOException(path + ": not a zip, or a damaged one", e);
        }
        try {
            Map<String, String> links = list();
            targets = new ZipLinks(entries.navigableKeySet(), links).targets();
        } catch (IOException e) {
            zip.close();
            throw new IOException(path + ": " + e.getMessage(), e);
        }
    }

    /**
     * Fills {@link #entries} with the zip's files. Returns, for each file that is a symbolic link, the path that the
     * link points to.
     */
    private Map<String, String> list() throws IOException {
        Map<String, String> links = new HashMap<>();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            boolean hasUnknownEncoding = entry.getNameSource() == ZipArchiveEntry.NameSource.NAME;
            String fullName = hasUnknownEncoding ? decodeName(entry.getRawName()) : entry.getName();
            List<String> segments = new ArrayList<>(List.of(fullName.split("[/\\\\]", -1)));
            segments.removeIf("."::equals);
            String name = String.join("/", segments);
            if (name.isEmpty() || name.endsWith("/") || segments.stream().anyMatch(Store::isHidden)) {
                continue;
            }
            if (entries.put(name, entry) != null) {
                throw new IOException("two entries are named " + name + ", and a judge might take either");
            }
            if (entry.isUnixSymlink()) {
                try (InputStream in = open(entry)) {
                    links.put(name, decodeName(in.readNBytes(MAX_LINK_BYTES)));
                }
            }
        }
        return links;
    }

    /**
     * Decodes a file name as UTF-8 if it is valid UTF-8, and otherwise as MS949. Korean Windows writes names into a zip
     * in MS949 without declaring the encoding.
     */
    private static String decodeName(byte[] name) {
        return new String(name, Charset.forName(Span.of(name).isUtf8() ? "UTF-8" : "MS949"));
    }

    @Override
    public Path root() {
        return path;
    }

    @Override
    public Set<String> names() {
        return targets.keySet();
    }

    @Override
    public String absoluteRoot() {
        return "/";
    }

    @Override
    public String shown(String name) {
        return name;
    }

    @Override
    public String target(String name) {
        return requireNonNull(targets.get(name));
    }

    @Override
    public InputStream open(String name) throws IOException {
        ZipArchiveEntry entry = requireNonNull(entries.get(target(name)));
        if (entry.isUnixSymlink()) {
            throw new IOException("it is a symbolic link to something that the zip does not hold");
        }
        return open(entry);
    }

    private InputStream open(ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IOException("it is encrypted; unpack the zip first");
        }
        if (!SUPPORTED_METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
            throw new IOException("it is compressed by a method that is not read; unpack the zip first");
        }
        // The zip library does not check an entry's size and checksum, so the returned stream does.
        CRC32 checksum = new CRC32();
        return new ProxyInputStream(new CheckedInputStream(zip.getInputStream(entry), checksum)) {
            private long size;

            @Override
            protected void afterRead(int count) throws IOException {
                size += Math.max(0, count);
                if (size > entry.getSize() || (count < 0 && checksum.getValue() != entry.getCrc())) {
                    throw new IOException("its size or checksum is not what the zip states");
                }
            }
        };
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
