package io.flipbatch.input.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Entry;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.Limits;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.Window;
import io.flipbatch.input.record.RecordReader;
import io.flipbatch.input.scan.DecodedInput;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads JSON in whichever shape the file's start shows: an object on each line, or one document. */
public final class JsonReader implements FormatReader {
    private static final Pattern START = Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*(\\{|$))");

    private final RecordReader reader;
    private final ReadOptions options;
    private final JsonObjects objects;
    private final @Nullable RecordScanner lines;
    private final @Nullable JsonDocument document;

    /** With {@code first}, the input's first lines. */
    public JsonReader(DecodedInput input, List<RawRecord> first, RecordReader reader, Limits limits) throws BadInput {
        this.reader = reader;
        options = reader.options();
        objects = new JsonObjects(reader);
        boolean startsWithRecord = startsWithRecord(input.head());
        boolean isLines = first.size() <= 1 ? startsWithRecord : areObjects(first);
        lines = isLines ? new RecordScanner(input, limits) : null;
        document = isLines ? null : new JsonDocument(input, options, startsWithRecord, limits.recordBytes());
    }

    /** Whether a file whose name does not say so starts as JSON records do. */
    public static boolean recognises(Span firstLine) {
        return firstLine.strip().equals(Span.of("{"))
                || START.matcher(firstLine.head(100)).lookingAt();
    }

    /** Whether the first line is a whole object or, if that one is broken, the later ones show that each should be. */
    private static boolean areObjects(List<RawRecord> lines) {
        if (lines.get(0).text().strip().equals(Span.of("["))) {
            return false;
        }
        // The last record of a document's array may fill a line too, but no other object follows it.
        return isWholeObject(lines.get(0))
                || (lines.size() == 2 && isWholeObject(lines.get(1)))
                || IntStream.range(2, lines.size())
                        .anyMatch(i -> isWholeObject(lines.get(i - 1))
                                && lines.get(i).text().strip().at(0) == '{');
    }

    private static boolean isWholeObject(RawRecord line) {
        try (JsonParser parser = JsonSyntax.parser(line.text())) {
            return parser.nextToken() == JsonToken.START_OBJECT
                    && parser.skipChildren().nextToken() == null;
        } catch (IOException broken) {
            return false;
        }
    }

    /** Whether the text starts with an object that has a start of its own, and so is no wrapper round the records. */
    private boolean startsWithRecord(InputStream head) {
        String path = options.columns().getOrDefault(Role.START, "");
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(head)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                JsonToken value = parser.nextToken();
                if (value == JsonToken.START_OBJECT
                        ? Columns.key(path).startsWith(Columns.key(name) + ".")
                        : !value.isNumeric() && Columns.isHeader(name, Role.START, options.columns())) {
                    return true;
                }
                parser.skipChildren();
            }
            return false;
        } catch (IOException brokenOrCutShort) {
            return false;
        }
    }

    @Override
    public Window next(int mostRecords, int mostBytes) throws BadInput {
        return lines != null
                ? lines.next(mostRecords, mostBytes).readBy(objects::read, reader)
                : Window.take(
                        requireNonNull(document)::next,
                        mostRecords,
                        mostBytes,
                        raw -> raw.text().length(),
                        this::read);
    }

    private @Nullable Entry read(RawRecord raw) {
        return raw.fault() == null
                ? objects.read(raw.line(), raw.text())
                : reader.reject(raw.line(), Fields.NONE, raw.fault(), raw.text());
    }

    @Override
    public Columns columns() {
        return objects.allColumns();
    }

    @Override
    public boolean hasExpected() {
        return true;
    }

    @Override
    public boolean hasOpenColumns() {
        return true;
    }

    @Override
    public ColumnUse use(boolean complete) throws BadInput {
        ColumnUse use = objects.use();
        if (!use.isEmpty()) {
            // A column that the user names may first appear in the last record.
            use.require(options, complete ? options.columns().keySet() : Set.of());
        }
        return document == null ? use : use.plus(new ColumnUse(Map.of(), document.otherMembers()));
    }
}
