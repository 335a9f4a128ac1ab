package io.flipbatch.generate;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Levels as JSON Lines, with the fields of the table. A grid is a list of rows of numbers, and a row is a string. */
final class JsonLevels extends LevelWriter {
    private final JsonGenerator json;

    JsonLevels(OutputStream out, boolean withMoves) throws IOException {
        super(withMoves);
        json = new JsonFactory().setRootValueSeparator("").createGenerator(out);
    }

    @Override
    void write(String id, Level level) throws IOException {
        Instance instance = level.instance();
        OptionalInt answer = level.outcome().answer();
        json.writeStartObject();
        json.writeStringField("id", id);
        json.writeStringField("puzzle", instance.puzzle().name());
        json.writeStringField("size", instance.size().toString());
        writeBoard("start", instance.start());
        writeBoard("target", level.target());
        json.writeObjectField("expected", answer.isPresent() ? answer.getAsInt() : null);
        if (withMoves) {
            json.writeFieldName("moves");
            List<String> moves = moves(level).orElse(null);
            if (moves == null) {
                json.writeNull();
            } else {
                json.writeArray(moves.toArray(String[]::new), 0, moves.size());
            }
        }
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void writeBoard(String field, @Nullable Board board) throws IOException {
        if (board == null || board.size() instanceof Size.Row) {
            json.writeStringField(field, Objects.toString(board, null));
            return;
        }
        int[] states =
                IntStream.range(0, board.size().cells()).map(board::state).toArray();
        json.writeArrayFieldStart(field);
        for (int first = 0; first < states.length; first += board.size().columns()) {
            json.writeArray(states, first, board.size().columns());
        }
        json.writeEndArray();
    }

    @Override
    void end() throws IOException {
        json.flush();
    }
}
