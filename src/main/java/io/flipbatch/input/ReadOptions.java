package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The options that say how to read the inputs of a run. The commands build this object, and the format readers use it.
 * A null or empty component means that the user did not give the option.
 *
 * @param choice the puzzle for records that name none ({@code --puzzle})
 * @param givenSize the size of the boards ({@code --size}), which is needed for a grid without row separators
 * @param records the path to the records inside a JSON document, or {@code .} for the whole document
 * @param columns which column holds which value, as in {@code --column start=grid}. An empty name means that the value
 *     is not read from any column
 * @param values defaults for records that lack a value, as in {@code --value size=5}
 * @param boardEncoding how the boards are written
 * @param moves how the moves of a player's proposed solution are written
 * @param enforcesGivenSize true if every board must have the size given with {@code --size}. If false, that size is
 *     only a default for boards that do not show their size
 */
public record ReadOptions(
        @Nullable PuzzleChoice choice,
        Size.@Nullable Grid givenSize,
        @Nullable InputFormat format,
        @Nullable String records,
        Map<Role, String> columns,
        Map<Role, String> values,
        Charset encoding,
        BoardEncoding boardEncoding,
        MoveStyle moves,
        boolean enforcesGivenSize) {
    public static final ReadOptions DEFAULTS = new ReadOptions(
            null, null, null, null, Map.of(), Map.of(), UTF_8, BoardEncoding.USUAL, MoveStyle.DEFAULT, true);

    public ReadOptions {
        Map<Role, String> headers = new TreeMap<>(columns);
        for (Role role : values.keySet()) {
            // "--value matrix=..." works by adding a column to every record, and that column needs a name. Unlike
            // "size", "matrix" is not a standard column name, so register the made-up name "(matrix)".
            if (Columns.headers(role, columns).isEmpty()) {
                headers.put(role, "(" + role + ")");
            }
        }
        columns = Collections.unmodifiableMap(headers);
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /**
     * Returns a copy with a default board size. With a default of 3x3, the board {@code 110011000} is read as 3x3. The
     * board {@code 11/10} shows its own size, and is still accepted as 2x2.
     */
    public ReadOptions withDefaultSize(Size.@Nullable Grid size) {
        return new ReadOptions(choice, size, format, records, columns, values, encoding, boardEncoding, moves, false);
    }

    /** Returns the puzzle that {@code --puzzle} names, or null if the option was not given. */
    public @Nullable Puzzle puzzle() {
        return choice == null ? null : choice.puzzle();
    }

    /** Returns the online judge's problem that {@code --puzzle} names, or null if it names no such problem. */
    public @Nullable Problem problem() {
        return choice == null ? null : choice.problem();
    }

    /** Returns whether each board is written as a bit mask or as a list of its lit cells, instead of cell by cell. */
    public boolean hasPackedBoards() {
        return !boardEncoding.packing().isNone();
    }

    /** Returns whether the user named a column of attempts, which are proposed solutions for flipbatch to grade. */
    public boolean hasAttempts() {
        return !columns.getOrDefault(Role.ATTEMPT, "").isEmpty();
    }

    /**
     * Returns a text that identifies these options. The text is stored with the results, so that a later run can tell
     * whether it would read the same input differently.
     */
    public String fingerprint() {
        return "puzzle=" + choice + " size=" + givenSize + " format=" + format + " columns=" + columns + " encoding="
                + encoding + " spelling=" + boardEncoding + " moves=" + moves
                + " records=" + records + " values=" + values;
    }
}
