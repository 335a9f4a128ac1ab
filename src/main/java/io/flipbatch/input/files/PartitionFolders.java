package io.flipbatch.input.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads the columns that are stored in folder names. Hive, Spark and DuckDB leave a partition column out of their
 * files, and name a folder {@code KEY=VALUE} instead. So every record in {@code puzzle=bulbs/a.csv} has a {@code
 * puzzle} column with the value {@code bulbs}.
 */
public final class PartitionFolders {
    private static final Logger LOG = LoggerFactory.getLogger(PartitionFolders.class);
    /** Hive and Spark write this text in a folder name when the column's value is null. */
    private static final String NO_VALUE = "__HIVE_DEFAULT_PARTITION__";

    private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    private PartitionFolders() {}

    public static boolean isColumn(String folder) {
        return folder.indexOf('=') > 0;
    }

    /**
     * Returns the column names and values that a file's folders give, starting with the outermost folder.
     *
     * @param name the file's path relative to its input folder
     * @throws BadInput if two folders give different values to the same column
     */
    public static Map<String, String> columns(String name) throws BadInput {
        List<String> path = List.of(name.split("/", -1));
        Map<String, String> columns = new LinkedHashMap<>();
        Map<String, String> firstNames = new HashMap<>();
        for (String folder : path.subList(0, path.size() - 1)) {
            if (isColumn(folder)) {
                String[] parts = folder.split("=", 2);
                String writtenKey = unescaped(parts[0]);
                // The folders Size=5 and size=5 give one column, which keeps the first of the two names.
                String key = firstNames.computeIfAbsent(Columns.comparisonKey(writtenKey), absent -> writtenKey);
                String value = parts[1].equals(NO_VALUE) ? "" : unescaped(parts[1]);
                if (!columns.computeIfAbsent(key, first -> value).equals(value)) {
                    throw new BadInput("its folders give " + SafeText.quote(key) + " two values; rename one of them");
                }
            }
        }
        return columns;
    }

    /**
     * Warns if a path on the command line includes a folder name such as {@code colors=3}, which flipbatch will ignore.
     *
     * <p>When the user gives the folder {@code data}, its subfolder {@code colors=3} sets the number of colours for all
     * the records inside. But only subfolders found during the search have this effect. If the user gives {@code
     * data/colors=3} directly, the 3 is not used, and the answers may be wrong. A file name such as {@code n=5.csv}
     * never sets a value, and gets no warning.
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

    /**
     * Returns whether the {@code KEY} in a folder name {@code KEY=VALUE} can change the answers. For example, {@code
     * colors} can, but {@code id} and {@code year} cannot.
     */
    private static boolean namesRole(String key) {
        return Stream.of(Role.values())
                .filter(role -> role != Role.ID)
                .anyMatch(role ->
                        Columns.comparisonKey(key).equals(role.toString()) || Columns.isHeader(key, role, Map.of()));
    }

    /**
     * Decodes the percent escapes in a folder name. Unlike in a URL, a plus sign stays as it is, as in {@code
     * lights-out+mod3}. So does a percent sign that is not followed by two hexadecimal digits.
     */
    private static String unescaped(String text) {
        return URLDecoder.decode(BARE_PERCENT.matcher(text).replaceAll("%25").replace("+", "%2B"), UTF_8);
    }
}
