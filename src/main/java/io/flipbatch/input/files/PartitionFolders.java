package io.flipbatch.input.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a file's folders say of its records. Hive, Spark and DuckDB store a column as {@code KEY=VALUE}. */
public final class PartitionFolders {
    private static final Logger LOG = LoggerFactory.getLogger(PartitionFolders.class);
    private static final String NO_VALUE = "__HIVE_DEFAULT_PARTITION__";
    private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    private PartitionFolders() {}

    public static boolean isColumn(String folder) {
        return folder.indexOf('=') > 0;
    }

    /**
     * The values by their keys, outermost first, for a file's path below its input folder.
     *
     * @throws BadInput if two folders give one key different values
     */
    public static Map<String, String> columns(String name) throws BadInput {
        List<String> path = List.of(name.split("/", -1));
        Map<String, String> columns = new LinkedHashMap<>();
        for (String folder : path.subList(0, path.size() - 1)) {
            if (isColumn(folder)) {
                String[] parts = folder.split("=", 2);
                String spelt = unescaped(parts[0]);
                String key = columns.keySet().stream()
                        .filter(earlier -> Columns.key(earlier).equals(Columns.key(spelt)))
                        .findFirst()
                        .orElse(spelt);
                String value = parts[1].equals(NO_VALUE) ? "" : unescaped(parts[1]);
                if (!columns.computeIfAbsent(key, first -> value).equals(value)) {
                    throw new BadInput("its folders give " + SafeText.quote(key) + " two values; rename one of them");
                }
            }
        }
        return columns;
    }

    /**
     * Warns where a path that the user gave runs through a folder that would have given its records a role, such as
     * {@code colors=3}. A file named {@code n=5.csv} gives no column wherever it is, so it gets no warning.
     */
    public static void warnOfUnused(String argument, boolean isFolder) {
        List<String> path = List.of(argument.split("[/\\\\]", -1));
        for (String folder : path.subList(0, isFolder ? path.size() : path.size() - 1)) {
            if (isColumn(folder) && namesRole(unescaped(folder.substring(0, folder.indexOf('='))))) {
                LOG.warn(
                        "{}: {} gives no column, as it is not below the input; to use it, name the folder above it",
                        SafeText.text(argument),
                        SafeText.text(folder));
            }
        }
    }

    /** Returns whether a key is the name or a usual header of a role. The id is left out: it changes no answer. */
    private static boolean namesRole(String key) {
        return Stream.of(Role.values())
                .filter(role -> role != Role.ID)
                .anyMatch(role -> Columns.key(key).equals(role.toString()) || Columns.isHeader(key, role, Map.of()));
    }

    /** As in a URL, but a plus is a plus, as in {@code lights-out+mod3}, and so is a percent sign with no code. */
    private static String unescaped(String text) {
        return URLDecoder.decode(BARE_PERCENT.matcher(text).replaceAll("%25").replace("+", "%2B"), UTF_8);
    }
}
