package io.flipbatch.io;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written under a temporary name, and gets its real name only when it is complete and on disk. So a
 * crash never leaves a half-written file under the real name. Write to {@link #stream}, call {@link #publish}, and
 * always close the file.
 */
public final class AtomicFile implements Closeable {
    private static final AtomicLong SERIAL = new AtomicLong(System.nanoTime());

    private final Path target;
    private final Path temporary;
    private final FileChannel channel;
    private final CheckedOutputStream checked;
    private final OutputStream stream;
    private @Nullable Checksum checksum;
    private boolean isOnDisk;

    /**
     * Creates the temporary file in {@code staging}, which must be a folder on the same file system as {@code target}.
     */
    public AtomicFile(Path target, Path staging) throws IOException {
        this.target = target;
        temporary = staging.resolve(".flipbatch-" + Long.toHexString(SERIAL.incrementAndGet()) + ".tmp");
        channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        checked = new CheckedOutputStream(Channels.newOutputStream(channel), new CRC32C());
        stream = new BufferedOutputStream(checked);
    }

    /**
     * Creates the temporary file in the same folder as {@code target}, and creates that folder if necessary. The
     * temporary file is deleted on SIGTERM or Ctrl-C.
     */
    public static AtomicFile beside(Path target) throws IOException {
        AtomicFile file = new AtomicFile(target, Folders.create(Folders.parent(target)));
        try {
            file.temporary.toFile().deleteOnExit();
        } catch (IllegalStateException signalArrived) {
            file.close();
            throw new InterruptedIOException("stopped by a signal");
        }
        return file;
    }

    /** Writes a whole file atomically. If it replaces an existing file, the new file gets the same permissions. */
    public static void write(Path target, byte[] content) throws IOException {
        try (AtomicFile file = beside(target)) {
            file.stream().write(content);
            file.publish();
        }
    }

    public Path target() {
        return target;
    }

    public OutputStream stream() {
        return stream;
    }

    /** Returns the checksum of the whole content. Nothing more may be written after this call. */
    public Checksum checksum() throws IOException {
        if (checksum == null) {
            stream.flush();
            checksum = new Checksum(channel.size(), checked.getChecksum().getValue());
        }
        return checksum;
    }

    /**
     * Forces the content to disk, and returns its checksum. After this, a full disk is unlikely to make {@link
     * #publish} fail. Calling this method again only returns the checksum.
     */
    public Checksum finish() throws IOException {
        if (!isOnDisk) {
            // Taking the checksum also flushes the stream.
            checksum();
            channel.force(false);
            channel.close();
            isOnDisk = true;
        }
        return checksum();
    }

    /** Gives the new file the owner and group of the file that it will replace. Throws if this user may not do so. */
    public void keepOwner() throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
        if (view != null) {
            PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
            try {
                if (!view.getOwner().equals(old.owner())) {
                    view.setOwner(old.owner());
                }
                if (!view.readAttributes().group().equals(old.group())) {
                    view.setGroup(old.group());
                }
            } catch (IOException e) {
                throw new IOException(
                        "it belongs to another user or group, and this user cannot give a new copy the same owner", e);
            }
        }
    }

    /** Renames the temporary file to its real name in one atomic step, replacing any file of that name. */
    public void publish() throws IOException {
        finish();
        Folders.create(Folders.parent(target));
        if (Files.isRegularFile(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Deletes the temporary file, unless it has already been renamed by {@link #publish}. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(temporary);
    }
}
