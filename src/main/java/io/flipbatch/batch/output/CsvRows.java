package io.flipbatch.batch.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.util.Iterator;

/** Writes result rows as CSV. Each value brings its comma, and the last of a row is turned into the line end. */
public final class CsvRows implements RowWriter {
    private final RowBuffer rows;

    public CsvRows(RowBuffer rows) {
        this.rows = rows;
    }

    @Override
    public void column(String name) {
        // The header has named it.
    }

    @Override
    public void empty() {
        rows.write(',');
    }

    @Override
    public void number(long value) {
        rows.put(value, ',');
    }

    @Override
    public void word(Span word) {
        rows.put(word, ',');
    }

    @Override
    public void text(Span text) {
        rows.put(Csv.isPlain(text) ? text : Span.of(Csv.field(text.toString())), ',');
    }

    @Override
    public void size(Size size) {
        if (size instanceof Size.Grid) {
            rows.put(size.rows(), 'x');
        }
        rows.put(size.columns(), ',');
    }

    @Override
    public void moves(Outcome.Solved solution) {
        if (solution.minimum() <= RowBuffer.MOST_MOVES_HELD) {
            RowWriter.super.moves(solution);
            return;
        }
        rows.defer(out -> {
            Iterator<Move> rest = solution.moves().stream().iterator();
            while (rest.hasNext()) {
                out.write((rest.next().notation() + (rest.hasNext() ? " " : "")).getBytes(UTF_8));
            }
        });
        empty();
    }

    @Override
    public void endRow() {
        rows.replaceLast('\n');
    }
}
