package io.flipbatch.input.format;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.check.FileChecks;
import io.flipbatch.input.files.FileNames;
import io.flipbatch.input.files.PartitionFolders;
import io.flipbatch.input.json.JsonReader;
import io.flipbatch.input.lines.CommentRecognizer;
import io.flipbatch.input.lines.GridsReader;
import io.flipbatch.input.lines.LineReader;
import io.flipbatch.input.lines.LineWords;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.input.scan.DecodedInput;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.input.table.Header;
import io.flipbatch.input.table.TableReader;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Chooses the format of an input file or pipe, and opens a {@link BlockReader} to read its records.
 *
 * <p>Parquet is detected first. For text, these rules are tried in order:
 *
 * <ol>
 * <li>Use the {@code --format} option, if it was given.
 * <li>If the text starts like JSON, read it as JSON.
 * <li>If the file has a known extension, such as {@code .csv}, use that format.
 * <li>If the file has a header, read it as a table.
 * <li>Read one record per line, such as {@code bulbs 000 010}.
 * </ol>
 */
public final class FormatChooser {
    private static final Logger LOG = LoggerFactory.getLogger(FormatChooser.class);

    private final String name;
    private final DecodedInput input;
    private final ReadOptions options;
    private final BlockLimits limits;
    private final FieldInterpreter interpreter;
    private final List<RawRecord> firstLines;

    private FormatChooser(String name, DecodedInput input, ReadOptions options, BlockLimits limits) throws IOException {
        this.name = name;
        this.input = input;
        this.options = options;
        this.limits = limits;
        FaultPolicy policy = input.isLive() ? FaultPolicy.REJECT_RECORD : FaultPolicy.FAIL_INPUT;
        interpreter = new FieldInterpreter(options, PartitionFolders.columns(name), policy);
        firstLines = RecordScanner.firstRecords(input, "");
    }

