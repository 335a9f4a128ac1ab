package io.flipbatch.input;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a file's name says of its content. */
public final class FileNames {
    private static final Set<String> TABLES = Set.of("csv", "tsv");
    private static final Set<String> READ = Set.of("csv", "tsv", "txt", "in");

    private FileNames() {}

    /** The extension in lower case, looking through {@code .gz}; empty for none. */
    static String extension(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        String bare = lower.endsWith(".gz") ? lower.substring(0, lower.length() - ".gz".length()) : lower;
        int dot = bare.lastIndexOf('.');
        return dot < 0 ? "" : bare.substring(dot + 1);
    }

    public static boolean isTable(String name) {
        return TABLES.contains(extension(name));
    }

    /** The format that the name settles, if it does. */
    static @Nullable InputFormat format(String name) {
        return isTable(name) ? InputFormat.TABLE : extension(name).equals("in") ? InputFormat.JUDGE : null;
    }

    /** Whether a folder's file of this name is data, in a format that is read or not. */
    public static boolean isData(String name) {
        // Office keeps a lock file named ~$book.xlsx beside an open workbook.
        return !name.startsWith("~$")
                && (READ.contains(extension(name))
                        || OtherFormats.adviceByName(name).isPresent());
    }
}
