package io.flipbatch.duplicate;

import io.flipbatch.io.Folders;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * A hash map from byte arrays to byte arrays that keeps its entries in a temporary file. {@link SeenInstances} uses it
 * to remember millions of boards. This class is not thread-safe.
 *
 * <p>Only the hash table, which uses linear probing, is in memory. It takes {@code 10 * capacity} bytes, so a map with
 * room for a million entries needs 10 MB. Keys are always compared in full, so a hash collision cannot give a wrong
 * result.
 */
final class DiskBackedMap implements Closeable {
    /**
     * The mask for the low 40 bits of a hash-table slot, which hold the entry's file offset plus 1, so that 0 means an
     * empty slot. The high 24 bits hold a part of the key's hash, which avoids most reads of the file.
     */
    private static final long OFFSET_MASK = (1L << 40) - 1;

    /** Each entry in the file starts with two ints: the length of the key and the length of the value. */
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    /** A value of up to this many bytes is fetched by the same read as its key. A longer value needs a second read. */
    private static final int PREFETCHED_VALUE_BYTES = 64;

    private final ToLongFunction<byte[]> hasher;
    private final long[] slots;
    private final FileChannel file;
    private final DataOutputStream out;
    private int capacity;
    private int size;
    private long bytesWritten;
    private long bytesFlushed;

    DiskBackedMap(int capacity) throws IOException {
        this(capacity, DiskBackedMap::hash);
    }

    DiskBackedMap(int capacity, ToLongFunction<byte[]> hasher) throws IOException {
        this.capacity = capacity;
        this.hasher = hasher;
        // The table stays at most 80% full, so probing is short and always ends at an empty slot.
        slots = new long[capacity + capacity / 4 + 1];
        file = Folders.temporaryFile();
        out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
    }

    /** Returns true if the map accepts no new keys. The keys that it already has can still be found. */
    boolean isFull() {
        return size == capacity;
    }

    /** Returns how many more keys the map accepts. */
    int remainingCapacity() {
        return capacity - size;
    }

    /** Stops the map from accepting new keys, by lowering its capacity to its current size. */
    void seal() {
        capacity = size;
    }

    /**
     * Returns the stored value if the map already has this key. Otherwise it returns empty, and stores the given value
     * unless the map is full.
     */
    Optional<ByteBuffer> putIfAbsent(byte[] key, byte[] value) throws IOException {
        long hash = hasher.applyAsLong(key);
        int index = (int) ((hash & OFFSET_MASK) % slots.length);
        for (; slots[index] != 0; index = (index + 1) % slots.length) {
            if ((slots[index] & ~OFFSET_MASK) == (hash & ~OFFSET_MASK)) {
                Optional<ByteBuffer> found = valueAt((slots[index] & OFFSET_MASK) - 1, key);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        if (!isFull()) {
            slots[index] = (hash & ~OFFSET_MASK) | (bytesWritten + 1);
            out.writeInt(key.length);
            out.writeInt(value.length);
            out.write(key);
            out.write(value);
            bytesWritten += HEADER_BYTES + key.length + value.length;
            size++;
        }
        return Optional.empty();
    }

    private static long hash(byte[] key) {
        long hash = key.length;
        for (byte b : key) {
            hash = (hash + b) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }

    /** Returns the value of the entry at this file offset, or empty if that entry has a different key. */
    private Optional<ByteBuffer> valueAt(long offset, byte[] key) throws IOException {
        int valueStart = HEADER_BYTES + key.length;
        ByteBuffer entry = read(offset, valueStart + PREFETCHED_VALUE_BYTES);
        if (entry.getInt(0) != key.length
                || !entry.slice(HEADER_BYTES, key.length).equals(ByteBuffer.wrap(key))) {
            return Optional.empty();
        }
        int length = entry.getInt(Integer.BYTES);
        return Optional.of(
                length <= PREFETCHED_VALUE_BYTES ? entry.slice(valueStart, length) : read(offset + valueStart, length));
    }

    /** Reads {@code length} bytes from this file offset, or fewer if the file ends first. */
    private ByteBuffer read(long offset, int length) throws IOException {
        if (offset + length > bytesFlushed) {
            out.flush();
            bytesFlushed = bytesWritten;
        }
        ByteBuffer bytes = ByteBuffer.allocate(length);
        for (int count = 0; count >= 0 && bytes.hasRemaining(); ) {
            count = file.read(bytes, offset + bytes.position());
        }
        return bytes.flip();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
