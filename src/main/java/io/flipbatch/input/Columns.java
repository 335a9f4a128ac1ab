package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which of a table's columns plays which role. */
public final class Columns {
    private final List<String> names;
    private final @Nullable Role[] roles;

    private Columns(List<String> names, @Nullable Role[] roles) {
        this.names = List.copyOf(names);
        this.roles = roles;
    }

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
        @Nullable Role[] roles = new Role[names.size()];
        for (Role role : Role.values()) {
            List<String> headers = headers(role, options.columns());
            String header = headers.stream().filter(keys::contains).findFirst().orElse(null);
            if (header == null) {
                if (!headers.isEmpty()
                        && (role == Role.START || options.columns().containsKey(role))) {
                    throw new BadInput("there is no column " + Visible.quote(headers.get(0)) + " for the " + role
                            + "; name the right one with --column " + role + "=NAME");
                }
            } else if (keys.indexOf(header) != keys.lastIndexOf(header)) {
                throw new BadInput(
                        "two columns are named " + Visible.quote(header) + "; rename the one that is not the " + role);
            } else {
                roles[keys.indexOf(header)] = role;
            }
        }
        Columns columns = new Columns(names, roles);
        if (!columns.has(Role.PUZZLE) && options.problem() == null) {
            throw new BadInput("there is no puzzle column; name the puzzle with --puzzle, or its column with"
                    + " --column puzzle=NAME");
        }
        return columns;
    }

    public int count() {
        return roles.length;
    }

    public @Nullable Role role(int column) {
        return roles[column];
    }

    public boolean has(Role role) {
        return Arrays.asList(roles).contains(role);
    }

    /** Sorts a row that has a cell for each column by role. */
    public Cells cells(List<Span> row) {
        Cells cells = new Cells();
        for (int column = 0; column < roles.length; column++) {
            Role role = roles[column];
            if (role != null) {
                cells.put(role, row.get(column));
            }
        }
        return cells;
    }

    String name(int column) {
        return names.get(column);
    }

    /** The header of a role's column, or the role's own name where it has none. */
    String name(Role role) {
        int column = Arrays.asList(roles).indexOf(role);
        return column < 0 ? role.toString() : names.get(column);
    }
}
