package io.flipbatch.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Setup;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Levels as a table. No field of it needs quoting. */
final class CsvLevels extends LevelWriter {
    private final Writer out;

    CsvLevels(OutputStream out, boolean withMoves) {
        super(withMoves);
        this.out = new OutputStreamWriter(new BufferedOutputStream(out, 1 << 16), UTF_8);
    }

    @Override
    void begin() throws IOException {
        out.write("id,puzzle,size,start,target,expected" + (withMoves ? ",moves\n" : "\n"));
    }

    @Override
    void write(String id, Level level) throws IOException {
        Instance instance = level.instance();
        OptionalInt answer = level.outcome().answer();
        out.write(String.join(
                ",",
                id,
                instance.puzzle().name(),
                instance.size().toString(),
                spell(instance.start()),
                spell(level.target()),
                answer.isPresent() ? Integer.toString(answer.getAsInt()) : ""));
        out.write(withMoves ? "," + String.join(" ", moves(level).orElse(List.of())) + "\n" : "\n");
    }

    private static String spell(@Nullable Board board) {
        return board == null ? "" : String.join("/", new Setup(board.size(), board.toString(), "").startRows());
    }

    @Override
    void end() throws IOException {
        out.flush();
    }
}