    /**
     * Opens the bytes of a file called {@code name}, and checks its first records.
     *
     * @param extraColumns the names of any other columns that the caller needs, for example for {@code --keep}. An item
     *     of a JSON list, such as {@code choices.0.text}, is available only if it is named here
     */
    public static BlockReader open(
            String name, InputStream bytes, ReadOptions options, List<String> extraColumns, BlockLimits limits)
            throws BadInput {
        try {
            DecodedInput input = DecodedInput.decode(name, bytes, options.encoding());
            return new FormatChooser(name, input, options, limits).openBlocks(extraColumns);
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    /**
     * Opens a pipe. If possible, the reader returns each line as soon as it arrives, because the sender may be waiting
     * for the result. Some input, such as compressed data, must be read like a file instead. {@link BlockReader#isLive}
     * is then false.
     */
    public static BlockReader openPipe(
            String name, InputStream pipe, ReadOptions options, List<String> extraColumns, BlockLimits limits)
            throws BadInput {
        BufferedInputStream bytes = new BufferedInputStream(pipe);
        try {
            return LivePipe.canAnswer(name, bytes, options)
                    ? new FormatChooser(name, DecodedInput.live(bytes), options, limits).openBlocks(extraColumns)
                    : open(name, bytes, options, extraColumns, limits);
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    private BlockReader openBlocks(List<String> extraColumns) throws IOException {
        FormatReader format = openFormat(chooseFormat(), extraColumns);
        List<Span> lines = format instanceof LineReader
                ? uncommentedLines().stream().map(line -> line.text().strip()).toList()
                : List.of();
        BlockReader records =
                new BlockReader(format, FileChecks.forInput(format, lines, interpreter), limits, input.isLive());
        // Create a second set of checks for this early look at the first records. The same records are read again
        // later, and a check that counts records must not count them twice.
        records.checkFirstRecords(FileChecks.forInput(format, lines, interpreter));
        return records;
    }

    /** Returns the input's format, judging by {@code --format}, the content and the file name. Null means unknown. */
    private @Nullable InputFormat chooseFormat() throws BadInput {
        if (input.isParquet()) {
            explain("Parquet, because of its content");
            return InputFormat.JSON;
        }
        if (firstLines.isEmpty() && input.fitsInHead()) {
            // An empty CSV or JSON file is an error, because it lacks its header or its brackets. An empty JSON Lines
            // file or Spark part file is a normal way to store no records.
            if (!FileNames.isJsonLines(name) && !FileNames.isSparkPart(name)) {
                throw new BadInput.NoTable("the file is empty");
            }
            return InputFormat.JSON;
        }
        InputFormat format = options.format();
        String reason = "--format";
        if (format == null) {
            boolean isJson = JsonReader.looksLikeJson(firstLines, options);
            format = isJson ? InputFormat.JSON : FileNames.format(name);
            reason = isJson ? "its content" : "its name";
        }
        if (format != null) {
            explain(format.name().toLowerCase(Locale.ROOT) + ", because of " + reason);
        }
        return format;
    }

    private void explain(String formatAndReason) {
        LOG.debug("{}: the format is {}", SafeText.text(name), formatAndReason);
    }

    private FormatReader openFormat(@Nullable InputFormat format, List<String> extraColumns) throws IOException {
        if (format == null) {
            return tableOrLines();
        }
        boolean isJsonLines = input.isParquet() || FileNames.isJsonLines(name);
        return switch (format) {
            case TABLE -> table(Header.find(RecordScanner.firstRecords(input, Header.SEPARATORS), interpreter));
            case ALIGNED -> table(Header.findAligned(firstLines, options.columns()));
            case JSON -> new JsonReader(input, firstLines, isJsonLines, extraColumns, interpreter, limits);
            case LINES -> new LineReader(input, interpreter, limits);
            case GRIDS -> new GridsReader(input, interpreter, limits);
            case JUDGE -> new JudgeRecords(input, interpreter);
        };
    }

    /**
     * Opens a file of unknown format. It is read as a table if it has a header, and otherwise as plain lines such as
     * {@code bulbs 000 010}.
     */
    private FormatReader tableOrLines() throws BadInput {
        Header header = Header.find(uncommentedLines(), interpreter);
        if (header != null) {
            explain("table, because it has a header");
            return table(header);
        }
        failIfAlignedTable();
        explain("lines, because it has no header");
        return new LineReader(input, interpreter, limits);
    }

    private List<RawRecord> uncommentedLines() {
        CommentRecognizer comments = new CommentRecognizer(options.boardEncoding());
        return firstLines.stream()
                .filter(line -> !comments.isComment(line.text().strip()))
                .toList();
    }

    /** Opens a table. If no header was found, throws with advice for the user. */
    private FormatReader table(@Nullable Header header) throws BadInput {
        if (header == null) {
            failIfAlignedTable();
            throw noHeader();
        }
        String separator = SafeText.name(header.separator());
        LOG.debug(
                "{}: the header is on line {}, and the separator is {}", SafeText.text(name), header.line(), separator);
        TableReader table = new TableReader(input, header, interpreter, limits);
        table.logSkippedTitles(name, firstLines);
        return table;
    }

    private BadInput noHeader() {
        String startNames = SafeText.text(Phrases.either(Columns.headers(Role.START, options.columns())));
        String firstLine = firstLines.stream()
                .findFirst()
                .map(line -> "; line " + Phrases.number(line.line()) + " holds " + SafeText.quote(line.text()))
                .orElse("");
        boolean isUtf8 = firstLines.stream().allMatch(line -> line.text().isUtf8());
        return new BadInput.NoTable("no header: none of the first 20 lines names a start column (" + startNames
                + ") between commas, semicolons, tabs or bars" + firstLine + "; add a header, or name the column with"
                + " --column start=NAME. Without columns, use --format lines for a board on each line, or --format"
                + " grids for a row on each line"
                + (isUtf8 ? "" : "; the text is not UTF-8, so it may need --encoding"));
    }

    /**
     * Throws if the file looks like a table that is aligned with spaces. The error asks the user to choose a {@code
     * --format}. Guessing would be unsafe: the line "My board list" could be a title, or a header with three columns.
     */
    private void failIfAlignedTable() throws BadInput {
        Header header = Header.findAligned(uncommentedLines(), options.columns());
        if (header == null || !header.text().allMatch(b -> Header.SEPARATORS.indexOf(b) < 0)) {
            return;
        }
        // A line that starts with a puzzle's name, such as "bulbs 000 010", shows that the file is not a table. The
        // exception is a header such as "puzzle start target", because "bulbs 000 010" is then a normal table row.
        boolean isLineFile = !Columns.isHeader(header.columns().names().get(0), Role.PUZZLE, options.columns())
                && firstLines.stream().anyMatch(line -> interpreter.isPuzzle(LineWords.first(line.text())));
        if (!isLineFile) {
            throw new BadInput("line " + header.line() + " looks like the header of a table that is aligned with"
                    + " spaces; read it with --format aligned, or with --format lines if it is not a header");
        }
    }
}
