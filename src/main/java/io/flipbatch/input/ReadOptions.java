package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.problem.file.PuzzleChoice;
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
 * What the user says of the inputs. Each part may be left out.
 *
 * @param choice the puzzle of records that name none
 * @param flatShape the shape of every grid, which those without row separators need
 * @param records the path of a JSON document's records, with {@code .} for the whole of it
 * @param columns the header for a role; an empty one says that there is no such column
 * @param values a role's value for the records that have none
 * @param moves how attempts are written
 * @param shapeBinds whether a board that shows a size of its own must have the {@code flatShape} too
 */
public record ReadOptions(
        @Nullable PuzzleChoice choice,
        Size.@Nullable Grid flatShape,
        @Nullable InputFormat format,
        @Nullable String records,
        Map<Role, String> columns,
        Map<Role, String> values,
        Charset encoding,
        BoardEncoding spelling,
        MoveStyle moves,
        boolean shapeBinds) {
    public static final ReadOptions DEFAULTS =
            new ReadOptions(null, null, null, null, Map.of(), Map.of(), UTF_8, BoardEncoding.USUAL, MoveStyle.UNSAID);

    public ReadOptions {
        Map<Role, String> named = new TreeMap<>(columns);
        for (Role role : values.keySet()) {
            // A value becomes a column, so its role needs a header even where it answers to none.
            if (Columns.headers(role, columns).isEmpty()) {
                named.put(role, "(" + role + ")");
            }
        }
        columns = Collections.unmodifiableMap(named);
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** Options under which a shape, if there is one, is that of every grid. */
    public ReadOptions(
            @Nullable PuzzleChoice choice,
            Size.@Nullable Grid flatShape,
            @Nullable InputFormat format,
            @Nullable String records,
            Map<Role, String> columns,
            Map<Role, String> values,
            Charset encoding,
            BoardEncoding spelling,
            MoveStyle moves) {
        this(choice, flatShape, format, records, columns, values, encoding, spelling, moves, true);
    }

    /** The same, with a shape that serves only the boards that show none. */
    public ReadOptions withUsualShape(Size.@Nullable Grid shape) {
        return new ReadOptions(choice, shape, format, records, columns, values, encoding, spelling, moves, false);
    }

    /** Whether a column of proposed moves is to be graded. */
    public boolean hasAttempts() {
        return !columns.getOrDefault(Role.ATTEMPT, "").isEmpty();
    }

    /** Text that is equal for two sets of options only if they read every file alike. */
    public String fingerprint() {
        return "puzzle=" + choice + " size=" + flatShape + " format=" + format + " columns=" + columns + " encoding="
                + encoding + " spelling=" + spelling + " moves=" + moves
                + " records=" + records + " values=" + values;
    }
}
