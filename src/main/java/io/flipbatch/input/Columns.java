package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;

/** Which of a table's columns plays each role, counting from 0; -1 stands for none. */
public record Columns(List<String> names, int id, int puzzle, int start, int target, int size, int expected) {

    /** The headers that a role answers to, the best first. */
    static List<String> headers(Role role, Map<Role, String> chosen) {
        String own = chosen.get(role);
        if (own != null) {
            return own.isEmpty() ? List.of() : List.of(key(own));
        }
        List<String> taken = chosen.values().stream().map(Columns::key).toList();
        return usualHeaders(role).stream()
                .filter(header -> !taken.contains(header))
                .toList();
    }

    private static List<String> usualHeaders(Role role) {
        return switch (role) {
            case ID -> List.of("id", "name");
            case PUZZLE -> List.of("puzzle", "problem", "type");
            case START -> List.of("start", "initial", "board", "grid");
            case TARGET -> List.of("target", "goal");
            case SIZE -> List.of("size", "n");
            case EXPECTED -> List.of("expected", "answer");
        };
    }

    /** A header as it is compared: whatever cannot be seen in it must not hide a target or a size column. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder();
        name.codePoints()
                .filter(c -> !Character.isSpaceChar(c) && !Character.isISOControl(c))
                .filter(c -> Character.getType(c) != Character.FORMAT)
                .forEach(key::appendCodePoint);
        return Normalizer.normalize(key, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Gives the columns of these names their roles, and checks that records can be read by them. */
    public static Columns of(List<String> names, ReadOptions options) throws BadInput {
        List<String> keys = names.stream().map(Columns::key).toList();
        Columns columns = new Columns(
                List.copyOf(names),
                find(Role.ID, keys, options),
                find(Role.PUZZLE, keys, options),
                find(Role.START, keys, options),
                find(Role.TARGET, keys, options),
                find(Role.SIZE, keys, options),
                find(Role.EXPECTED, keys, options));
        if (!columns.has(Role.PUZZLE) && options.choice() == null) {
            throw new BadInput("there is no puzzle column; name the puzzle with --puzzle, or its column with"
                    + " --column puzzle=NAME");
        }
        return columns;
    }

    private static int find(Role role, List<String> keys, ReadOptions options) throws BadInput {
        List<String> headers = headers(role, options.columns());
        for (String header : headers) {
            if (keys.indexOf(header) != keys.lastIndexOf(header)) {
                throw new BadInput(
                        "two columns are named " + Visible.quote(header) + "; rename the one that is not the " + role);
            }
            if (keys.contains(header)) {
                return keys.indexOf(header);
            }
        }
        if (!headers.isEmpty() && (role == Role.START || options.columns().containsKey(role))) {
            throw new BadInput("there is no column " + Visible.quote(headers.get(0)) + " for the " + role
                    + "; name the right one with --column " + role + "=NAME");
        }
        return -1;
    }

    public int count() {
        return names.size();
    }

    public int of(Role role) {
        return switch (role) {
            case ID -> id;
            case PUZZLE -> puzzle;
            case START -> start;
            case TARGET -> target;
            case SIZE -> size;
            case EXPECTED -> expected;
        };
    }

    public boolean has(Role role) {
        return of(role) >= 0;
    }

    boolean isUsed(int column) {
        return Arrays.stream(Role.values()).anyMatch(role -> of(role) == column);
    }

    /** Sorts a row's cells, which are asked for by column, into their roles. */
    public Cells cells(IntFunction<Span> row) {
        IntFunction<Span> cell = column -> column < 0 ? Span.EMPTY : row.apply(column);
        return new Cells.Listed(
                cell.apply(id),
                cell.apply(puzzle),
                cell.apply(start),
                cell.apply(target),
                cell.apply(size),
                cell.apply(expected));
    }

    /** The header of a role's column, or the role's own name where it has none. */
    String name(Role role) {
        return has(role) ? names.get(of(role)) : role.toString();
    }
}
