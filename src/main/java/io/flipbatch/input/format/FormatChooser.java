package io.flipbatch.input.format;

import com.fasterxml.jackson.jr.ob.JSON;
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
import io.flipbatch.input.lines.Comments;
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
import java.util.Optional;
import java.util.stream.Stream;

/** Works out an input's format from the options, its name and its first lines, and opens it. */
public final class FormatChooser {
    private final String name;
    private final DecodedInput input;
    private final ReadOptions options;
    private final BlockLimits limits;
    private final List<String> wanted;
    private final FieldInterpreter reader;
    private final List<RawRecord> firstLines;

    private FormatChooser(String name, DecodedInput input, ReadOptions options, List<String> wanted, BlockLimits limits)
            throws BadInput {
        this.name = name;
        this.options = options;
        this.limits = limits;
        this.input = input;
        this.wanted = wanted;
        FaultPolicy policy = input.isLive() ? FaultPolicy.REJECT_RECORD : FaultPolicy.FAIL_INPUT;
        reader = new FieldInterpreter(options, PartitionFolders.columns(name), policy);
        firstLines = RecordScanner.firstRecords(input, "");
    }

    /** Opens the bytes of a file called {@code name}, and reads no further than its first records. */
    public static BlockReader open(String name, InputStream bytes, ReadOptions options, BlockLimits limits)
            throws BadInput {
        return open(name, bytes, options, List.of(), limits);
    }

    /** The same, where more columns are {@code wanted} than those of the roles. JSON has some only if asked for. */
    public static BlockReader open(
            String name, InputStream bytes, ReadOptions options, List<String> wanted, BlockLimits limits)
            throws BadInput {
        return new FormatChooser(name, DecodedInput.decode(name, bytes, options.encoding()), options, wanted, limits)
                .records();
    }

    /** The same for a pipe whose writer may wait for each answer. Where it can be, it is {@link BlockReader#isLive}. */
    public static BlockReader openPipe(
            String name, InputStream pipe, ReadOptions options, List<String> wanted, BlockLimits limits)
            throws BadInput {
        BufferedInputStream bytes = new BufferedInputStream(pipe);
        return LivePipe.canAnswer(name, bytes, options)
                ? new FormatChooser(name, DecodedInput.live(bytes), options, wanted, limits).records()
                : open(name, bytes, options, wanted, limits);
    }

    private BlockReader records() throws BadInput {
        FormatReader format = formatReader();
        List<FileCheck> checks = FileChecks.forInput(format, reader);
        return input.isLive() ? BlockReader.live(format, checks, limits) : BlockReader.of(format, checks, limits);
    }

    private FormatReader formatReader() throws BadInput {
        if (input.isParquet()) {
            return json();
        }
        if (firstLines.isEmpty() && input.isShort()) {
            // A table lacks its header, and a document its brackets. These need nothing to hold no records.
            if (!FileNames.isJsonLines(name) && !FileNames.isSparkPart(name)) {
                throw BadInput.empty();
            }
            return json();
        }
        boolean isJson = JsonReader.recognises(firstLines, options);
        InputFormat format =
                options.format() != null ? options.format() : isJson ? InputFormat.JSON : FileNames.format(name);
        if (format == null) {
            return tableOrLines();
        }
        return switch (format) {
            case TABLE -> table(findHeader(RecordScanner.firstRecords(input, Header.SEPARATORS)));
            case ALIGNED -> table(Header.findAligned(firstLines, options.columns()));
            case JSON -> json();
            case LINES -> new LineReader(input, firstLines, reader, limits);
            case GRIDS -> new GridsReader(input, reader, limits);
            case JUDGE -> judge();
        };
    }

    private FormatReader json() {
        return new JsonReader(
                input, firstLines, input.isParquet() || FileNames.isJsonLines(name), wanted, reader, limits);
    }

    private FormatReader tableOrLines() throws BadInput {
        Optional<Header> header = findHeader(uncommentedLines());
        if (header.isPresent()) {
            return table(header);
        }
        refuseIfAligned();
        return new LineReader(input, firstLines, reader, limits);
    }

    private Optional<Header> findHeader(List<RawRecord> first) {
        return Header.find(first, options.columns(), reader.isConstant(Role.START));
    }

    private List<RawRecord> uncommentedLines() {
        Comments comments = new Comments(options.spelling());
        return firstLines.stream()
                .filter(line -> !comments.isComment(line.text().strip()))
                .toList();
    }

    private FormatReader table(Optional<Header> header) throws BadInput {
        if (header.isPresent()) {
            TableReader table = new TableReader(input, header.get(), reader, limits);
            table.logTitles(name, firstLines);
            return table;
        }
        refuseIfAligned();
        String encoding = firstLines.stream().allMatch(line -> line.text().isUtf8())
                ? ""
                : "; the text is not UTF-8, so it may need --encoding";
        throw new BadInput.NoTable("no header: none of the first 20 lines names a start column ("
                + SafeText.text(Phrases.either(Columns.headers(Role.START, options.columns())))
                + ") between commas, semicolons, tabs or bars; add a header, or name the column with --column"
                + " start=NAME. Without columns, use --format lines for a board on each line, or --format grids for"
                + " a row"
                + encoding);
    }

    /** Reading it unasked would be a guess: a title can have the word "board" in it too. */
    private void refuseIfAligned() throws BadInput {
        Optional<Header> header = Header.findAligned(uncommentedLines(), options.columns())
                .filter(found -> found.record().text().allMatch(b -> Header.SEPARATORS.indexOf(b) < 0));
        // Records that start with a puzzle's name are those of a line file, unless the header starts with that role.
        boolean isTitle = header.isPresent()
                && !Columns.isHeader(header.get().names().get(0), Role.PUZZLE, options.columns())
                && firstLines.stream().anyMatch(line -> reader.isPuzzle(LineWords.first(line.text())));
        if (header.isPresent() && !isTitle) {
            throw new BadInput("line " + header.get().record().line() + " looks like the header of a table that is"
                    + " aligned with spaces; read it with --format aligned, or with --format lines if it is none");
        }
    }

    private FormatReader judge() throws BadInput {
        Problem problem = options.choice() == null ? null : options.choice().problem();
        if (problem == null) {
            throw new BadInput("a judge's input does not say which problem it is for; name it with --puzzle"
                    + (options.format() == null ? JudgeRecords.DRAWN_BOARDS_ADVICE : ""));
        }
        if (Stream.of(Role.values()).anyMatch(role -> role != Role.ID && reader.isConstant(role))) {
            throw new BadInput("a judge's input cannot have the columns that its folders or --value give; name its own"
                    + " folder as the input");
        }
        JudgeRecords cases = new JudgeRecords(input, problem, options);
        return (mostRecords, mostBytes) -> Block.take(
                cases::next,
                mostRecords,
                mostBytes,
                entry ->
                        entry instanceof ParsedRecord.Valid valid ? valid.size().cells() : 0,
                entry -> entry);
    }
}
