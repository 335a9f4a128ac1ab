package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Presents the members of one JSON object as the fields of a record. {@link JsonRecordParser} creates it.
 *
 * @param values the JSON text of each column's value
 */
record JsonFields(Columns columns, List<Span> values) implements Fields {
    private static final int LONG_STRING = 1 << 16;

    /** Returns the content of a JSON string, an empty span for a JSON null, and the JSON text of any other value. */
    @Override
    public Span text(int column) {
        Span value = json(column);
        if (value == null || value.at(0) == 'n') {
            return Span.EMPTY;
        }
        if (value.at(0) != '"') {
            return value;
        }
        if (!value.contains('\\')) {
            return value.slice(1, value.length() - 1);
        }
        try (JsonParser parser = JsonSyntax.parser(value)) {
            if (value.length() < LONG_STRING) {
                return Span.of(parser.nextTextValue());
            }
            // A long value is decoded straight into bytes, because a Java String would take several times the memory.
            ByteArrayOutputStream text = new ByteArrayOutputStream(value.length());
            try (Writer utf8 = new OutputStreamWriter(text, UTF_8)) {
                parser.nextToken();
                parser.getText(utf8);
            }
            return Span.of(text.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable Span json(int column) {
        return column < 0 ? null : values.get(column);
    }

    boolean isList(Role role) {
        Span value = json(columns.of(role));
        return value != null && value.at(0) == '[';
    }

    boolean isNumber(Role role) {
        Span value = json(columns.of(role));
        return value != null && (value.at(0) == '-' || Character.isDigit(value.at(0)));
    }
}
