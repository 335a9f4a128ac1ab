package io.flipbatch.input;

import static java.util.stream.Collectors.toMap;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds the column names of a record, and knows what each column is for. The purpose of a column is called its {@link
 * Role}: for example, a column named {@code grid} has the role "start board".
 *
 * <p>The format readers build this object from a header or from the keys of a JSON object. Columns are numbered from 0,
 * and -1 means that there is no such column.
 */
@SuppressWarnings("EnumOrdinal") // Several roles are looked up for each record, and an array is the quickest way.
public final class Columns {
    public static final Columns NONE = standard();

    /** A text longer than this cannot be a real column name, so {@link #comparisonKey} does not spend time on it. */
    private static final int LONGEST_NAME = 1000;

    private final List<String> names;

    /** The {@link #comparisonKey} of each name. */
    private final List<String> keys;

    /** The column names that the user gave with {@code --column ROLE=NAME}. */
    private final Map<Role, String> chosen;

    // This is names.size(). It is needed for every record, and a field is faster to read than a list's size.
    private final int count;
    private final Set<String> nested;
    private final int[] columnByRole = new int[Role.values().length];
    private int widthColumn = -1;
    private final int[] unused;
    private final List<UnusedRoleColumn> unusedRoleColumns = new ArrayList<>();
    private @Nullable String ambiguity;

    /**
     * An ignored column that the user probably expects flipbatch to read. For example, flipbatch reads a JSON key
     * {@code colours} at the top level of a record, but ignores the nested key {@code state.colours}.
     */
    public record UnusedRoleColumn(int column, Role role) {}

    /**
     * Works out from the column names which column holds the start board, the target and so on. If several names fit,
     * such as {@code start} and {@code board}, the name that {@link #headers} lists first wins.
     *
     * @param chosen the headers that the user named with {@code --column ROLE=NAME}
     */
    public Columns(List<String> names, Map<Role, String> chosen) {
        this(names, Set.of(), chosen);
    }

    /**
     * Works out which key of a JSON record holds the start board, the target and so on. For the record {@code {"id": 1,
     * "state": {"board": "01"}}}, the arguments are as follows.
     *
     * @param names the paths of all keys: {@code id}, {@code state} and {@code state.board}
     * @param nested the paths of the keys in inner objects: only {@code state.board}
     */
    public Columns(List<String> names, Set<String> nested, Map<Role, String> chosen) {
        this.names = List.copyOf(names);
        this.nested = Set.copyOf(nested);
        this.chosen = chosen;
        count = names.size();
        keys = names.stream().map(Columns::comparisonKey).toList();
        for (Role role : Role.values()) {
            columnByRole[role.ordinal()] = findRole(role);
        }
        findHeightAndWidth();
        unused = IntStream.range(0, count)
                .filter(column -> column != widthColumn && roleOf(column) == null)
                .toArray();
        findUnusedRoleColumns();
    }

    /**
     * Returns the index of the column that holds one kind of value, such as the start board, or -1 if none does. The
     * accepted names, such as "start" and "board", are tried in order. If two columns have the same name, {@link
     * #ambiguity} is set.
     */
    private int findRole(Role role) {
        for (String header : headers(role, chosen)) {
            List<Integer> found = findAll(header);
            if (!found.isEmpty() && (chosen.containsKey(role) || !isOnlyAContainer(found.get(0), role))) {
                if (found.size() > 1) {
                    String name = SafeText.quote(comparisonKey(header));
                    ambiguity = "two columns are named " + name + "; rename the one that is not the " + role;
                }
                return found.get(0);
            }
        }
        return -1;
    }

    /** Finds the two columns that together hold a board's size, if the user gave {@code --column size=rows,cols}. */
    private void findHeightAndWidth() {
        String[] sides = chosen.getOrDefault(Role.SIZE, "").split(",", -1);
        if (sides.length == 2
                && !has(Role.SIZE)
                && findAll(sides[0]).size() == 1
                && findAll(sides[1]).size() == 1) {
            columnByRole[Role.SIZE.ordinal()] = find(sides[0]);
            widthColumn = find(sides[1]);
        }
    }

