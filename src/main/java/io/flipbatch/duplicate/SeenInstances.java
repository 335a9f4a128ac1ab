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
     * Returns true if this set is full or sealed. A new instance is then checked for being a copy, but is not stored.
     */
    public boolean isFull() {
        return seen.isFull();
    }

    /** Returns how many more instances can be remembered. */
    public int remainingCapacity() {
        return seen.remainingCapacity();
    }

    /** Freezes this set. Later instances are still checked for being copies, but are not stored. */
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
        // Suppose that the input is A, B, B, where B is board A rotated. All three have the same key, so the lookup
        // above matches the last B with A. But we want to report it as an exact copy of the first B. So look again,
        // with a key that includes the orientation.
        byte[] exactKey = ByteBuffer.allocate(form.key().length + 1)
                .put(form.key())
                .put(symmetry)
                .array();
        // exactKey is an ordinary key plus one byte. It cannot equal another board's ordinary key, because no ordinary
        // key starts with another ordinary key.
        return seen.putIfAbsent(exactKey, value)
                .map(found -> decodeEarlier(form, found))
                .or(() -> first);
    }

    /** Decodes a stored instance, and works out whether {@code later} is an exact, rotated or mirrored copy of it. */
    private static EarlierInstance decodeEarlier(NormalForm later, ByteBuffer value) {
        Symmetry symmetry = SYMMETRIES.get(value.get());
        // Each board's "symmetry" is the rotation or reflection that brings it into a standard orientation. Equal
        // symmetries mean an exact copy. If only one of the two is a reflection, the copy is mirrored.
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
