package io.flipbatch.input.json;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.input.scan.DecodedInput;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.input.scan.ScannedBlock;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads JSON in whichever shape the file's start shows: an object on each line, or one document. */
public final class JsonReader implements FormatReader {
    private static final Pattern START = Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*(\\{|$))");

    private final FieldInterpreter reader;
    private final ReadOptions options;
    private final JsonObjects objects;
    private final @Nullable RecordScanner lines;
    private final @Nullable JsonDocument document;
    /** What is left of some lines that hold more records than there are lines. */
    private Iterator<JsonItem> joined = Collections.emptyIterator();

    /**
     * Reads an input that starts with the lines in {@code first}.
     *
     * @param namedLines whether it is said to be JSON Lines
     * @param wanted the columns that are asked for besides those of the roles
     */
    public JsonReader(
            DecodedInput input,
            List<RawRecord> first,
            boolean namedLines,
            List<String> wanted,
            FieldInterpreter reader,
            BlockLimits limits) {
        this.reader = reader;
        options = reader.options();
        JsonShape shape = input.isLive() ? JsonShape.LINES : shape(input, first, namedLines);
        objects = new JsonObjects(reader, wanted, shape.mayBePack() && options.records() == null);
        lines = shape.isReadByLine() ? new RecordScanner(input, limits) : null;
        document = shape.isReadByLine()
                ? null
                : new JsonDocument(input, options, shape == JsonShape.OBJECTS, limits.recordBytes());
    }

    private JsonShape shape(DecodedInput input, List<RawRecord> first, boolean namedLines) {
        boolean startsWithRecord =
                (namedLines && reader.isConstant(Role.START)) || JsonShape.startsWithRecord(input.head(), options);
        List<RawRecord> uncommented =
                first.stream().filter(line -> !isComment(line.text())).toList();
        return JsonShape.of(uncommented, namedLines, startsWithRecord, options);
    }

    private static boolean isComment(Span line) {
        String start = line.strip().head(2);
        return start.equals("//") || (start.equals("/*") && !line.contains('{') && !line.contains('['));
    }

    /** Whether a file whose name does not say so starts as JSON records do. */
    public static boolean recognises(List<RawRecord> first, ReadOptions options) {
        String start = first.stream()
                .map(RawRecord::text)
                .filter(line -> !isComment(line))
                .findFirst()
                .map(line -> line.strip().head(100))
                .orElse("");
        // Without --records, a list of lists is a board in a line file.
        return start.equals("{")
                || START.matcher(start).lookingAt()
                || (options.records() != null && start.startsWith("["));
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws BadInput {
        if (lines != null && !joined.hasNext()) {
            ScannedBlock window = lines.next(mostRecords, mostBytes);
            if (IntStream.range(0, window.size()).noneMatch(i -> JsonLines.mayBeJoined(window.text(i)))) {
                return window.readBy((line, text) -> objects.read(line, text, null), reader);
            }
            joined = window.stream()
                    .flatMap(JsonLines::records)
                    .map(raw -> new JsonItem(raw, null))
                    .iterator();
        }
        return Block.take(this::nextItem, mostRecords, mostBytes, JsonItem::length, this::read);
    }

    @Override
    public boolean hasPaused() {
        return lines != null && lines.hasPaused() && !joined.hasNext();
    }

    private @Nullable JsonItem nextItem() throws BadInput {
        return document != null ? document.next() : joined.hasNext() ? joined.next() : null;
    }

    private @Nullable ParsedRecord read(JsonItem item) {
        RawRecord raw = item.raw();
        return raw.fault() == null
                ? objects.read(raw.line(), raw.text(), item.key())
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
