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
 * A map from bytes to bytes whose entries lie in a temporary file. Memory holds ten bytes for each entry that there is
 * room for. A hash only says where to look: keys are compared in full. Not thread-safe.
 */
final class DiskBackedMap implements Closeable {
    /** A slot holds an entry's place in the file, plus one, in its low bits, and a part of the key's hash above. */
    private static final long PLACE = (1L << 40) - 1;

    private static final int LENGTHS = 2 * Integer.BYTES;
    private static final int USUAL_VALUE = 64;

    private final ToLongFunction<byte[]> hasher;
    private final long[] slots;
    private final FileChannel file;
    private final DataOutputStream out;
    private int capacity;
    private int size;
    private long written;
    private long flushed;

    DiskBackedMap(int capacity) throws IOException {
        this(capacity, DiskBackedMap::hash);
    }

    DiskBackedMap(int capacity, ToLongFunction<byte[]> hasher) throws IOException {
        this.capacity = capacity;
        this.hasher = hasher;
        slots = new long[capacity + capacity / 4 + 1];
        file = Folders.temporaryFile();
        out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
    }

    /** Whether new keys are no longer added. Those that were are still found. */
    boolean isFull() {
        return size == capacity;
    }

    int room() {
        return capacity - size;
    }

    /** Makes the map full as it is. */
    void seal() {
        capacity = size;
    }

    /** The value that the key has already. If it has none, it is given this one, unless the map is full. */
    Optional<ByteBuffer> putIfAbsent(byte[] key, byte[] value) throws IOException {
        long hash = hasher.applyAsLong(key);
        int index = (int) ((hash & PLACE) % slots.length);
        for (; slots[index] != 0; index = (index + 1) % slots.length) {
            if ((slots[index] & ~PLACE) == (hash & ~PLACE)) {
                Optional<ByteBuffer> found = valueAt((slots[index] & PLACE) - 1, key);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        if (!isFull()) {
            slots[index] = (hash & ~PLACE) | (written + 1);
            out.writeInt(key.length);
            out.writeInt(value.length);
            out.write(key);
            out.write(value);
            written += LENGTHS + key.length + value.length;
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

    /** The value of the entry at a place in the file, if it has this key. */
    private Optional<ByteBuffer> valueAt(long place, byte[] key) throws IOException {
        int valueStart = LENGTHS + key.length;
        ByteBuffer entry = read(place, valueStart + USUAL_VALUE);
        if (entry.getInt(0) != key.length || !entry.slice(LENGTHS, key.length).equals(ByteBuffer.wrap(key))) {
            return Optional.empty();
        }
        int length = entry.getInt(Integer.BYTES);
        return Optional.of(length <= USUAL_VALUE ? entry.slice(valueStart, length) : read(place + valueStart, length));
    }

    /** Reads up to {@code length} bytes: fewer where the file ends first. */
    private ByteBuffer read(long place, int length) throws IOException {
        if (place + length > flushed) {
            out.flush();
            flushed = written;
        }
        ByteBuffer bytes = ByteBuffer.allocate(length);
        for (int count = 0; count >= 0 && bytes.hasRemaining(); ) {
            count = file.read(bytes, place + bytes.position());
        }
        return bytes.flip();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
