package io.flipbatch.input.files;

import io.flipbatch.input.InputFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Tells from a file's name what the file holds. The search of an input folder and the choice of a format both use this
 * class.
 */
public final class FileNames {
    private FileNames() {}

    /**
     * Returns the extension in lower case, or an empty string if there is none. A compression ending is skipped, so
     * {@code a.CSV.gz} gives {@code csv}.
     */
    static String extension(String name) {
        String bare = Compression.withoutEnding(name).toLowerCase(Locale.ROOT);
        int dot = bare.lastIndexOf('.');
        return dot < 0 ? "" : bare.substring(dot + 1);
    }

    public static boolean isTable(String name) {
        return format(name) == InputFormat.TABLE;
    }

    public static boolean isJsonLines(String name) {
        return extension(name).equals("jsonl") || extension(name).equals("ndjson");
    }

    public static boolean isParquet(String name) {
        return extension(name).equals("parquet");
    }

    /**
     * Returns whether the name is like {@code part-00000.csv}, as Spark and Hadoop name their output. Such a file may
     * be empty, because they write a file even for a partition without rows.
     */
    public static boolean isSparkPart(String name) {
        return name.matches("(?s)(.*[/\\\\])?part-([mr]-)?\\d{5,}([-.][^/]*)?");
    }

    /** Returns the format that the file's extension implies, or null if it implies none, as with {@code .txt}. */
    public static @Nullable InputFormat format(String name) {
        return switch (extension(name)) {
            case "csv", "tsv" -> InputFormat.TABLE;
            // Each row of a Parquet file is converted to a JSON object.
            case "json", "jsonl", "ndjson", "parquet" -> InputFormat.JSON;
            case "in" -> InputFormat.JUDGE;
            default -> null;
        };
    }

    /**
     * Returns whether a file with this name holds data. That includes unsupported formats such as {@code .xlsx}, so
     * that those files fail with advice and are not silently skipped.
     */
    public static boolean isData(String name) {
        // Office keeps a lock file named ~$book.xlsx beside an open workbook.
        return !name.startsWith("~$")
                && (format(name) != null
                        || extension(name).equals("txt")
                        || UnsupportedFormats.adviceByName(name).isPresent());
    }
}
