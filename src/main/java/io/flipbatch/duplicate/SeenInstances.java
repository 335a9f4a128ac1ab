package io.flipbatch.duplicate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Symmetry;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * Remembers puzzle instances, and recognises a later instance that is an exact, rotated or mirrored copy. The audit and
 * the generator use it. This class is not thread-safe.
 */
public final class SeenInstances implements Closeable {
    /** The largest capacity that callers may ask for. A table for this many instances takes 70 MB of memory. */
    public static final int MAX_CAPACITY = 7_000_000;

    private static final List<Symmetry> SYMMETRIES = List.of(Symmetry.values());

    private final DiskBackedMap seen;

    /**
     * Creates an empty set with room for {@code capacity} different instances, which must be at most {@link
     * #MAX_CAPACITY}.
     */
    public SeenInstances(int capacity) throws IOException {
        seen = new DiskBackedMap(capacity);
    }

    /**
     * Returns true if no more instances can be remembered. New instances are still compared with the earlier instances.
     */
    public boolean isFull() {
        return seen.isFull();
    }

    /** Returns how many more instances can be remembered. */
    public int remainingCapacity() {
        return seen.remainingCapacity();
    }

    /** Stops remembering new instances. They are still compared with the instances that were added before. */
    public void seal() {
        seen.seal();
    }

    /**
     * Adds an instance and returns true if it is new. Returns false if it was seen before, even rotated or mirrored.
     *
     * <p>Use either this method or {@link #add} on one set, never both. {@code add} reads details about each earlier
     * instance, and this method does not store them.
     */
    public boolean addIfNew(NormalForm form) throws IOException {
        return seen.putIfAbsent(form.key(), new byte[0]).isEmpty();
    }

    /**
     * Adds an instance, and returns an earlier copy of it, or empty if there is none. An exact copy is preferred to a
     * rotated or mirrored copy. Among equally good copies, the earliest is returned.
     *
     * @param label identifies this instance if a later call returns it
     */
    public Optional<EarlierInstance> add(NormalForm form, String label) throws IOException {
        byte symmetry = (byte) SYMMETRIES.indexOf(form.symmetry());
        byte[] text = label.getBytes(UTF_8);
        byte[] value =
                ByteBuffer.allocate(1 + text.length).put(symmetry).put(text).array();
        Optional<EarlierInstance> first = seen.putIfAbsent(form.key(), value).map(found -> decodeEarlier(form, found));
        if (first.isEmpty() || first.get().kind() == EarlierInstance.Kind.EXACT) {
            return first;
        }
        // Suppose that the input has board A, then A rotated, then the same rotated board again. The third board should
        // be reported as an exact copy of the second, but the lookup above finds only the first. So look again, with
        // the orientation appended to the key. This longer key cannot collide with an ordinary key, because no ordinary
        // key is a prefix of another.
        byte[] exactKey = ByteBuffer.allocate(form.key().length + 1)
                .put(form.key())
                .put(symmetry)
                .array();
        return seen.putIfAbsent(exactKey, value)
                .map(found -> decodeEarlier(form, found))
                .or(() -> first);
    }

    /**
     * Decodes a stored instance, and works out whether {@code later} is an exact, rotated or mirrored copy of it. To do
     * so, it compares the rotation or reflection that brings each instance into the standard orientation. If these are
     * equal, the copy is exact. If just one is a reflection, the copy is mirrored. In all other cases it is rotated.
     */
    private static EarlierInstance decodeEarlier(NormalForm later, ByteBuffer value) {
        Symmetry symmetry = SYMMETRIES.get(value.get());
        EarlierInstance.Kind kind = EarlierInstance.Kind.MIRRORED;
        if (symmetry == later.symmetry()) {
            kind = EarlierInstance.Kind.EXACT;
        } else if (symmetry.mirrors() == later.symmetry().mirrors()) {
            kind = EarlierInstance.Kind.TURNED;
        }
        return new EarlierInstance(kind, UTF_8.decode(value).toString(), symmetry);
    }

    @Override
    public void close() throws IOException {
        seen.close();
    }
}
