package io.flipbatch.puzzle.lightsout;

import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.Size;
import org.jspecify.annotations.Nullable;

/**
 * Caches one Lights Out solver ({@link ChasedGrid}) for each board size, because a solver is slow to build. The cache
 * holds about 16 MiB, and is thread-safe.
 */
final class ChasedGridCache {
    private static final BoundedCache<Size.Grid, ChasedGrid> CACHE = new BoundedCache<>(16 << 20, ChasedGrid::bytes);

    /**
     * Solvers for boards with both sides below this length are also kept in an array. For such a small board, finding
     * the solver in the hash map would take longer than solving the board.
     */
    private static final int TINY_SIDE = 16;

    /**
     * The solvers for tiny boards, indexed by size. The array needs no lock. If two threads fill the same slot, either
     * solver will do. All fields of a solver are final, so no thread can see a half-built solver.
     */
    private static final @Nullable ChasedGrid[] TINY = new ChasedGrid[TINY_SIDE * TINY_SIDE];

    private ChasedGridCache() {}

    /**
     * Returns the solver for boards of this size. Building a solver needs a Gaussian elimination, so the first call for
     * a size can be slow. Later calls take O(1) while the solver stays in the cache.
     */
    static ChasedGrid of(Size.Grid size) {
        if (size.rows() >= TINY_SIDE || size.columns() >= TINY_SIDE) {
            return CACHE.get(size, ChasedGrid::new);
        }
        int index = size.rows() * TINY_SIDE + size.columns();
        ChasedGrid solver = TINY[index];
        if (solver == null) {
            solver = CACHE.get(size, ChasedGrid::new);
            TINY[index] = solver;
        }
        return solver;
    }
}
