package io.flipbatch.puzzle.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.Size;
import org.junit.jupiter.api.Test;

/** Tests that the cache of Lights Out solvers reuses a solver, and drops it when the cache is full. */
class ChasedGridCacheTest {
    @Test
    void aSolverIsReusedUntilLargeSolversFillTheCacheAndIsThenMadeAgain() {
        Size.Grid size = new Size.Grid(19, 19);
        ChasedGrid first = ChasedGridCache.of(size);
        assertThat(ChasedGridCache.of(size)).isSameAs(first);

        long bytes = 0;
        for (int side = 2000; bytes < 18 << 20; side--) {
            bytes += ChasedGridCache.of(new Size.Grid(side, side)).bytes();
        }

        assertThat(ChasedGridCache.of(size))
                .isNotSameAs(first)
                .extracting(solver -> solver.kernel().nullity())
                .isEqualTo(16);
    }
}
