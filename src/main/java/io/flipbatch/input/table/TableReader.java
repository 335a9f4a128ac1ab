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
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads a table with a header, such as a CSV file. {@code FormatChooser} creates this reader once it has found the
 * {@link Header}.
 *
 * <p>{@link RecordScanner} finds the rows. {@link CsvRow} or {@link AlignedSplitter} splits each row into fields, and
 * {@link FieldInterpreter} turns the fields into a puzzle.
 */
public final class TableReader implements FormatReader {
    private static final Logger LOG = LoggerFactory.getLogger(TableReader.class);

    private final Header header;
    private final boolean canRestart;
    private final Function<Span, TableRow> splitter;
    private final FieldInterpreter interpreter;
    private final RepeatedHeaderCheck laterHeaders;
    private final RecordRecognizer recognizer;
    private final RecordScanner scanner;

    public TableReader(DecodedInput input, Header header, FieldInterpreter interpreter, BlockLimits limits)
            throws BadInput {
        this.header = header;
        this.interpreter = interpreter;
        Columns columns = header.columns();
        columns().check(interpreter.options());
        char separator = header.separator();
        boolean aligned = separator == ' ';
        splitter = aligned
                ? new AlignedSplitter(header.text(), columns)::split
                : record -> new CsvRow(record, separator, columns);
        canRestart = !aligned && input.isStoredAsUtf8();
        laterHeaders = new RepeatedHeaderCheck(columns, interpreter.options().columns());
        recognizer = new RecordRecognizer(splitter, interpreter, separator);
        scanner = new RecordScanner(
                input,
                limits,
                aligned ? "" : String.valueOf(separator),
                header.line(),
                recognizer::joinsSeveralRecords);
    }

    /** Logs each title line above the header, so that the user can see what was skipped. */
    public void logSkippedTitles(String input, List<RawRecord> firstLines) {
        for (RawRecord line : firstLines) {
            if (line.line() < header.line() && !recognizer.isRecord(line.text())) {
                String title = SafeText.quote(line.text());
                LOG.info("{}:{}: skipped, above the header: {}", SafeText.text(input), line.line(), title);
            }
        }
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws IOException {
        return scanner.next(mostRecords, mostBytes).parsedBy(this::read, interpreter);
    }

    /** Returns the record in a row, or null if the row is a title, a header or blank. */
    private @Nullable ParsedRecord read(long line, Span record) {
        TableRow row = splitter.apply(record);
        if (line <= header.line()) {
            boolean isMisplacedRecord = line < header.line() && recognizer.isRecord(record);
            return isMisplacedRecord ? interpreter.reject(line, row, aboveHeaderFault(), record) : null;
        }
        ParsedRecord parsed = interpreter.read(line, row, row.headerMismatch(), record);
        return parsed instanceof ParsedRecord.Rejected rejected && shouldSkip(rejected, row, record) ? null : parsed;
    }

    private static BadRecord aboveHeaderFault() {
        return new BadRecord(FaultCode.STRAY_HEADER, null, "this record is above the header; move it below");
    }

    /**
     * Returns whether a rejected row is not a record at all, such as a repeated header, and so should be skipped
     * without an error. This is checked only after a rejection, so that valid rows cost nothing extra.
     */
    private boolean shouldSkip(ParsedRecord.Rejected rejected, Fields fields, Span record) {
        boolean isBlank = rejected.fault().role() != null
                && IntStream.range(0, header.columns().count())
                        .allMatch(column -> fields.text(column).strip().isEmpty());
        // A Markdown table has a line such as "|---|---|" directly under its header.
        boolean isMarkdownRule = rejected.line() == header.line() + 1
                && record.allMatch(b -> "|-: ".indexOf(b) >= 0)
                && (header.separator() == '|' || header.separator() == ' ');
        return isBlank || isMarkdownRule || laterHeaders.isRepeatedHeader(rejected, record);
    }

    @Override
    public Columns columns() {
        return interpreter.withConstants(header.columns());
    }

    @Override
    public ColumnUse columnUse(boolean complete) {
        return ColumnUse.of(columns());
    }

    @Override
    public Optional<Span> prefixForLaterParts() {
        return canRestart ? Optional.of(header.text()) : Optional.empty();
    }
}
