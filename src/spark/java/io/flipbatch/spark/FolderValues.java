package io.flipbatch.spark;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.files.PartitionFolders;
import java.io.Serializable;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/**
 * The column values that partition folders, named {@code KEY=VALUE}, give to the Parquet files of one data set.
 * flipbatch reads these names itself, because Spark would turn {@code target=0011} into the number 11, and would
 * silently let a folder override a column in a file.
 *
 * @param blank every key that any folder has, each with an empty value
 * @param byFolder the values for the files in each folder, by the folder's path
 */
record FolderValues(Map<String, String> blank, Map<String, Map<String, String>> byFolder) implements Serializable {
    static final FolderValues NONE = new FolderValues(Map.of(), Map.of());

    static FolderValues of(Source source) throws BadInput {
        Map<String, String> blank = new LinkedHashMap<>();
        Map<String, Map<String, String>> byFolder = new HashMap<>();
        for (String file : source.files()) {
            Map<String, String> values = PartitionFolders.columns(
                    file.substring(requireNonNull(source.parquetRoot()).length()));
            values.keySet().forEach(key -> blank.put(key, ""));
            byFolder.put(folderOf(new Path(file)), values);
        }
        return new FolderValues(blank, byFolder);
    }

    boolean isEmpty() {
        return blank.isEmpty();
    }

    /** Returns the folder columns for the file at this URI. A key that its folders do not have gets an empty value. */
    Map<String, String> forFile(String uri) {
        Map<String, String> values = new LinkedHashMap<>(blank);
        values.putAll(requireNonNull(byFolder.get(folderOf(new Path(URI.create(uri)))), uri));
        return values;
    }

    private static String folderOf(Path file) {
        return file.getParent().toUri().getPath();
    }
}
