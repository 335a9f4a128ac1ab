package io.flipbatch.batch.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.Notation;
import io.flipbatch.puzzle.attempt.WrittenMoves;
import io.flipbatch.text.Span;
import java.util.Iterator;

/**
 * Writes result rows as CSV. Every value is written with a comma after it, and {@link #endRow} replaces the last comma
 * with a line break.
 */
public final class CsvRows implements RowWriter {
    private final RowBuffer rows;
    private int escapedIds;

    public CsvRows(RowBuffer rows) {
        this.rows = rows;
    }

    @Override
    public void column(String name) {
        // CSV names its columns only once, in the header row.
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
    public void id(Span id) {
        if (Csv.isPlain(id)) {
            word(id);
        } else {
            if (!Csv.escapeFormulas(id.toString()).equals(id.toString())) {
                escapedIds++;
            }
            text(id);
        }
    }

    /** Returns how many ids were prefixed with an apostrophe so that a spreadsheet will not run them as formulas. */
    public int escapedIds() {
        return escapedIds;
    }

    @Override
    public void size(Size size) {
        if (size instanceof Size.Grid) {
            rows.put(size.rows(), 'x');
        }
        rows.put(size.columns(), ',');
    }

    @Override
    public void moves(WrittenMoves moves) {
        // A move in the "pairs" notation is two numbers with a comma between them, so the CSV field needs quotes.
        String quote = moves.notation() == Notation.PAIRS && moves.count() > 0 ? "\"" : "";
        if (moves.count() <= RowBuffer.MOST_MOVES_HELD) {
            word(Span.of(quote + moves + quote));
            return;
        }
        rows.defer(out -> {
            out.write(quote.getBytes(UTF_8));
            Iterator<String> items = moves.items().get().iterator();
            while (items.hasNext()) {
                out.write((items.next() + (items.hasNext() ? moves.separator() : quote)).getBytes(UTF_8));
            }
        });
        empty();
    }

    @Override
    public void endRow() {
        rows.replaceLast('\n');
    }
}
