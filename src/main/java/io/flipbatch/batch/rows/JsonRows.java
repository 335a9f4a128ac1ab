package io.flipbatch.batch.rows;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.attempt.WrittenMoves;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Writes result rows as JSON Lines. */
public final class JsonRows implements RowWriter {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    /**
     * Finds what must be fixed when a JSON value is copied from the input to JSON Lines results. Line breaks (group 2)
     * must be removed. Non-standard numbers, such as Python's {@code NaN}, must become null. The pattern also matches
     * whole strings (group 1), so that the text inside a string is left alone.
     */
    private static final Pattern STRING_OR_NON_STRICT =
            Pattern.compile("(\"(?:[^\"\\\\]++|\\\\.)*+\")|([\\r\\n]\\s*+)|[+-]?(?:NaN|Infinity|INF)");

    private final RowBuffer rows;
    private final JsonGenerator json;

    public JsonRows(RowBuffer rows) {
        this.rows = rows;
        json = Uncheck.get(() -> FACTORY.createGenerator(rows));
    }

    @Override
    public void column(String name) {
        Uncheck.run(() -> {
            if (json.getOutputContext().inRoot()) {
                json.writeStartObject();
            }
            json.writeFieldName(name);
        });
    }

    @Override
    public void empty() {
        Uncheck.run(json::writeNull);
    }

    @Override
    public void number(long value) {
        Uncheck.run(() -> json.writeNumber(value));
    }

    @Override
    public void word(Span word) {
        Uncheck.run(() -> json.writeRawUTF8String(word.bytes(), word.from(), word.length()));
    }

    @Override
    public void text(Span text) {
        Uncheck.run(() -> json.writeString(text.isEmpty() ? null : text.toString()));
    }

    @Override
    public void copy(Fields fields, int column) {
        Span value = fields.json(column);
        if (value == null) {
            text(fields.text(column));
        } else {
            String strict = STRING_OR_NON_STRICT.matcher(value.toString()).replaceAll(JsonRows::strictReplacement);
            Uncheck.run(() -> json.writeRawValue(strict));
        }
    }

    /**
     * Returns the text that replaces one match of {@link #STRING_OR_NON_STRICT} in a copied JSON value. A quoted string
     * stays as it is, a line break is removed, and {@code NaN} or {@code Infinity} becomes {@code null}.
     */
    private static String strictReplacement(MatchResult match) {
        if (match.start(1) >= 0) {
            return "$1";
        }
        return match.start(2) >= 0 ? "" : "null";
    }

    @Override
    public void moves(WrittenMoves moves) {
        if (moves.count() <= RowBuffer.MOST_MOVES_HELD) {
            Uncheck.run(() -> write(moves, json));
            return;
        }
        Uncheck.run(() -> {
            // This list of moves is too long to buffer, so it is streamed to the output later. For now, write an empty
            // placeholder value, which makes the JSON generator write the colon after the field name.
            json.writeRawValue("");
            json.flush();
        });
        rows.defer(out -> {
            try (JsonGenerator direct = FACTORY.createGenerator(out)) {
                write(moves, direct);
            }
        });
    }

    private static void write(WrittenMoves moves, JsonGenerator json) throws IOException {
        if (moves.isPacked()) {
            json.writeString(moves.toString());
            return;
        }
        json.writeStartArray();
        for (Iterator<String> items = moves.jsonItems().iterator(); items.hasNext(); ) {
            json.writeRawValue(items.next());
        }
        json.writeEndArray();
    }

    @Override
    public void endRow() {
        Uncheck.run(() -> {
            json.writeEndObject();
            json.writeRaw('\n');
            json.flush();
        });
    }
}
