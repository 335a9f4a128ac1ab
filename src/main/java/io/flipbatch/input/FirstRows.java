package io.flipbatch.input;

import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks at a table's first rows for signs that reading it as it stands would give wrong answers in silence. */
public final class FirstRows {
    /** How many rows are looked at. */
    public static final int COUNT = 1000;

    private static final int ENOUGH_TO_TELL = 20;

    private final Columns columns;
    private final ReadOptions options;
    private final CellReader reader;
    private final List<List<Span>> rows;

    private FirstRows(Columns columns, ReadOptions options, List<List<Span>> rows) {
        this.columns = columns;
        this.options = options;
        this.rows = rows;
        reader = options.cellReader();
    }

    /**
     * Checks rows that have a cell for each column.
     *
     * @throws BadInput if the table is ambiguous, with the option that settles it
     */
    public static void check(Columns columns, ReadOptions options, List<List<Span>> rows) throws BadInput {
        FirstRows first = new FirstRows(columns, options, rows);
        if (!columns.has(Role.TARGET)) {
            first.checkForUnnamedTarget();
            first.checkThatNoTargetIsNeeded();
        }
        first.checkForLostZeros();
    }

    private void checkForUnnamedTarget() throws BadInput {
        for (int column = 0; column < columns.count() && !options.columns().containsKey(Role.TARGET); column++) {
            if (!columns.isUsed(column) && looksLikeTargets(column)) {
                String name = columns.names().get(column);
                throw new BadInput("there is no target column, but column " + Visible.quote(name) + " is shaped like"
                        + " the start; use it with --column target=" + Visible.text(name) + ", or say that there is"
                        + " none with --column target=");
            }
        }
    }

    /** Whether most of the column's filled cells would be valid targets. A column of numbers can fit now and then. */
    private boolean looksLikeTargets(int column) {
        int balance = 0;
        for (List<Span> row : rows) {
            Span cell = Spellings.value(row.get(column));
            if (!cell.isEmpty()) {
                Cells cells = columns.cells(row::get).withTarget(cell);
                Puzzle puzzle = reader.puzzle(cells);
                if (puzzle != null && puzzle.target() != Puzzle.Target.NONE) {
                    balance += reader.read(0, cells, Span.EMPTY) instanceof Entry.Valid ? 2 : -1;
                }
            }
        }
        return balance > 0;
    }

    private void checkThatNoTargetIsNeeded() throws BadInput {
        Puzzle only = columns.has(Role.PUZZLE) ? null : reader.defaultPuzzle();
        boolean allNeedOne = rows.size() >= ENOUGH_TO_TELL
                && rows.stream().allMatch(row -> needsTarget(reader.puzzle(columns.cells(row::get))));
        if (needsTarget(only) || allNeedOne) {
            throw new BadInput("these records need a target, and there is no target column; name it with"
                    + " --column target=NAME");
        }
    }

    private static boolean needsTarget(@Nullable Puzzle puzzle) {
        return puzzle != null && puzzle.target() == Puzzle.Target.REQUIRED;
    }

    /** Half of all rows of digits begin with 0. Where none of many does, they have been through a number's format. */
    private void checkForLostZeros() throws BadInput {
        int numbers = 0;
        for (List<Span> row : rows) {
            Cells cells = columns.cells(row::get);
            // A size settles it for its row.
            Puzzle puzzle = Spellings.value(cells.size()).isEmpty() ? reader.puzzle(cells) : null;
            for (Role role : List.of(Role.START, Role.TARGET)) {
                Span cell = cells.get(role).strip();
                Span value = Spellings.value(cell);
                if (puzzle != null && puzzle.smallest() instanceof Size.Row && startsWithDigit(value)) {
                    boolean keptAsText = value.length() < cell.length();
                    if (keptAsText || (value.at(0) == '0' && startsWithDigit(value.slice(1, value.length())))) {
                        return;
                    }
                    numbers++;
                }
            }
        }
        if (numbers >= ENOUGH_TO_TELL) {
            throw new BadInput("none of the first " + Words.number(numbers) + " cells of 0s and 1s has a leading zero,"
                    + " so a spreadsheet has probably dropped them; export the columns as text, or add a size column");
        }
    }

    private static boolean startsWithDigit(Span value) {
        return !value.isEmpty() && (value.at(0) == '0' || value.at(0) == '1');
    }
}
