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
 * Splits the rows of a table whose columns are aligned with spaces, for {@link TableReader}.
 *
 * <p>An empty field is invisible in such a table. So if a row has fewer words than the header, each word must be
 * directly under exactly one heading.
 *
 * <p>Even a row with the right number of words can be misread. In this table the target is empty, but counting words
 * would give the id "level" and the target "1":
 *
 * <pre>
 * start   id        target
 * 11/10   level 1
 * </pre>
 */
final class AlignedSplitter {
    private static final int TAB_STOP = 8;

    /** Holds the range of screen columns that a word covers when its line is displayed. */
    private record Extent(int from, int to) {
        boolean overlaps(Extent other) {
            return from < other.to && other.from < to;
        }
    }

    private final Columns columns;
    private final List<Extent> headings;

    AlignedSplitter(Span header, Columns columns) {
        this.columns = columns;
        headings = extents(words(header, columns.count()), header);
    }

    /** Returns the words of a line, but no more than {@code most} of them. */
    static List<Span> words(Span line, int most) {
        List<Span> words = new ArrayList<>();
        Span word = LineWords.first(line);
        while (!word.isEmpty() && words.size() < most) {
            words.add(word);
            word = LineWords.after(word, line);
        }
        return words;
    }

    TableRow split(Span record) {
        List<Span> words = words(record, headings.size() + 1);
        List<Extent> extents = extents(words, record);
        if (words.size() >= headings.size()) {
            return new WordRow(columns, words, words.size() == headings.size() && !mayBeShifted(extents));
        }
        List<Span> placed = new ArrayList<>(Collections.nCopies(headings.size(), Span.EMPTY));
        for (int i = 0; i < words.size(); i++) {
            Extent extent = extents.get(i);
            int[] columnsAbove = IntStream.range(0, headings.size())
                    .filter(column -> headings.get(column).overlaps(extent))
                    .toArray();
            if (columnsAbove.length != 1 || !placed.get(columnsAbove[0]).isEmpty()) {
                return new WordRow(columns, words, false);
            }
            placed.set(columnsAbove[0], words.get(i));
        }
        return new WordRow(columns, placed, true);
    }

    /**
     * Returns whether one value, such as the id "level 1", may have been mistaken for two fields. There are two signs,
     * and both must be present: two words are only one space apart, and a heading has no word under it.
     *
     * <pre>
     * start   id        target
     * 11/10   level 1
     * </pre>
     */
    private boolean mayBeShifted(List<Extent> words) {
        int gaps = words.size() - 1;
        // If the header and the row both use only single spaces, the author did not align them. The positions of the
        // words then mean nothing, and only their order counts.
        boolean isLinedUp = countSingleSpaces(words) < gaps
                || countSingleSpaces(headings) < gaps
                || words.get(0).from > headings.get(0).from;
        return isLinedUp
                && countSingleSpaces(words) > 0
                && headings.stream().anyMatch(name -> words.stream().noneMatch(name::overlaps));
    }

    /** Returns how many pairs of neighbouring words are exactly one space apart. */
    private static long countSingleSpaces(List<Extent> words) {
        return IntStream.range(1, words.size())
                .filter(i -> words.get(i).from == words.get(i - 1).to + 1)
                .count();
    }

    /** Returns where each word appears on the screen, allowing for tabs and for characters of several bytes. */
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

    private record WordRow(Columns columns, List<Span> words, boolean matchesHeader) implements TableRow {
        @Override
        public Span text(int column) {
            return column < 0 || column >= words.size() ? Span.EMPTY : words.get(column);
        }

        @Override
        public @Nullable BadRecord headerMismatch() {
            FaultCode cause = words.size() > columns.count() ? FaultCode.EXTRA_CELL : FaultCode.MISSING_CELL;
            String reason = "the words do not line up with the header; write NA for an empty field,"
                    + " and no space inside a field";
            return matchesHeader ? null : new BadRecord(cause, null, reason);
        }
    }
}
