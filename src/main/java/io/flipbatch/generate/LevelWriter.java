package io.flipbatch.generate;

import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Writes levels in a form that {@code solve} reads. The answer is left empty where a minimum cannot be proven. */
public abstract sealed class LevelWriter permits CsvLevels, JsonLevels {
    /** Whether a level is written with one shortest sequence of moves. */
    final boolean withMoves;

    LevelWriter(boolean withMoves) {
        this.withMoves = withMoves;
    }

    public static LevelWriter csv(OutputStream out, boolean withMoves) {
        return new CsvLevels(out, withMoves);
    }

    public static LevelWriter jsonLines(OutputStream out, boolean withMoves) throws IOException {
        return new JsonLevels(out, withMoves);
    }

    void begin() throws IOException {}

    abstract void write(String id, Level level) throws IOException;

    abstract void end() throws IOException;

    /** The level's moves, once they have been replayed by the plain rules; nothing if it is not solved. */
    static Optional<List<String>> moves(Level level) {
        if (level.outcome() instanceof Outcome.Solved solved) {
            level.instance().replay(solved);
            return Optional.of(solved.moves().stream().map(Move::notation).toList());
        }
        return Optional.empty();
    }
}
