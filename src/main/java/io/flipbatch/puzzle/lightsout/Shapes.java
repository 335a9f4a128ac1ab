package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.Size;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Factors each shape once, and keeps it in a cache of bounded size. */
final class Shapes {
    private static final long MAX_BYTES = 16L << 20;
    private static final Map<Integer, Shape> CACHE = new ConcurrentHashMap<>();
    private static final AtomicLong BYTES = new AtomicLong();

    /** The tiny shapes, whose boards are solved faster than a map is searched. Shapes are safe to share by a race. */
    private static final int TINY_SIDE = 16;

    private static final @Nullable Shape[] TINY = new Shape[TINY_SIDE * TINY_SIDE];

    private Shapes() {}

    /**
     * The shape of boards of this size. Factoring costs the cube of the width, so a board that is wider than a word
     * and wider than it is tall gets the shape of its transpose.
     */
    static Shape of(Size.Grid board) {
        if (board.rows() >= TINY_SIDE || board.columns() >= TINY_SIDE) {
            return cached(board);
        }
        int index = board.rows() * TINY_SIDE + board.columns();
        Shape shape = TINY[index];
        if (shape == null) {
            shape = cached(board);
            TINY[index] = shape;
        }
        return shape;
    }

    private static Shape cached(Size.Grid board) {
        Size.Grid size = board.columns() > Math.max(Long.SIZE, board.rows()) ? board.transposed() : board;
        int key = size.rows() * (Size.Grid.MAX_SIDE + 1) + size.columns();
        Shape shape = CACHE.get(key);
        return shape != null ? shape : factor(key, size);
    }

    /** A full cache starts afresh. That keeps look-ups free of the bookkeeping that finer eviction needs. */
    private static Shape factor(int key, Size.Grid size) {
        if (BYTES.get() > MAX_BYTES) {
            CACHE.clear();
            BYTES.set(0);
        }
        return CACHE.computeIfAbsent(key, absent -> {
            Shape shape = new Shape(size);
            BYTES.addAndGet(shape.bytes());
            return shape;
        });
    }
}
