package io.flipbatch.duplicate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Symmetry;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** The instances seen so far, each with a label of the caller's. Not thread-safe. */
public final class SeenInstances implements Closeable {
    /** So many take 70 MB of memory. */
    public static final int MOST = 7_000_000;

    private static final List<Symmetry> SYMMETRIES = List.of(Symmetry.values());

    private final DiskBackedMap seen;

    /** Makes room for so many instances that are not exactly alike, which is at most {@link #MOST}. */
    public SeenInstances(int capacity) throws IOException {
        seen = new DiskBackedMap(capacity);
    }

    /** Whether instances are now only compared with the earlier ones, and no longer remembered. */
    public boolean isFull() {
        return seen.isFull();
    }

    /** How many more instances can be remembered. */
    public int room() {
        return seen.room();
    }

    /** Remembers no more instances, as if it were {@linkplain #isFull full}. */
    public void seal() {
        seen.seal();
    }

    /** Remembers an instance, unless it has a twin. Returns whether it was new. */
    public boolean addIfNew(NormalForm form) throws IOException {
        return seen.putIfAbsent(form.key(), new byte[0]).isEmpty();
    }

    /** Remembers an instance, and returns its first exact twin, or else the first that is turned or mirrored. */
    public Optional<EarlierInstance> add(NormalForm form, String label) throws IOException {
        byte symmetry = (byte) SYMMETRIES.indexOf(form.symmetry());
        byte[] text = label.getBytes(UTF_8);
        byte[] value =
                ByteBuffer.allocate(1 + text.length).put(symmetry).put(text).array();
        Optional<EarlierInstance> first = seen.putIfAbsent(form.key(), value).map(found -> twin(form, found));
        if (first.isEmpty() || first.get().kind() == EarlierInstance.Kind.EXACT) {
            return first;
        }
        // The first is turned otherwise, so this way round gets an entry of its own. A key's start tells its length,
        // so a longer one is nobody else's.
        byte[] exactKey = ByteBuffer.allocate(form.key().length + 1)
                .put(form.key())
                .put(symmetry)
                .array();
        return seen.putIfAbsent(exactKey, value).map(found -> twin(form, found)).or(() -> first);
    }

    /** The way from one to the other leads through their normal form, and two mirrors make a turn. */
    private static EarlierInstance twin(NormalForm later, ByteBuffer value) {
        Symmetry symmetry = SYMMETRIES.get(value.get());
        EarlierInstance.Kind kind = symmetry == later.symmetry()
                ? EarlierInstance.Kind.EXACT
                : symmetry.mirrors() == later.symmetry().mirrors()
                        ? EarlierInstance.Kind.TURNED
                        : EarlierInstance.Kind.MIRRORED;
        return new EarlierInstance(kind, UTF_8.decode(value).toString(), symmetry);
    }

    @Override
    public void close() throws IOException {
        seen.close();
    }
}
