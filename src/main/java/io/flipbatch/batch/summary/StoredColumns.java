package io.flipbatch.batch.summary;

import io.flipbatch.input.ColumnUse;
import io.flipbatch.puzzle.Role;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What was made of the columns, as a summary holds it. */
record StoredColumns(Map<String, List<String>> used, List<String> ignored) {
    static StoredColumns of(ColumnUse use) {
        Map<String, List<String>> used = new LinkedHashMap<>();
        use.used().forEach((role, names) -> used.put(role.toString(), names));
        return new StoredColumns(used, use.ignored());
    }

    ColumnUse toUse() {
        Map<Role, List<String>> roles = new EnumMap<>(Role.class);
        used.forEach((role, names) -> roles.put(Role.valueOf(role.toUpperCase(Locale.ROOT)), List.copyOf(names)));
        return new ColumnUse(roles, List.copyOf(ignored));
    }
}
