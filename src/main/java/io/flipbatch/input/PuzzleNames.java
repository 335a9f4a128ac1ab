package io.flipbatch.input;

import io.flipbatch.bits.Lanes;
import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.problem.catalog.Choice;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.text.Span;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the puzzle that a cell names, without making a string of the usual spellings. */
final class PuzzleNames {
    private static final int LONGEST_NAME = 32;
    /** Setting this bit lowers a letter and leaves a digit. Two bytes then rule out most cells that are no name. */
    private static final long LOWER_CASE = Lanes.repeat(0x20);

    private static final Name[] USUAL = Stream.concat(
                    Catalog.PUZZLES.stream().map(puzzle -> Name.of(puzzle.name(), puzzle)),
                    Catalog.PROBLEMS.stream().map(problem -> Name.of(problem.number(), problem.puzzle())))
            .filter(name -> name.length <= 2 * Long.BYTES)
            .toArray(Name[]::new);

    /** A name of up to sixteen bytes, as two words. */
    private record Name(int length, long head, long tail, Puzzle puzzle) {
        static Name of(String spelling, Puzzle puzzle) {
            Span text = Span.of(spelling);
            return new Name(text.length(), word(text, 0), word(text, Long.BYTES), puzzle);
        }
    }

    private PuzzleNames() {}

    private static long word(Span text, int offset) {
        int inside = Math.max(0, Math.min(Long.BYTES, text.length() - offset));
        return Lanes.load(text.bytes(), text.from() + offset) & Lanes.first(inside);
    }

    static @Nullable Puzzle find(Span cell) {
        long head = word(cell, 0);
        for (Name name : USUAL) {
            if (name.head == head && name.length == cell.length() && name.tail == word(cell, Long.BYTES)) {
                return name.puzzle;
            }
        }
        for (Name name : USUAL) {
            if ((short) name.head == (short) (head | LOWER_CASE) && cell.length() <= LONGEST_NAME) {
                return findAnySpelling(cell.toString());
            }
        }
        return null;
    }

    private static @Nullable Puzzle findAnySpelling(String text) {
        // A data frame writes problem numbers as 2138.0 once their column has a gap.
        return Catalog.find(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text)
                .map(Choice::puzzle)
                .orElse(null);
    }
}
