package io.flipbatch.batch;

import io.flipbatch.batch.output.Csv;
import io.flipbatch.batch.stats.Check;
import io.flipbatch.batch.stats.RecordSolver;
import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Moves;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The result rows of one chunk, and the records among them that need attention. */
final class ResultRows {
    /** A longer move list is not held as text, but spelt out straight into the output. */
    private static final int MOST_MOVES_HELD = 1 << 17;

    private static final int FLUSH_BYTES = 1 << 16;

    private static final Span SOLVED = Span.of(",solved,");
    private static final Span UNSOLVABLE = Span.of(",unsolvable,-1");
    private static final Span UNPROVEN = Span.of(",unproven,");

    /** A move list that belongs at {@code offset} in the rows. */
    private record LongList(int offset, Moves moves) {}

    private final boolean checks;
    private final boolean listsMoves;
    private final RowBuffer rows;
    private final List<LongList> longLists = new ArrayList<>();
    private final List<Trouble> troubles = new ArrayList<>();

    ResultRows(boolean checks, boolean listsMoves, int records) {
        this.checks = checks;
        this.listsMoves = listsMoves;
        rows = new RowBuffer(48 * records);
    }

    static String header(boolean checks, boolean listsMoves) {
        return Batch.RESULTS_HEADER + (checks ? ",expected,check" : "") + (listsMoves ? ",moves\n" : "\n");
    }

    void add(Entry.Valid record, Outcome outcome, Check check) {
        begin(record).put(record.puzzle().spelling()).put(',');
        Size size = record.size();
        if (size instanceof Size.Grid) {
            rows.put(size.rows()).put('x');
        }
        rows.put(size.columns());
        if (outcome instanceof Outcome.Solved solved) {
            rows.put(SOLVED).put(solved.minimum());
        } else if (outcome instanceof Outcome.Unsolvable) {
            rows.put(UNSOLVABLE);
        } else {
            rows.put(UNPROVEN);
            troubles.add(new Trouble.Unproven(record.line()));
        }
        if (checks) {
            addCheck(record, outcome, check);
        }
        if (listsMoves) {
            addMoves(record, outcome);
        }
        rows.put('\n');
    }

    void add(Entry.Rejected record) {
        Puzzle puzzle = record.puzzle();
        begin(record).put(puzzle == null ? Span.EMPTY : puzzle.spelling()).put(",,rejected,");
        rows.put(checks ? ",," : "").put(listsMoves ? ",\n" : "\n");
        troubles.add(new Trouble.Rejected(record));
    }

    private RowBuffer begin(Entry record) {
        Span id = record.id();
        return rows.put(record.line())
                .put(',')
                .put(Csv.isPlain(id) ? id : Span.of(Csv.cell(id.toString())))
                .put(',');
    }

    private void addCheck(Entry.Valid record, Outcome outcome, Check check) {
        rows.put(',');
        record.expected().ifPresent(rows::put);
        rows.put(',').put(check.label());
        if (check == Check.WRONG) {
            troubles.add(new Trouble.Mismatched(
                    record.line(), record.instance(), outcome, RecordSolver.mismatch(record, outcome)));
        }
    }

    private void addMoves(Entry.Valid record, Outcome outcome) {
        rows.put(',');
        if (outcome instanceof Outcome.Solved solved) {
            record.instance().replay(solved);
            if (solved.minimum() > MOST_MOVES_HELD) {
                longLists.add(new LongList(rows.length(), solved.moves()));
            } else {
                int start = rows.length();
                solved.moves().stream()
                        .forEachOrdered(move ->
                                rows.put(rows.length() > start ? " " : "").put(move.notation()));
            }
        }
    }

    void writeTo(OutputStream out) throws IOException {
        int written = 0;
        for (LongList list : longLists) {
            rows.writeTo(out, written, list.offset());
            written = list.offset();
            stream(list.moves(), out);
        }
        rows.writeTo(out, written, rows.length());
    }

    private static void stream(Moves moves, OutputStream out) throws IOException {
        RowBuffer text = new RowBuffer(FLUSH_BYTES);
        Iterator<Move> rest = moves.stream().iterator();
        while (rest.hasNext()) {
            text.put(rest.next().notation()).put(rest.hasNext() ? " " : "");
            if (text.length() >= FLUSH_BYTES || !rest.hasNext()) {
                text.writeTo(out, 0, text.length());
                text.clear();
            }
        }
    }

    List<Trouble> troubles() {
        return troubles;
    }
}
