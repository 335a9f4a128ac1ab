package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The names of a record's fields, and which of them plays each role. Columns count from 0, and -1 stands for none. */
@SuppressWarnings("EnumOrdinal") // Several roles are looked up for each record, and an array is the quickest way.
public final class Columns {
    public static final Columns NONE = standard();

    private static final int LONGEST_NAME = 1000;

    private final List<String> names;
    // Each record asks for it, and asking the list takes three loads more.
    private final int count;
    private final Set<String> nested;
    private final int[] byRole = new int[Role.values().length];
    private final int width;
    private final int[] unused;
    private final List<Spare> spares = new ArrayList<>();
    private final Set<Role> byUsualHeader = EnumSet.noneOf(Role.class);
    private final @Nullable String ambiguity;

    /** An unused column that is named after a role: a better header stands beside it, or it is a nested member. */
    public record Spare(int column, Role role) {}

    /** Gives each role the first of its headers that is among the names. {@code chosen} is the user's own choice. */
    public Columns(List<String> names, Map<Role, String> chosen) {
        this(names, Set.of(), chosen);
    }

    /** The same, where the {@code nested} names are members of an object in another column. */
    public Columns(List<String> names, Set<String> nested, Map<Role, String> chosen) {
        this.nested = Set.copyOf(nested);
        this.names = List.copyOf(names);
        count = names.size();
        List<String> keys = names.stream().map(Columns::key).toList();
        String tie = null;
        for (Role role : Role.values()) {
            List<Integer> found = headers(role, chosen).stream()
                    .map(header -> find(header, keys))
                    .filter(columns ->
                            columns.isEmpty() || chosen.containsKey(role) || !isOnlyAContainer(columns.get(0), role))
                    .filter(columns -> !columns.isEmpty())
                    .findFirst()
                    .orElse(List.of(-1));
            byRole[role.ordinal()] = found.get(0);
            if (found.size() > 1) {
                tie = "two columns are named " + SafeText.quote(keys.get(found.get(0)))
                        + "; rename the one that is not the " + role;
            }
        }
        int second = -1;
        String[] sides = chosen.getOrDefault(Role.SIZE, "").split(",", -1);
        if (sides.length == 2 && byRole[Role.SIZE.ordinal()] < 0) {
            List<Integer> heights = find(sides[0], keys);
            List<Integer> widths = find(sides[1], keys);
            if (heights.size() == 1 && widths.size() == 1) {
                byRole[Role.SIZE.ordinal()] = heights.get(0);
                second = widths.get(0);
            }
        }
        width = second;
        ambiguity = tie;
        unused = IntStream.range(0, names.size())
                .filter(column -> column != width && Arrays.stream(byRole).noneMatch(used -> used == column))
                .toArray();
        findSpares(keys, chosen);
    }

    private void findSpares(List<String> keys, Map<Role, String> chosen) {
        Map<String, Role> usual = new HashMap<>();
        for (Role role : Role.values()) {
            if (!chosen.containsKey(role)) {
                byUsualHeader.add(role);
                headers(role, chosen).forEach(header -> usual.put(key(header), role));
            }
        }
        for (int column : unused) {
            Role role = usual.get(lastKey(names.get(column)));
            // A nested answer may be anyone's, but a nested rule is the record's.
            if (role != null
                    && !isOnlyAContainer(column, role)
                    && (role != Role.EXPECTED || usual.containsKey(keys.get(column)))) {
                spares.add(new Spare(column, role));
            }
        }
    }

    /**
     * Returns whether a column is a JSON object that only groups other fields, although it is named like the puzzle or
     * the expected answer. An example is {@code "problem": {"grid": "11/10"}}. An object's members directly follow it.
     */
    private boolean isOnlyAContainer(int column, Role role) {
        if ((role != Role.PUZZLE && role != Role.EXPECTED) || column + 1 == count) {
            return false;
        }
        String next = names.get(column + 1);
        return nested.contains(next) && next.startsWith(names.get(column) + ".");
    }

    /** The columns of a format that has no header, named after their roles. */
    public static Columns standard(Role... roles) {
        Columns columns = new Columns(Arrays.stream(roles).map(Role::toString).toList(), Map.of());
        columns.byUsualHeader.clear();
        return columns;
    }

    /** The headers that a role answers to, the best first. */
    public static List<String> headers(Role role, Map<Role, String> chosen) {
        String own = chosen.get(role);
        if (own != null) {
            return own.isEmpty() ? List.of() : List.of(own);
        }
        List<String> taken = chosen.values().stream().map(Columns::key).toList();
        return usualHeaders(role).stream()
                .filter(header -> !taken.contains(key(header)))
                .toList();
    }

