package io.flipbatch.input.table;

import io.flipbatch.input.Columns;
import io.flipbatch.input.scan.LineWords;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts records at runs of spaces. An empty field leaves no trace there, so in a record with fewer words than the
 * header, each word must stand under just one name.
 */
final class AlignedSplitter {
    private final Columns columns;
    private final List<Span> names;
    private final int headerStart;

    AlignedSplitter(Span header, Columns columns) {
        this.columns = columns;
        names = words(header, columns.count());
        headerStart = header.from();
    }

    /** The first {@code most} words of a line. */
    static List<Span> words(Span line, int most) {
        List<Span> words = new ArrayList<>();
        for (Span word = LineWords.first(line);
                !word.isEmpty() && words.size() < most;
                word = LineWords.after(word, line)) {
            words.add(word);
        }
        return words;
    }

    TableRow split(Span record) {
        List<Span> words = words(record, names.size() + 1);
        if (words.size() >= names.size()) {
            return new WordRow(columns, words, words.size() == names.size());
        }
        List<Span> placed = new ArrayList<>(Collections.nCopies(names.size(), Span.EMPTY));
        for (Span word : words) {
            int[] above = IntStream.range(0, names.size())
                    .filter(column -> overlaps(names.get(column), word, record.from()))
                    .toArray();
            if (above.length != 1 || !placed.set(above[0], word).isEmpty()) {
                return new WordRow(columns, words, false);
            }
        }
        return new WordRow(columns, placed, true);
    }

    private boolean overlaps(Span name, Span word, int recordStart) {
        int shift = recordStart - headerStart;
        return word.from() < name.to() + shift && name.from() + shift < word.to();
    }

    private record WordRow(Columns columns, List<Span> words, boolean fit) implements TableRow {
        @Override
        public Span text(int column) {
            return column < 0 || column >= words.size() ? Span.EMPTY : words.get(column);
        }

        @Override
        public @Nullable BadRecord misfit() {
            Cause cause = words.size() > columns.count() ? Cause.EXTRA_CELL : Cause.MISSING_CELL;
            String reason =
                    "the words do not line up with the header; write NA for an empty field, and no space in one";
            return fit ? null : new BadRecord(cause, null, reason);
        }
    }
}
