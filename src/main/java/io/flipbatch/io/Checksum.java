package io.flipbatch.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** The length and the CRC-32C of a file's content. flipbatch compares checksums to see whether a file has changed. */
public record Checksum(long bytes, long crc32c) {
    public static final Checksum EMPTY = new Checksum(0, 0);

    public static Checksum of(Path file) throws IOException {
        CRC32C crc = new CRC32C();
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(1 << 18, channel.size() + 1));
            while (channel.read(buffer.clear()) >= 0) {
                crc.update(buffer.flip());
            }
            return new Checksum(channel.position(), crc.getValue());
        }
    }

    /** Returns whether the file has this checksum. Returns false if the file is missing or cannot be read. */
    public boolean matches(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) == bytes && equals(of(file));
        } catch (IOException e) {
            return false;
        }
    }
}