    /**
     * Finds ignored columns that the user probably expects flipbatch to read. For example, a table may have both {@code
     * target} and {@code goal}. Either name can mean the target board, but only {@code target} is read.
     */
    private void findUnusedRoleColumns() {
        Map<String, Role> roleByKey = new HashMap<>();
        for (Role role : Role.values()) {
            if (!chosen.containsKey(role)) {
                headers(role, chosen).forEach(header -> roleByKey.put(comparisonKey(header), role));
            }
        }
        for (int column : unused) {
            Role role = roleByKey.get(comparisonKeyOfLastPart(names.get(column)));
            // A nested field such as "reply.answer" may well be a player's guess rather than the correct answer. So it
            // is right to ignore that field, and the user need not be told.
            boolean isNestedAnswer = role == Role.EXPECTED && !roleByKey.containsKey(keys.get(column));
            if (role != null && !isNestedAnswer && !isOnlyAContainer(column, role)) {
                unusedRoleColumns.add(new UnusedRoleColumn(column, role));
            }
        }
    }

    /**
     * Returns whether a JSON key should be skipped because its value is an object. For example, the key "problem"
     * normally holds the name of a puzzle, but in {@code "problem": {"grid": "11/10"}} it only groups other keys. Only
     * keys for the puzzle name and the expected answer are ever skipped.
     */
    private boolean isOnlyAContainer(int column, Role role) {
        if ((role != Role.PUZZLE && role != Role.EXPECTED) || column + 1 == count) {
            return false;
        }
        // Nested JSON is flattened into a list of columns. {"problem": {"grid": "11/10"}} gives the column "problem"
        // and then "problem.grid". So a column is an object if the next column is one of its members.
        String next = names.get(column + 1);
        return nested.contains(next) && next.startsWith(names.get(column) + ".");
    }

    /**
     * Returns fixed columns for a format that has no header. For example, {@code standard(START, TARGET)} gives two
     * columns named "start" and "target".
     */
    public static Columns standard(Role... roles) {
        Map<Role, String> headers = Arrays.stream(roles).collect(toMap(role -> role, Role::toString));
        return new Columns(Arrays.stream(roles).map(Role::toString).toList(), headers);
    }

    /**
     * Returns these columns followed by more columns.
     *
     * @param newChosen the column names to treat as if the user had given them with {@code --column}
     */
    public Columns plus(List<String> moreNames, Map<Role, String> newChosen) {
        return new Columns(Stream.concat(names.stream(), moreNames.stream()).toList(), nested, newChosen);
    }

