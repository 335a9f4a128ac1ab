package io.flipbatch.batch.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.Notation;
import io.flipbatch.puzzle.attempt.WrittenMoves;
import io.flipbatch.text.Span;
import java.util.Iterator;

/** Writes result rows as CSV. Each value brings its comma, and the last of a row is turned into the line end. */
public final class CsvRows implements RowWriter {
    private final RowBuffer rows;
    private int escapedIds;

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
    public void id(Span id) {
        if (Csv.isPlain(id)) {
            word(id);
        } else {
            escapedIds += Csv.defused(id.toString()).equals(id.toString()) ? 0 : 1;
            text(id);
        }
    }

    /** How many ids got an apostrophe. */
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
        String quote = moves.notation() == Notation.PAIRS && moves.count() > 0 ? "\"" : "";
        if (moves.count() <= RowBuffer.MOST_MOVES_HELD) {
            word(Span.of(quote + moves + quote));
            return;
        }
        rows.defer(out -> {
            out.write(quote.getBytes(UTF_8));
            Iterator<String> rest = moves.items().get().iterator();
            while (rest.hasNext()) {
                out.write((rest.next() + (rest.hasNext() ? moves.joint() : quote)).getBytes(UTF_8));
            }
        });
        empty();
    }

    @Override
    public void endRow() {
        rows.replaceLast('\n');
    }
}
