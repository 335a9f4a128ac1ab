package io.flipbatch.generate;

import io.flipbatch.batch.duplicate.NormalForm;
import io.flipbatch.batch.duplicate.SeenInstances;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What the stocks of one data set share: the levels that were taken, and the memory for censuses. */
final class Allowance implements Closeable {
    private final @Nullable SeenInstances taken;
    private int censusBytes = 80 << 20;

    Allowance(Request request) throws IOException {
        taken = request.distinct() ? new SeenInstances((int) request.count()) : null;
    }

    boolean allowsRepeats() {
        return taken == null;
    }

    /** Whether the level may be taken. From now on, it counts as taken. */
    boolean claim(Level level) throws IOException {
        return taken == null || taken.addIfNew(new NormalForm(level.instance()));
    }

    /** Whether there is room for a census. From now on, the room counts as used. */
    boolean claimCensus(Puzzle puzzle, Size size) {
        int bytes = Census.instances(puzzle, size).orElse(Integer.MAX_VALUE);
        boolean fits = bytes <= censusBytes;
        censusBytes -= fits ? bytes : 0;
        return fits;
    }

    @Override
    public void close() throws IOException {
        if (taken != null) {
            taken.close();
        }
    }
}