    /**
     * Returns the column names that are accepted for one kind of value, the most preferred first. For the target board,
     * they are "target" and "goal".
     *
     * <p>{@code chosen} holds the user's {@code --column} options. After {@code --column start=goal}, "goal" is the
     * only name for the start board, and is no longer accepted for the target.
     */
    public static List<String> headers(Role role, Map<Role, String> chosen) {
        String chosenHeader = chosen.get(role);
        if (chosenHeader != null) {
            return chosenHeader.isEmpty() ? List.of() : List.of(chosenHeader);
        }
        if (chosen.isEmpty()) {
            return usualHeaders(role);
        }
        List<String> taken =
                chosen.values().stream().map(Columns::comparisonKey).toList();
        return usualHeaders(role).stream()
                .filter(header -> !taken.contains(comparisonKey(header)))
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

    /**
     * Returns whether {@code name} is an accepted column name for the role. For example, "grid" is an accepted name for
     * {@link Role#START}, the start board.
     */
    public static boolean isHeader(String name, Role role, Map<Role, String> chosen) {
        return headers(role, chosen).stream().map(Columns::comparisonKey).anyMatch(comparisonKey(name)::equals);
    }

    /**
     * Returns the form in which column names are compared. It ignores letter case, spaces, underscores, hyphens,
     * invisible characters and a leading {@code #}. So {@code Grid_Size} and {@code # grid size} both become {@code
     * gridsize}.
     */
    public static String comparisonKey(String name) {
        if (name.length() > LONGEST_NAME) {
            return name;
        }
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean isInvisible =
                    Character.isSpaceChar(c) || Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
            // Drop hyphens that join words, as in "grid-size". Keep a hyphen after a dot: there it is a minus sign, and
            // the JSON path "boards.-1" must stay different from "boards.1".
            boolean joinsWords = c == '_' || (c == '-' && !name.startsWith(".", i - 1));
            if (!isInvisible && !joinsWords && (c != '#' || !key.isEmpty())) {
                key.append(c);
            }
        }
        return key.isEmpty()
                ? name.strip()
                : Normalizer.normalize(key, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /**
     * Returns the last part of a JSON path, normalised for comparing column names. For example, {@code state.Grid_Size}
     * gives {@code gridsize}.
     */
    public static String comparisonKeyOfLastPart(String path) {
        return comparisonKey(path.substring(path.lastIndexOf('.') + 1));
    }

    /** Returns the index of the column with this name, or -1 if there is none. */
    public int find(String name) {
        List<Integer> found = findAll(name);
        return found.isEmpty() ? -1 : found.get(0);
    }

    /**
     * Returns the columns with this name, ignoring differences such as letter case and underscores. Exact matches are
     * preferred, so a search for {@code id} does not also return {@code _id} when a table has both.
     */
    private List<Integer> findAll(String name) {
        String key = comparisonKey(name);
        List<Integer> withSameKey = new ArrayList<>();
        List<Integer> withSameName = new ArrayList<>();
        for (int column = 0; column < count; column++) {
            if (keys.get(column).equals(key)) {
                withSameKey.add(column);
                if (names.get(column).strip().equalsIgnoreCase(name)) {
                    withSameName.add(column);
                }
            }
        }
        return withSameName.isEmpty() ? withSameKey : withSameName;
    }

    /**
     * Throws if a required column is missing, or if it is unclear which column to read, as with two columns named
     * "start". Call this method for a header that applies to every record of an input.
     */
    public void check(ReadOptions options) throws BadInput {
        if (ambiguity != null) {
            throw new BadInput(ambiguity);
        }
        ColumnUse.of(this).require(options, options.columns().keySet());
    }

    /**
     * Returns an error message if two columns that flipbatch would read have the same name, such as "start". Otherwise
     * returns null.
     */
    public @Nullable String ambiguity() {
        return ambiguity;
    }

    public List<String> names() {
        return names;
    }

    public int count() {
        return count;
    }

    /** Returns the index of the column that holds this kind of value, such as the start board, or -1 if none does. */
    public int of(Role role) {
        return columnByRole[role.ordinal()];
    }

    /**
     * Returns what the column at this index holds, such as the start board, or null if flipbatch does not know its
     * name.
     */
    public @Nullable Role roleOf(int column) {
        for (Role role : Role.values()) {
            if (of(role) == column) {
                return role;
            }
        }
        return null;
    }

    /**
     * Returns the index of the column that holds the board's width, or -1 if there is none. Such a column exists only
     * after {@code --column size=rows,cols}. The size column then holds the height.
     */
    public int widthColumn() {
        return widthColumn;
    }

    public boolean has(Role role) {
        return of(role) >= 0;
    }

    /**
     * Returns whether a column says which lamps each switch changes. Such a column holds a list of lamps for each
     * switch (a wiring), the edges of a graph, or a matrix.
     */
    public boolean hasSwitchLists() {
        return has(Role.WIRING) || has(Role.EDGES) || has(Role.MATRIX);
    }

    /** Returns whether a column is a direct field of the record, unlike the nested JSON member {@code state.board}. */
    public boolean isTopLevel(int column) {
        return !nested.contains(names.get(column));
    }

    /** Returns the indexes of the columns that flipbatch does not read. The caller must not change the array. */
    public int[] unused() {
        return unused;
    }

    /**
     * Returns the ignored columns that the user probably expects flipbatch to read, such as {@code goal} in a table
     * that also has {@code target}. The caller must not change the list.
     */
    public List<UnusedRoleColumn> unusedRoleColumns() {
        return unusedRoleColumns;
    }

    /**
     * Returns whether flipbatch guessed the column for {@code role} from its name, as when it assumes that a column
     * "type" holds the name of the puzzle. Returns false if the user chose the column with {@code --column}, or if the
     * format has fixed columns.
     */
    public boolean isByHeaderAlone(Role role) {
        return has(role) && !chosen.containsKey(role);
    }

    /**
     * Returns the name of a column for use in messages. For the start board, for example, this is the header from the
     * file, such as "grid". If the file has no such column, it is the standard name "start".
     */
    public String name(Role role) {
        String header = has(role) ? names.get(of(role)) : role.toString();
        return role == Role.SIZE && widthColumn >= 0 ? header + "," + names.get(widthColumn) : header;
    }
}
