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
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lists which columns of an input were used and which were ignored. The log and the summary show these lists, so that
 * users can notice a column that was overlooked. Both lists are empty for a format without a header.
 *
 * @param used the names of the columns from which each kind of value, such as the start board, was read. There can be
 *     several names, because one JSON record may say "board" and the next "grid"
 * @param ignored the names of the other columns, up to {@link #MOST_IGNORED}
 */
public record ColumnUse(Map<Role, List<String>> used, List<String> ignored) {
    public static final ColumnUse NONE = new ColumnUse(Map.of(), List.of());

    /**
     * At most this many ignored columns are listed. Each record of a JSON file can have new field names, so the list
     * could otherwise grow without limit.
     */
    private static final int MOST_IGNORED = 200;

    private static final int LONGEST_NAME = 100;
    private static final int MOST_SUGGESTED = 12;

    public static ColumnUse of(Columns columns) {
        Map<Role, List<String>> used = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            if (columns.has(role)) {
                used.put(role, List.of(columns.name(role)));
            }
        }
        // A JSON object such as "state" is not listed as ignored if a member such as "state.board" is used.
        Predicate<String> hasUsedMember =
                name -> used.values().stream().anyMatch(names -> names.get(0).startsWith(name + "."));
        List<String> ignored = Arrays.stream(columns.unused())
                .mapToObj(column -> Span.of(columns.names().get(column)).head(LONGEST_NAME))
                .filter(name -> !name.isBlank() && !hasUsedMember.test(name))
                .limit(MOST_IGNORED)
                .toList();
        return new ColumnUse(used, ignored);
    }

    public boolean isEmpty() {
        return used.isEmpty() && ignored.isEmpty();
    }

    /**
     * Merges this report of used and ignored columns with another report. The names are sorted, so that the result does
     * not depend on the order in which threads finish.
     */
    public ColumnUse plus(ColumnUse other) {
        Map<Role, List<String>> both = new EnumMap<>(Role.class);
        both.putAll(used);
        other.used.forEach((role, names) -> both.merge(role, names, ColumnUse::union));
        return new ColumnUse(both, union(ignored, other.ignored));
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream())
                .distinct()
                .sorted()
                .limit(MOST_IGNORED)
                .toList();
    }

    /**
     * Throws if the input lacks a required column. The column of start boards is always required. The column of puzzle
     * names is required unless {@code --puzzle} was given.
     *
     * @param chosen extra columns to require, because the user named them with {@code --column}
     */
    public void require(ReadOptions options, Set<Role> chosen) throws BadInput {
        for (Role role : Role.values()) {
            List<String> headers = Columns.headers(role, options.columns());
            if (!used.containsKey(role) && !headers.isEmpty() && (role == Role.START || chosen.contains(role))) {
                throw new BadInput("there is no column " + SafeText.quote(headers.get(0)) + " for the " + role
                        + "; name the right one with --column " + role + "=NAME" + suggestions());
            }
        }
        if (!used.containsKey(Role.PUZZLE) && options.choice() == null) {
            throw new BadInput("there is no puzzle column; name the puzzle with --puzzle, or its column with"
                    + " --column puzzle=NAME");
        }
    }

    /**
     * Returns the ignored columns as a suggestion, such as {@code ('a' or 'b'?)}, to end a message about a missing
     * column. The text is empty if no column was ignored.
     */
    public String suggestions() {
        List<String> names =
                ignored.stream().limit(MOST_SUGGESTED).map(SafeText::quote).toList();
        return names.isEmpty() ? "" : " (" + Phrases.either(names) + "?)";
    }
}
