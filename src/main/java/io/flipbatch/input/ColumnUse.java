package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What was made of an input's columns. A format without a header has none to tell of.
 *
 * @param used the names of the columns that played each role; the records of a JSON file may differ in them
 * @param ignored the names of the others, up to {@link #MOST_IGNORED}
 */
public record ColumnUse(Map<Role, List<String>> used, List<String> ignored) {
    public static final ColumnUse NONE = new ColumnUse(Map.of(), List.of());

    private static final int MOST_IGNORED = 200;
    private static final int LONGEST_NAME = 100;

    public static ColumnUse of(Columns columns) {
        Map<Role, List<String>> used = new EnumMap<>(Role.class);
        Arrays.stream(Role.values()).filter(columns::has).forEach(role -> used.put(role, List.of(columns.name(role))));
        List<String> ignored = Arrays.stream(columns.unused())
                .mapToObj(column -> Span.of(columns.names().get(column)).head(LONGEST_NAME))
                // A JSON object is not ignored if one of its members is used.
                .filter(name -> !name.isBlank()
                        && used.values().stream().noneMatch(own -> own.get(0).startsWith(name + ".")))
                .limit(MOST_IGNORED)
                .toList();
        return new ColumnUse(used, ignored);
    }

    public boolean isEmpty() {
        return used.isEmpty() && ignored.isEmpty();
    }

    /** The use in both sets of records. Names are sorted, so that the order in which threads add does not show. */
    public ColumnUse plus(ColumnUse other) {
        Map<Role, List<String>> both = new EnumMap<>(Role.class);
        both.putAll(used);
        other.used.forEach((role, names) -> both.merge(role, names, ColumnUse::union));
        return new ColumnUse(both, union(ignored, other.ignored));
    }

    private static List<String> union(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream())
                .distinct()
                .sorted()
                .limit(MOST_IGNORED)
                .toList();
    }

    /** Checks that there was a column for the start, one for the puzzle if it is needed, and each of {@code chosen}. */
    public void require(ReadOptions options, Set<Role> chosen) throws BadInput {
        for (Role role : Role.values()) {
            List<String> headers = Columns.headers(role, options.columns());
            if (!used.containsKey(role) && !headers.isEmpty() && (role == Role.START || chosen.contains(role))) {
                throw new BadInput("there is no column " + SafeText.quote(headers.get(0)) + " for the " + role
                        + "; name the right one with --column " + role + "=NAME" + others());
            }
        }
        if (!used.containsKey(Role.PUZZLE) && options.choice() == null) {
            throw new BadInput("there is no puzzle column; name the puzzle with --puzzle, or its column with"
                    + " --column puzzle=NAME");
        }
    }

    /** The end of a message that asks for a column: those that there are to choose from. */
    public String others() {
        return ignored.isEmpty()
                ? ""
                : " ("
                        + Phrases.either(
                                ignored.stream().limit(12).map(SafeText::quote).toList()) + "?)";
    }
}