    private static List<String> usualHeaders(Role role) {
        return switch (role) {
            case ID -> List.of("id", "name");
            case PUZZLE -> List.of("puzzle", "problem", "type");
            case START -> List.of("start", "initial", "board", "grid", "initial state");
            case TARGET -> List.of("target", "goal");
            case SIZE -> List.of("size", "n", "grid size");
            case EXPECTED -> List.of("expected", "answer");
            case COLOURS -> List.of("colours", "colors", "state count");
            case WINDOW -> List.of("window", "k");
            case WIRING -> List.of("wiring", "switches", "buttons");
            case EDGES -> List.of("edges");
            case ATTEMPT, MATRIX -> List.of();
        };
    }

    /** Whether a name is one of a role's headers. */
    public static boolean isHeader(String name, Role role, Map<Role, String> chosen) {
        return headers(role, chosen).stream().map(Columns::key).anyMatch(key(name)::equals);
    }

    /**
     * A name as it is compared. Letter case, the marks between words, a comment sign before it, and whatever cannot be
     * seen in it must not hide a target or a size.
     */
    public static String key(String name) {
        if (name.length() > LONGEST_NAME) {
            return name;
        }
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean unseen =
                    Character.isSpaceChar(c) || Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
            // In a path, -1 is another item than 1.
            boolean joinsWords = c == '_' || (c == '-' && !name.startsWith(".", i - 1));
            if (!unseen && !joinsWords && (c != '#' || !key.isEmpty())) {
                key.append(c);
            }
        }
        return key.isEmpty()
                ? name.strip()
                : Normalizer.normalize(key, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The {@link #key} of a path's last name, as of {@code colours} in {@code state.colours}. */
    public static String lastKey(String path) {
        return key(path.substring(path.lastIndexOf('.') + 1));
    }

    /** The column of this name, or -1. */
    public int find(String name) {
        List<Integer> found = find(name, names.stream().map(Columns::key).toList());
        return found.isEmpty() ? -1 : found.get(0);
    }

    /** Of several columns that match, those that are spelt the same are meant: {@code id} wins over {@code _id}. */
    private List<Integer> find(String name, List<String> keys) {
        String key = key(name);
        List<Integer> alike = IntStream.range(0, keys.size())
                .filter(column -> keys.get(column).equals(key))
                .boxed()
                .toList();
        List<Integer> same = alike.stream()
                .filter(column -> names.get(column).strip().equalsIgnoreCase(name))
                .toList();
        return same.isEmpty() ? alike : same;
    }

    /** Checks that these columns, as a header that holds for all records, have each role that is needed, once. */
    public void check(ReadOptions options) throws BadInput {
        if (ambiguity != null) {
            throw new BadInput(ambiguity);
        }
        ColumnUse.of(this).require(options, options.columns().keySet());
    }

    /** Why it cannot be told which column plays some role, or null if it can. */
    public @Nullable String ambiguity() {
        return ambiguity;
    }

    public List<String> names() {
        return names;
    }

    public int count() {
        return count;
    }

    public int of(Role role) {
        return byRole[role.ordinal()];
    }

    /** Where the size is in two columns, the second. The role's own column is then the height. */
    public int width() {
        return width;
    }

    public boolean has(Role role) {
        return of(role) >= 0;
    }

    /** Returns whether any column declares switches, as a wiring, as edges or as a matrix. */
    public boolean hasLists() {
        return has(Role.WIRING) || has(Role.EDGES) || has(Role.MATRIX);
    }

    /** Whether a column is the record's own, and not a part of another. */
    public boolean isTopLevel(int column) {
        return !nested.contains(names.get(column));
    }

    /** The columns that play no role, for reading only. */
    public int[] unused() {
        return unused;
    }

    /** For reading only. */
    public List<Spare> spares() {
        return spares;
    }

    /** Whether a column has this role for its header alone, and not because the user or the format says so. */
    public boolean isByHeaderAlone(Role role) {
        return has(role) && byUsualHeader.contains(role);
    }

    /** The header of a role's column, or the role's own name where it has none. */
    public String name(Role role) {
        String own = has(role) ? names.get(of(role)) : role.toString();
        return role == Role.SIZE && width >= 0 ? own + "," + names.get(width) : own;
    }
}
