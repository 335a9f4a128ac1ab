package io.flipbatch.input;

import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.spelling.Spelling;
import io.flipbatch.puzzle.spelling.SpellingFaults;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Gives a record's cells their meaning, whichever format they came in.
 *
 * @param defaultPuzzle serves where a record names none
 * @param flatShape serves where a grid has neither row separators nor a size
 */
public record CellReader(@Nullable Puzzle defaultPuzzle, Size.@Nullable Grid flatShape) {
    /** Reads the cells of the record whose whole text is {@code record}. */
    public Entry read(long line, Cells cells, Span record) {
        Span id = cells.id();
        Puzzle puzzle = puzzle(cells);
        try {
            if (id.length() > Entry.MAX_ID_BYTES) {
                throw new BadRecord(Cause.OUT_OF_RANGE, Role.ID, "id is longer than the limit of 1 MiB");
            }
            if (!id.isUtf8()) {
                throw SpellingFaults.undecodable(Role.ID);
            }
            if (puzzle == null) {
                throw noPuzzle(Spellings.value(cells.puzzle()));
            }
            return new Entry.Valid(line, id, puzzle, instance(puzzle, cells), expected(cells));
        } catch (BadRecord fault) {
            return reject(line, cells, fault, record);
        }
    }

    /** Rejects a record, keeping what its cells tell of it. */
    public Entry.Rejected reject(long line, Cells cells, BadRecord fault, Span record) {
        return Entry.Rejected.of(line, cells.id(), puzzle(cells), fault, record);
    }

    @Nullable
    Puzzle puzzle(Cells cells) {
        Span name = Spellings.value(cells.puzzle());
        return name.isEmpty() ? defaultPuzzle : PuzzleNames.find(name);
    }

    private static BadRecord noPuzzle(Span name) {
        if (name.isEmpty()) {
            return new BadRecord(
                    Cause.MISSING_CELL, Role.PUZZLE, "the record names no puzzle; name one, or use --puzzle");
        }
        return name.isUtf8()
                ? new BadRecord(Cause.UNKNOWN_PUZZLE, Role.PUZZLE, Catalog.unknown(Visible.quote(name)))
                : SpellingFaults.undecodable(Role.PUZZLE);
    }

    private Instance instance(Puzzle puzzle, Cells cells) throws BadRecord {
        Span start = Spellings.value(cells.start());
        Span target = Spellings.value(cells.target());
        Span size = Spellings.value(cells.size());
        if (size.isEmpty()) {
            return Spelling.USUAL.read(puzzle, start, target, flatShape);
        }
        Size stated = size(size);
        Instance instance = Spelling.USUAL.read(puzzle, start, target, stated.asGrid());
        Size found = instance.size();
        if (!found.equals(found instanceof Size.Grid ? stated.asGrid() : stated)) {
            String has = found instanceof Size.Grid ? "is " + found : "has " + Words.count(found.cells(), "cell");
            String reason = "start " + has + ", but size says " + stated;
            throw SpellingFaults.wrongLength(Role.START, start, found.cells() < stated.columns(), reason);
        }
        return instance;
    }

    private static Size size(Span value) throws BadRecord {
        OptionalLong number = Spellings.wholeNumber(value);
        if (number.isPresent() && number.getAsLong() > 0 && number.getAsLong() <= Integer.MAX_VALUE) {
            return new Size.Row((int) number.getAsLong());
        }
        return Size.parse(value.head(Entry.Rejected.TEXT_LENGTH))
                .orElseThrow(() -> badNumber(Role.SIZE, value, "N or RxC in plain digits, such as 1000 or 5x5"));
    }

    private static OptionalLong expected(Cells cells) throws BadRecord {
        Span value = Spellings.value(cells.expected());
        if (value.isEmpty()) {
            return OptionalLong.empty();
        }
        OptionalLong number = Spellings.wholeNumber(value);
        if (number.isEmpty()) {
            throw badNumber(Role.EXPECTED, value, "a whole number in plain digits, or -1 for no solution");
        }
        return number;
    }

    private static BadRecord badNumber(Role role, Span value, String wanted) {
        return value.isUtf8()
                ? new BadRecord(
                        Cause.BAD_NUMBER, role, role + " is " + Visible.quote(value) + "; it should be " + wanted)
                : SpellingFaults.undecodable(role);
    }
}
