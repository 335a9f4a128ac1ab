package io.flipbatch.input.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/**
 * Recognises folders that store a database table in the Delta Lake, Hudi or Iceberg format, so that flipbatch can
 * refuse them. In these formats, a deleted row stays in the data files, and a separate log records the deletion.
 * flipbatch cannot read that log, so it would treat deleted rows as valid input.
 */
public final class LoggedTables {
    /**
     * The subfolder in which each table format (Delta Lake, Hudi, Iceberg) keeps its log, and a pattern for the names
     * of the log files. Many ordinary folders are called {@code metadata}, so that name counts only if the folder
     * contains a file such as {@code v1.metadata.json}.
     */
    private static final Map<String, Pattern> LOG_FILES_BY_FOLDER = Map.of(
            "_delta_log", Pattern.compile(".*"),
            ".hoodie", Pattern.compile(".*"),
            "metadata", Pattern.compile(".*\\.metadata\\.json(\\.gz)?"));

    private LoggedTables() {}

    /** Returns the message that tells the user why flipbatch does not read this Delta Lake, Hudi or Iceberg table. */
    public static String refusal(String table) {
        return table + " is a Delta, Hudi or Iceberg table, whose files also hold rows that were deleted from it;"
                + " export its rows as plain Parquet or CSV, to a folder outside the table";
    }

    /**
     * Returns whether a folder is a Delta Lake, Hudi or Iceberg table. The folder may be on any file system.
     *
     * @param subfolders lists the file names in the subfolder with a given name, or gives nothing if that subfolder
     *     does not exist
     */
    public static boolean isTable(IOFunction<String, Optional<List<String>>> subfolders) throws IOException {
        for (String folder : LOG_FILES_BY_FOLDER.keySet()) {
            Optional<List<String>> files = subfolders.apply(folder);
            if (files.isPresent()
                    && (isLog(folder, "") || files.get().stream().anyMatch(file -> isLog(folder, file)))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns the root folder of the Delta Lake, Hudi or Iceberg table that contains this path, if there is such a
     * table.
     */
    static Optional<Path> enclosing(Path path) throws IOException {
        for (Path above = path.toRealPath(); above != null; above = above.getParent()) {
            Path folder = above;
            if (isTable(name -> list(folder.resolve(name)))) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the folder of a Delta Lake, Hudi or Iceberg log, if the file is inside such a folder. For example, {@code
     * t/_delta_log/0.json} gives {@code t/_delta_log}.
     */
    public static Optional<String> logFolderOf(String file) {
        List<String> path = List.of(file.split("/", -1));
        for (int depth = 1; depth < path.size(); depth++) {
            if (isLog(path.get(depth - 1), path.get(depth))) {
                return Optional.of(String.join("/", path.subList(0, depth)));
            }
        }
        return Optional.empty();
    }

    private static boolean isLog(String folder, String file) {
        Pattern logFiles = LOG_FILES_BY_FOLDER.get(folder);
        return logFiles != null && logFiles.matcher(file).matches();
    }

    private static Optional<List<String>> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return Optional.of(
                    files.map(file -> String.valueOf(file.getFileName())).toList());
        } catch (IOException unreadable) {
            // Treat a folder that we cannot list as empty. For example, the input is /data/boards.csv, and we have no
            // permission to read the unrelated folder /data/metadata. The run must still succeed.
            return Optional.of(List.of());
        }
    }
}
