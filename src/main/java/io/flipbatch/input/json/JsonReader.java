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
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of a JSON file. The start of the file shows whether it is JSON Lines or a single document (see
 * {@link JsonShape}). {@link RecordScanner} finds the records in JSON Lines, and {@link JsonDocument} finds them in a
 * document. In both cases, {@link JsonRecordParser} parses each record.
 */
public final class JsonReader implements FormatReader {
    /** This matches the start of an object with a quoted name, or the start of a list of objects. */
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*(\\{|$))");

    private final FieldInterpreter interpreter;
    private final ReadOptions options;
    private final JsonRecordParser objects;
    private final boolean isParquet;
    private final @Nullable RecordScanner lineScanner;
    private final @Nullable JsonDocument document;
    /**
     * Records that have been read but not yet returned. They are left over from splitting lines that hold several JSON
     * objects each.
     */
    private Iterator<JsonItem> splitRecords = Collections.emptyIterator();

    /**
     * Creates a reader for an input that starts with {@code firstLines}.
     *
     * @param isNamedLines whether the input is known to be JSON Lines, as from the extension {@code .jsonl}
     * @param extraColumns the columns that the caller needs in addition to those that describe the puzzle
     */
    public JsonReader(
            DecodedInput input,
            List<RawRecord> firstLines,
            boolean isNamedLines,
            List<String> extraColumns,
            FieldInterpreter interpreter,
            BlockLimits limits) {
        this.interpreter = interpreter;
        options = interpreter.options();
        isParquet = input.isParquet();
        JsonShape shape = input.isLive() ? JsonShape.LINES : shape(input, firstLines, isNamedLines);
        objects = new JsonRecordParser(interpreter, extraColumns, shape.mayBePack() && options.records() == null);
        lineScanner = shape.isReadByLine() ? new RecordScanner(input, limits) : null;
        document = shape.isReadByLine()
                ? null
                : new JsonDocument(input, options, shape == JsonShape.OBJECTS, limits.recordBytes());
    }

    private JsonShape shape(DecodedInput input, List<RawRecord> firstLines, boolean isNamedLines) {
        boolean startsWithRecord = (isNamedLines && interpreter.isConstant(Role.START))
                || JsonShape.startsWithRecord(input.head(), options);
        List<RawRecord> uncommented =
                firstLines.stream().filter(line -> !isComment(line.text())).toList();
        return JsonShape.of(uncommented, isNamedLines, startsWithRecord, options);
    }

    private static boolean isComment(Span line) {
        String start = line.strip().head(2);
        return start.equals("//") || (start.equals("/*") && !line.contains('{') && !line.contains('['));
    }

    /** Returns whether a file starts like JSON records, whatever its name is. */
    public static boolean looksLikeJson(List<RawRecord> firstLines, ReadOptions options) {
        String start = firstLines.stream()
                .map(RawRecord::text)
                .filter(line -> !isComment(line))
                .findFirst()
                .map(line -> line.strip().head(100))
                .orElse("");
        // A file that starts with "[[1, 0], [0, 1]]" is probably plain text with one board per line. So it counts as
        // JSON only if the user gave --records.
        return start.equals("{")
                || JSON_START.matcher(start).lookingAt()
                || (options.records() != null && start.startsWith("["));
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws IOException {
        if (lineScanner != null && !splitRecords.hasNext()) {
            ScannedBlock block = lineScanner.next(mostRecords, mostBytes);
            if (isParquet) {
                return block.parsedBy(objects::readGenerated, interpreter);
            }
            if (IntStream.range(0, block.size()).noneMatch(i -> JsonLines.mayBeJoined(block.text(i)))) {
                return block.parsedBy((line, text) -> objects.read(line, text, null), interpreter);
            }
            splitRecords = block.stream()
                    .flatMap(JsonLines::records)
                    .map(raw -> new JsonItem(raw, null))
                    .iterator();
        }
        return Block.take(this::nextItem, mostRecords, mostBytes, JsonItem::length, this::read);
    }

    @Override
    public boolean hasPaused() {
        return lineScanner != null && lineScanner.hasPaused() && !splitRecords.hasNext();
    }

    private @Nullable JsonItem nextItem() throws BadInput {
        if (document != null) {
            return document.next();
        }
        return splitRecords.hasNext() ? splitRecords.next() : null;
    }

    private @Nullable ParsedRecord read(JsonItem item) {
        RawRecord raw = item.raw();
        return raw.fault() == null
                ? objects.read(raw.line(), raw.text(), item.key())
                : interpreter.reject(raw.line(), Fields.NONE, raw.fault(), raw.text());
    }

    @Override
    public Columns columns() {
        return objects.allColumns();
    }

    @Override
    public boolean hasColumnsPerRecord() {
        return true;
    }

    @Override
    public ColumnUse columnUse(boolean complete) throws BadInput {
        ColumnUse use = objects.use();
        if (!use.isEmpty()) {
            // JSON has no header, so a column that the user named with --column may first appear in the last record. A
            // missing column is therefore an error only after the whole file has been read.
            use.require(options, complete ? options.columns().keySet() : Set.of());
        }
        return document == null ? use : use.plus(new ColumnUse(Map.of(), document.otherMembers()));
    }
}
