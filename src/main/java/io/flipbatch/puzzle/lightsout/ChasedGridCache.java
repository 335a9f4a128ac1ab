package io.flipbatch.puzzle.lightsout;

import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.Size;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the solver ({@link ChasedGrid}) for each size of classic Lights Out board, so that boards of the same size
 * share one factored matrix. The cache holds about 16 MiB, and is thread-safe.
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
     * Returns the solver for boards of this size. Takes O(1) if the solver is cached, and otherwise factors its matrix.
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
