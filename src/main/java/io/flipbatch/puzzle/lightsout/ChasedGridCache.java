package io.flipbatch.puzzle.lightsout;

import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.Size;
import org.jspecify.annotations.Nullable;

/** Factors each shape once, and keeps it in a cache of bounded size. */
final class ChasedGridCache {
    private static final BoundedCache<Size.Grid, ChasedGrid> CACHE = new BoundedCache<>(16 << 20, ChasedGrid::bytes);

    /** Below this side, solving a board is quicker than searching the cache, so an array holds the shapes too. */
    private static final int TINY_SIDE = 16;

    /** Shapes are immutable, so threads may fill this without a lock. */
    private static final @Nullable ChasedGrid[] TINY = new ChasedGrid[TINY_SIDE * TINY_SIDE];

    private ChasedGridCache() {}

    static ChasedGrid of(Size.Grid board) {
        if (board.rows() >= TINY_SIDE || board.columns() >= TINY_SIDE) {
            return CACHE.get(board, ChasedGrid::new);
        }
        int index = board.rows() * TINY_SIDE + board.columns();
        ChasedGrid shape = TINY[index];
        if (shape == null) {
            shape = CACHE.get(board, ChasedGrid::new);
            TINY[index] = shape;
        }
        return shape;
    }
}
