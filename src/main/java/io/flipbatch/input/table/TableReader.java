package io.flipbatch.input.table;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.input.scan.DecodedInput;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a table's records by its header. */
public final class TableReader implements FormatReader {
    private static final Logger LOG = LoggerFactory.getLogger(TableReader.class);

    private final Header header;
    private final boolean canRestart;
    private final long headerLine;
    private final Columns columns;
    private final ColumnUse use;
    private final Function<Span, TableRow> splitter;
    private final FieldInterpreter reader;
    private final LaterHeaders laterHeaders;
    private final RecordRecognizer recognizer;
    private final RecordScanner scanner;

    public TableReader(DecodedInput input, Header header, FieldInterpreter reader, BlockLimits limits) throws BadInput {
        this.header = header;
        this.reader = reader;
        headerLine = header.record().line();
        Map<Role, String> chosen = reader.options().columns();
        columns = new Columns(header.names(), chosen);
        columns().check(reader.options());
        use = ColumnUse.of(columns());
        char separator = header.separator();
        boolean aligned = separator == ' ';
        splitter = aligned
                ? new AlignedSplitter(header.record().text(), columns)::split
                : record -> new CsvRow(record, separator, columns);
        canRestart = !aligned && input.isPlain();
        laterHeaders = new LaterHeaders(columns, chosen);
        recognizer = new RecordRecognizer(splitter, reader, separator);
        scanner = new RecordScanner(
                input, limits, aligned ? "" : String.valueOf(separator), headerLine, recognizer::hidesRecords);
    }

    /** Logs the lines above the header that are skipped. */
    public void logTitles(String input, List<RawRecord> first) {
        first.stream()
                .filter(line -> line.line() < headerLine && !recognizer.isRecord(line.text()))
                .forEach(line -> LOG.info(
                        "{}:{}: skipped, above the header: {}",
                        SafeText.text(input),
                        line.line(),
                        SafeText.quote(line.text())));
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws BadInput {
        return scanner.next(mostRecords, mostBytes).readBy(this::read, reader);
    }

    private @Nullable ParsedRecord read(long line, Span record) {
        TableRow row = splitter.apply(record);
        if (line <= headerLine) {
            return line < headerLine && recognizer.isRecord(record)
                    ? reader.reject(line, row, misplaced(), record)
                    : null;
        }
        ParsedRecord entry = reader.read(line, row, row.misfit(), record);
        return entry instanceof ParsedRecord.Rejected rejected && isNoRecord(rejected, row, record) ? null : entry;
    }

    private static BadRecord misplaced() {
        return new BadRecord(FaultCode.STRAY_HEADER, null, "this record stands above the header; move it below");
    }

    private boolean isNoRecord(ParsedRecord.Rejected rejected, Fields fields, Span record) {
        boolean isBlank = rejected.fault().role() != null
                && IntStream.range(0, columns.count())
                        .allMatch(column -> fields.text(column).strip().isEmpty());
        // Markdown draws a rule under the header.
        boolean isRule = rejected.line() == headerLine + 1
                && record.allMatch(b -> "|-: ".indexOf(b) >= 0)
                && (header.separator() == '|' || header.separator() == ' ');
        return isBlank || isRule || laterHeaders.repeats(rejected, record);
    }

    @Override
    public Columns columns() {
        return reader.withConstants(columns);
    }

    @Override
    public ColumnUse use(boolean complete) {
        return use;
    }

    @Override
    public Optional<Span> restart() {
        return canRestart ? Optional.of(header.record().text()) : Optional.empty();
    }
}
