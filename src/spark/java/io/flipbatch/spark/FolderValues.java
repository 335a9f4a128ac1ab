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
 * The columns that {@code KEY=VALUE} folders give the Parquet files of one data set. Spark's own reading of them would
 * turn {@code target=0011} into 11, and let a folder overrule a file's column in silence.
 *
 * @param blank the keys of all the folders, with empty values
 * @param byFolder each folder's own values, by its path
 */
record FolderValues(Map<String, String> blank, Map<String, Map<String, String>> byFolder) implements Serializable {
    static final FolderValues NONE = new FolderValues(Map.of(), Map.of());

    static FolderValues of(Source source) throws BadInput {
        Map<String, String> blank = new LinkedHashMap<>();
        Map<String, Map<String, String>> byFolder = new HashMap<>();
        for (String file : source.files()) {
            Map<String, String> own = PartitionFolders.columns(
                    file.substring(requireNonNull(source.parquetRoot()).length()));
            own.keySet().forEach(key -> blank.put(key, ""));
            byFolder.put(folderOf(new Path(file)), own);
        }
        return new FolderValues(blank, byFolder);
    }

    boolean isEmpty() {
        return blank.isEmpty();
    }

    /** A value for every key, for the file at this URI. */
    Map<String, String> forFile(String uri) {
        Map<String, String> values = new LinkedHashMap<>(blank);
        values.putAll(requireNonNull(byFolder.get(folderOf(new Path(URI.create(uri)))), uri));
        return values;
    }

    private static String folderOf(Path file) {
        return file.getParent().toUri().getPath();
    }
}
