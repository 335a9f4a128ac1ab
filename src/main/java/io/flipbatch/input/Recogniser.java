package io.flipbatch.input;

import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works out an input's format from the options, its name and its first lines. */
final class Recogniser {
    private static final Logger LOG = LoggerFactory.getLogger(Recogniser.class);
    private static final int HEADER_LINES = 20;
    private static final int MOST_CELLS_SAMPLED = 200_000;
    static final String EMPTY = "the file is empty";

    private final String name;
    private final DecodedInput text;
    private final ReadOptions options;
    private final Limits limits;
    private final RecordScanner framer;
    private final LineRows lineRows;
    private final List<RawRecord> top = new ArrayList<>();

    Recogniser(String name, DecodedInput text, ReadOptions options, Limits limits) {
        this.name = name;
        this.text = text;
        this.options = options;
        this.limits = limits;
        framer = new RecordScanner(text, limits);
        lineRows = new LineRows(options.cellReader());
    }

    Records records() throws BadInput {
        InputFormat format = options.format() != null ? options.format() : FileNames.format(name);
        if (format == InputFormat.JUDGE) {
            Problem problem = options.choice() == null ? null : options.choice().problem();
            if (problem == null) {
                throw new BadInput("a judge's input does not say which problem it is for; name it with --puzzle");
            }
            return new JudgeRecords(new Tokens(text), problem, limits);
        }
        Header header = readTop(format);
        if (header != null) {
            return table(header);
        }
        if (top.isEmpty()) {
            throw new BadInput.NoTable(EMPTY);
        }
        if (format == InputFormat.TABLE) {
            throw noHeader();
        }
        FirstLines.check(top, options);
        return new FramedRecords(framer, lineRows, limits, restart(Span.EMPTY), List.of(), top);
    }

    /** Keeps the first non-blank lines in {@link #top}, up to a header if there is one. */
    private @Nullable Header readTop(@Nullable InputFormat format) throws BadInput {
        framer.separateCellsBy(format == InputFormat.TABLE ? Header.SEPARATORS : "");
        long kept = 0;
        while (top.size() < HEADER_LINES && kept <= Limits.DEFAULT.windowBytes()) {
            List<RawRecord> next = framer.next(1, Limits.DEFAULT.windowBytes());
            if (next.isEmpty()) {
                break;
            }
            Span line = next.get(0).text().strip();
            boolean mayBeHeader = format == null ? !LineRows.isComment(line) : format == InputFormat.TABLE;
            if (mayBeHeader && !line.isEmpty() && next.get(0).flaw() == null) {
                Optional<Header> header = Header.parse(next.get(0).text(), options.columns());
                if (header.isPresent()) {
                    return header.get();
                }
            }
            if (next.get(0).flaw() != null || !isBlank(line, format)) {
                top.add(next.get(0).copy());
                kept += line.length();
            }
        }
        return null;
    }

    private @Nullable Span restart(Span header) {
        return text.gzipped() || text.recoded() ? null : header;
    }

    private static boolean isBlank(Span line, @Nullable InputFormat format) {
        return format == InputFormat.TABLE ? line.allMatch(b -> " ,;\t".indexOf(b) >= 0) : line.isEmpty();
    }

    private BadInput noHeader() {
        String encoding = top.stream().allMatch(frame -> frame.text().isUtf8())
                ? ""
                : "; the text is not UTF-8, so it may need --encoding";
        return new BadInput.NoTable("no header: none of the first " + HEADER_LINES + " lines names a start column ("
                + Visible.text(Words.either(Columns.headers(Role.START, options.columns())))
                + ") between commas, semicolons or tabs; add a header, name the column with --column start=NAME, or"
                + " use --format lines" + encoding);
    }

    private Records table(Header header) throws BadInput {
        Columns columns = Columns.of(header.names(), options);
        TableRows rows = TableRows.of(header.separator(), columns, options.cellReader(), text.recoded());
        framer.separateCellsBy(String.valueOf(header.separator()));
        List<RawRecord> first = framer.next(FirstRows.COUNT, Limits.DEFAULT.windowBytes());
        List<List<Span>> sample = first.stream()
                .filter(frame -> frame.flaw() == null)
                .limit(Math.max(1, MOST_CELLS_SAMPLED / columns.count()))
                .map(frame -> rows.split(frame.text()))
                .toList();
        FirstRows.check(columns, options, sample);
        return new FramedRecords(framer, rows, limits, restart(header.line()), aboveHeader(rows), first);
    }

    /** A title is skipped. A line that could be a record is rejected, so that it is not lost in silence. */
    private List<Entry> aboveHeader(TableRows rows) {
        BadRecord misplaced =
                new BadRecord(Cause.STRAY_HEADER, null, "this record stands above the header; move it below");
        List<Entry> rejected = new ArrayList<>();
        for (RawRecord frame : top) {
            Entry entry = rows.read(frame) instanceof Entry.Valid inTable ? inTable : lineRows.read(frame);
            if (entry instanceof Entry.Valid valid) {
                rejected.add(Entry.Rejected.of(frame.line(), valid.id(), valid.puzzle(), misplaced, frame.text()));
            } else if (entry != null && frame.flaw() != null && frame.flaw().kind() == Cause.OUT_OF_RANGE) {
                rejected.add(entry);
            } else {
                LOG.info(
                        "{}:{}: skipped, above the header: {}",
                        Visible.text(name),
                        frame.line(),
                        Visible.quote(frame.text()));
            }
        }
        return rejected;
    }
}
