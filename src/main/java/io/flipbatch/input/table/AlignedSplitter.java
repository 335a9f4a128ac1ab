package io.flipbatch.input.table;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.lines.LineWords;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts records at runs of spaces. An empty field leaves no trace there, so in a record with fewer words than the
 * header, each word must stand under just one name. Nor does a full count prove anything: a field with a space in it
 * may make up for an empty one.
 */
final class AlignedSplitter {
    private static final int TAB_STOP = 8;

    /** Where a word stands on the screen. */
    private record Extent(int from, int to) {
        boolean overlaps(Extent other) {
            return from < other.to && other.from < to;
        }
    }

    private final Columns columns;
    private final List<Extent> names;

    AlignedSplitter(Span header, Columns columns) {
        this.columns = columns;
        names = extents(words(header, columns.count()), header);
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
            return new WordRow(columns, words, words.size() == names.size() && !mayBeShifted(extents(words, record)));
        }
        List<Span> placed = new ArrayList<>(Collections.nCopies(names.size(), Span.EMPTY));
        List<Extent> extents = extents(words, record);
        for (int i = 0; i < words.size(); i++) {
            Extent extent = extents.get(i);
            int[] above = IntStream.range(0, names.size())
                    .filter(column -> names.get(column).overlaps(extent))
                    .toArray();
            if (above.length != 1 || !placed.set(above[0], words.get(i)).isEmpty()) {
                return new WordRow(columns, words, false);
            }
        }
        return new WordRow(columns, placed, true);
    }

    /** Whether nothing stands under some name, while two words are as close as those of one field. */
    private boolean mayBeShifted(List<Extent> words) {
        int gaps = words.size() - 1;
        // Words that single spaces separate throughout were never lined up, and their order is all there is.
        boolean isLinedUp =
                closePairs(words) < gaps || closePairs(names) < gaps || words.get(0).from > names.get(0).from;
        return isLinedUp
                && closePairs(words) > 0
                && names.stream().anyMatch(name -> words.stream().noneMatch(name::overlaps));
    }

    private static long closePairs(List<Extent> words) {
        return IntStream.range(1, words.size())
                .filter(i -> words.get(i).from == words.get(i - 1).to + 1)
                .count();
    }

    private static List<Extent> extents(List<Span> words, Span line) {
        List<Extent> extents = new ArrayList<>();
        int at = line.from();
        int position = 0;
        for (Span word : words) {
            for (; at < word.from(); at++) {
                position += line.bytes()[at] == '\t' ? TAB_STOP - position % TAB_STOP : 1;
            }
            int from = position;
            for (; at < word.to(); at++) {
                boolean continuesCharacter = (line.bytes()[at] & 0xC0) == 0x80;
                position += continuesCharacter ? 0 : 1;
            }
            extents.add(new Extent(from, position));
        }
        return extents;
    }

    private record WordRow(Columns columns, List<Span> words, boolean fit) implements TableRow {
        @Override
        public Span text(int column) {
            return column < 0 || column >= words.size() ? Span.EMPTY : words.get(column);
        }

        @Override
        public @Nullable BadRecord misfit() {
            FaultCode cause = words.size() > columns.count() ? FaultCode.EXTRA_CELL : FaultCode.MISSING_CELL;
            String reason =
                    "the words do not line up with the header; write NA for an empty field, and no space in one";
            return fit ? null : new BadRecord(cause, null, reason);
        }
    }
}
