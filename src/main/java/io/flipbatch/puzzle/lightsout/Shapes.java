package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.memory.BoundedCache;
import org.jspecify.annotations.Nullable;

/** Factors each shape once, and keeps it in a cache of bounded size. */
final class Shapes {
    private static final BoundedCache<Size.Grid, Shape> CACHE = new BoundedCache<>(16 << 20, Shape::new, Shape::bytes);

    /** Below this side, solving a board is quicker than searching the cache, so an array holds the shapes too. */
    private static final int TINY_SIDE = 16;

    /** Shapes are immutable, so threads may fill this without a lock. */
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
        return CACHE.get(board.columns() > Math.max(Long.SIZE, board.rows()) ? board.transposed() : board);
    }
}
