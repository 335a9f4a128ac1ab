package io.flipbatch.input.format;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ParsedRecord;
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
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.BufferedInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Chooses the format of an input, and opens a {@link BlockReader} for it. Commands call this class for each file or
 * pipe that they read records from.
 *
 * <p>For text, the first of these that applies decides: the {@code --format} option, text that starts like JSON, and
 * the file's extension. If none applies, a file with a header is read as a table. A file without a header is read as
 * one record per line, such as {@code bulbs 000 010}.
 */
public final class FormatChooser {
    private static final Logger LOG = LoggerFactory.getLogger(FormatChooser.class);

    private final String name;
    private final DecodedInput input;
    private final ReadOptions options;
    private final BlockLimits limits;
    private final List<String> extraColumns;
    private final FieldInterpreter interpreter;
    private final List<RawRecord> firstLines;

    private FormatChooser(
            String name, DecodedInput input, ReadOptions options, List<String> extraColumns, BlockLimits limits)
            throws BadInput {
        this.name = name;
        this.options = options;
        this.limits = limits;
        this.input = input;
        this.extraColumns = extraColumns;
        FaultPolicy policy = input.isLive() ? FaultPolicy.REJECT_RECORD : FaultPolicy.FAIL_INPUT;
        interpreter = new FieldInterpreter(options, PartitionFolders.columns(name), policy);
        firstLines = RecordScanner.firstRecords(input, "");
    }

    /** Opens the bytes of a file called {@code name}, and checks its first records. */
    public static BlockReader open(String name, InputStream bytes, ReadOptions options, BlockLimits limits)
            throws BadInput {
        return open(name, bytes, options, List.of(), limits);
    }

    /**
     * Opens a file of records, and makes extra columns available besides the usual puzzle, boards and answer.
     *
     * @param extraColumns the names of the extra columns. They must be known in advance, because an item of a JSON
     *     list, such as {@code choices.0.text}, is read only if it is asked for
     */
    public static BlockReader open(
            String name, InputStream bytes, ReadOptions options, List<String> extraColumns, BlockLimits limits)
            throws BadInput {
        return new FormatChooser(
                        name, DecodedInput.decode(name, bytes, options.encoding()), options, extraColumns, limits)
                .openBlocks();
    }

    /**
     * Opens a pipe whose writer may wait for each answer before it sends the next line. If the format cannot be
     * answered line by line, the pipe is read like a file. {@link BlockReader#isLive} tells which way was chosen.
     */
    public static BlockReader openPipe(
            String name, InputStream pipe, ReadOptions options, List<String> extraColumns, BlockLimits limits)
            throws BadInput {
        BufferedInputStream bytes = new BufferedInputStream(pipe);
        return LivePipe.canAnswer(name, bytes, options)
                ? new FormatChooser(name, DecodedInput.live(bytes), options, extraColumns, limits).openBlocks()
                : open(name, bytes, options, extraColumns, limits);
    }

    private BlockReader openBlocks() throws BadInput {
        FormatReader format = formatReader();
        List<FileCheck> checks = FileChecks.forInput(format, interpreter);
        return input.isLive() ? BlockReader.live(format, checks, limits) : BlockReader.of(format, checks, limits);
    }

    private FormatReader formatReader() throws BadInput {
        if (input.isParquet()) {
            explain("Parquet, because of its content");
            return json();
        }
        if (firstLines.isEmpty() && input.fitsInHead()) {
            // An empty CSV or JSON file is an error, because it lacks its header or its brackets. An empty JSON Lines
            // file or Spark part file is a normal way to store no records.
            if (!FileNames.isJsonLines(name) && !FileNames.isSparkPart(name)) {
                throw BadInput.empty();
            }
            return json();
        }
        InputFormat format = options.format();
        String reason = "--format";
        if (format == null) {
            boolean isJson = JsonReader.looksLikeJson(firstLines, options);
            format = isJson ? InputFormat.JSON : FileNames.format(name);
            reason = isJson ? "its content" : "its name";
        }
        if (format == null) {
            return tableOrLines();
        }
        explain(format.name().toLowerCase(Locale.ROOT) + ", because of " + reason);
        return switch (format) {
            case TABLE -> table(findHeader(RecordScanner.firstRecords(input, Header.SEPARATORS)));
            case ALIGNED -> table(Header.findAligned(firstLines, options.columns()));
            case JSON -> json();
            case LINES -> new LineReader(input, firstLines, interpreter, limits);
            case GRIDS -> new GridsReader(input, interpreter, limits);
            case JUDGE -> judge();
        };
    }

    private void explain(String formatAndReason) {
        LOG.debug("{}: the format is {}", SafeText.text(name), formatAndReason);
    }

