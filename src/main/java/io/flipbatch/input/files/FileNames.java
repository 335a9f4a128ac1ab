package io.flipbatch.input.files;

import io.flipbatch.input.InputFormat;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a file's name says of its content. */
public final class FileNames {
    /** Parquet is among them, since its rows are read as JSON. */
    private static final Map<String, InputFormat> FORMATS = Map.of(
            "csv",
            InputFormat.TABLE,
            "tsv",
            InputFormat.TABLE,
            "json",
            InputFormat.JSON,
            "jsonl",
            InputFormat.JSON,
            "ndjson",
            InputFormat.JSON,
            "parquet",
            InputFormat.JSON,
            "in",
            InputFormat.JUDGE);

    private FileNames() {}

    /** The extension in lower case, looking through any {@link Compression}; empty for none. */
    static String extension(String name) {
        String bare = Compression.bareName(name).toLowerCase(Locale.ROOT);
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

    /** Whether Spark or Hadoop named the file. They write an empty one for a partition without rows. */
    public static boolean isSparkPart(String name) {
        return name.matches("(?s)(.*[/\\\\])?part-([mr]-)?\\d{5,}([-.][^/]*)?");
    }

    /** The format that the name settles, if it does. */
    public static @Nullable InputFormat format(String name) {
        return FORMATS.get(extension(name));
    }

    /** Whether a folder's file of this name is data, in a format that is read or not. */
    public static boolean isData(String name) {
        // Office keeps a lock file named ~$book.xlsx beside an open workbook.
        return !name.startsWith("~$")
                && (format(name) != null
                        || extension(name).equals("txt")
                        || UnsupportedFormats.adviceByName(name).isPresent());
    }
}
