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
     * Remembers the instance and returns true, unless an exact, rotated or mirrored copy was added before. It stores no
     * label, so do not mix this method with {@link #add} on the same set.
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
        // We found a rotated or mirrored copy, but would prefer an exact copy. Exact copies have the same orientation,
        // so append the orientation to the key and look again. The longer key is safe to store in the same map, because
        // NormalForm never makes a key that is another key plus extra bytes.
        byte[] exactKey = ByteBuffer.allocate(form.key().length + 1)
                .put(form.key())
                .put(symmetry)
                .array();
        return seen.putIfAbsent(exactKey, value)
                .map(found -> decodeEarlier(form, found))
                .or(() -> first);
    }

    /**
     * Decodes a stored instance, and works out whether the later instance is an exact, rotated or mirrored copy of it.
     * Each instance records how it was turned into the standard orientation. If both were turned in the same way, the
     * copy is exact. If only one of them was reflected, the copy is mirrored. Otherwise it is rotated.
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
