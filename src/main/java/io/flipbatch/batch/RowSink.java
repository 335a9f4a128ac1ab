package io.flipbatch.batch;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.rows.CsvRows;
import io.flipbatch.batch.rows.JsonRows;
import io.flipbatch.batch.rows.ResultLayout;
import io.flipbatch.batch.rows.RowBuffer;
import io.flipbatch.batch.rows.RowWriter;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.stats.VerdictCounts;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes a CSV or JSON Lines row for each result of an input. It also passes the results that need a person's
 * attention, such as rejected records, to a callback.
 */
final class RowSink implements ResultSink {
    private static final Logger LOG = LoggerFactory.getLogger(RowSink.class);

    /** The buffer space to reserve for each row. A typical row fits, so the buffer rarely has to grow. */
    private static final int ROW_BYTES = 48;

    private final String name;
    private final OutputStream out;
    private final IOConsumer<Result> needingAttention;
    private final ResultLayout layout;
    private long escapedIds;
    /**
     * The text and line number of the first bad attempt in the input. An attempt is a solution that a player proposed,
     * and it is bad if it cannot be parsed or breaks the rules. If most attempts are bad, a warning quotes this
     * example.
     */
    private @Nullable String firstUnplayed;

    /** Creates a sink for the input called {@code name}. The caller writes the header row, if there is one. */
    RowSink(String name, ResultLayout layout, OutputStream out, IOConsumer<Result> needingAttention) {
        this.name = SafeText.text(name);
        this.layout = layout;
        this.out = out;
        this.needingAttention = needingAttention;
    }

    @Override
    public ParsedRecord checkBeforeSolving(ParsedRecord record) {
        return layout.kept().check(record);
    }

    @Override
    public Part newPart(int records) {
        return new Rows(new RowBuffer(ROW_BYTES * records));
    }

    private final class Rows implements Part {
        private final RowBuffer rows;
        private final RowWriter writer;
        private final List<Result> resultsNeedingAttention = new ArrayList<>();
        private @Nullable String firstUnplayedInChunk;

        Rows(RowBuffer rows) {
            this.rows = rows;
            writer = layout.isCsv() ? new CsvRows(rows) : new JsonRows(rows);
        }

        @Override
        public void add(Result result) {
            layout.write(result, writer);
            if (result.attentionReason() != null) {
                resultsNeedingAttention.add(result);
            }
            Grade grade = result.grade();
            if (grade != null && firstUnplayedInChunk == null && !grade.isPlayed()) {
                firstUnplayedInChunk = SafeText.quote(result.attempt()) + " on line " + result.line();
            }
        }

        @Override
        public void deliver() throws IOException {
            rows.writeTo(out);
            for (Result result : resultsNeedingAttention) {
                needingAttention.accept(result);
            }
            if (writer instanceof CsvRows csv) {
                escapedIds += csv.escapedIds();
            }
            if (firstUnplayed == null) {
                firstUnplayed = firstUnplayedInChunk;
            }
        }
    }

    /**
     * Runs the final checks after the last row is written. Throws if a column named by {@code --keep} or {@code
     * --group-by} was in no record. Logs a warning if most of the players' attempts could not be parsed or broke the
     * rules. Logs another warning if an id such as {@code =1} was written as {@code '=1}, which stops a spreadsheet
     * from running it.
     */
    @Override
    public void end(Tally tally) throws BadInput {
        layout.kept().checkAllWereFound();
        VerdictCounts attempts = tally.attempts().counts();
        if (attempts.areMostlyIllegalOrUnreadable()) {
            LOG.warn(
                    "{}: of {}, {} unreadable and {} illegal, such as {};"
                            + " check --column attempt=, --extract, --notation and --origin",
                    name,
                    Phrases.count(attempts.count(), "attempt"),
                    Phrases.number(attempts.unreadable()),
                    Phrases.number(attempts.illegal()),
                    firstUnplayed);
        }
        if (escapedIds > 0) {
            LOG.warn(
                    "{}: {} that a spreadsheet would run got an apostrophe in the results;"
                            + " to join them with the input, use the line column or --results-format jsonl",
                    name,
                    Phrases.count(escapedIds, "id"));
        }
    }
}