    private FormatReader json() {
        return new JsonReader(
                input, firstLines, input.isParquet() || FileNames.isJsonLines(name), extraColumns, interpreter, limits);
    }

    /**
     * Opens a file of unknown format. It is read as a table if it has a header, and otherwise as plain lines such as
     * {@code bulbs 000 010}.
     */
    private FormatReader tableOrLines() throws BadInput {
        Optional<Header> header = findHeader(uncommentedLines());
        if (header.isPresent()) {
            explain("table, because it has a header");
            return table(header);
        }
        failIfAlignedTable();
        explain("lines, because it has no header");
        return new LineReader(input, firstLines, interpreter, limits);
    }

    private Optional<Header> findHeader(List<RawRecord> lines) {
        return Header.find(lines, options.columns(), interpreter.isConstant(Role.START));
    }

    private List<RawRecord> uncommentedLines() {
        CommentRecognizer comments = new CommentRecognizer(options.boardEncoding());
        return firstLines.stream()
                .filter(line -> !comments.isComment(line.text().strip()))
                .toList();
    }

    /** Opens a table, or throws with advice for the user if no header was found. */
    private FormatReader table(Optional<Header> header) throws BadInput {
        if (header.isPresent()) {
            LOG.debug(
                    "{}: the header is on line {}, and the separator is {}",
                    SafeText.text(name),
                    header.get().record().line(),
                    SafeText.name(header.get().separator()));
            TableReader table = new TableReader(input, header.get(), interpreter, limits);
            table.logSkippedTitles(name, firstLines);
            return table;
        }
        failIfAlignedTable();
        boolean isUtf8 = firstLines.stream().allMatch(line -> line.text().isUtf8());
        String encodingAdvice = isUtf8 ? "" : "; the text is not UTF-8, so it may need --encoding";
        String firstLine = firstLines.isEmpty()
                ? ""
                : "; line " + Phrases.number(firstLines.get(0).line()) + " holds "
                        + SafeText.quote(firstLines.get(0).text());
        throw new BadInput.NoTable("no header: none of the first 20 lines names a start column ("
                + SafeText.text(Phrases.either(Columns.headers(Role.START, options.columns())))
                + ") between commas, semicolons, tabs or bars" + firstLine
                + "; add a header, or name the column with --column"
                + " start=NAME. Without columns, use --format lines for a board on each line, or --format grids for"
                + " a row on each line"
                + encodingAdvice);
    }

    /**
     * Throws if the file looks like a table whose columns are aligned with spaces. The user must confirm that format,
     * because a title such as "My board list" looks the same as a header with a {@code board} column.
     */
    private void failIfAlignedTable() throws BadInput {
        Optional<Header> header = Header.findAligned(uncommentedLines(), options.columns())
                .filter(found -> found.record().text().allMatch(b -> Header.SEPARATORS.indexOf(b) < 0));
        if (header.isEmpty()) {
            return;
        }
        // What looks like a header may be only a title above plain lines such as "bulbs 000 010". We assume that it is
        // a title if some line starts with a puzzle name, but the supposed header does not start with a puzzle column.
        boolean isLineFile = !Columns.isHeader(header.get().names().get(0), Role.PUZZLE, options.columns())
                && firstLines.stream().anyMatch(line -> interpreter.isPuzzle(LineWords.first(line.text())));
        if (!isLineFile) {
            throw new BadInput("line " + header.get().record().line() + " looks like the header of a table that is"
                    + " aligned with spaces; read it with --format aligned, or with --format lines if it is"
                    + " not a header");
        }
    }

    /**
     * Opens an input file of an online judge, which is read in the format of the problem that {@code --puzzle} names.
     */
    private FormatReader judge() throws BadInput {
        Problem problem = options.choice() == null ? null : options.choice().problem();
        if (problem == null) {
            throw new BadInput("a judge's input does not say which problem it is for; name it with --puzzle"
                    + (options.format() == null ? JudgeRecords.DRAWN_BOARDS_ADVICE : ""));
        }
        if (Stream.of(Role.values()).anyMatch(role -> role != Role.ID && interpreter.isConstant(role))) {
            throw new BadInput("a judge's input cannot have the columns that its folders or --value give; name the"
                    + " folder that directly contains it as the input");
        }
        JudgeRecords cases = new JudgeRecords(input, problem, options);
        return (mostRecords, mostBytes) -> Block.take(
                cases::next,
                mostRecords,
                mostBytes,
                record -> record instanceof ParsedRecord.Valid valid
                        ? valid.size().cells()
                        : 0,
                record -> record);
    }
}
