package io.flipbatch.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One input of a Spark job. It is either a single text file, or all the Parquet files below one path, which form one
 * data set.
 */
record Source(String name, List<String> files, @Nullable String parquetRoot) implements Serializable {
    /**
     * Returns the files' paths with wildcard characters escaped, because Spark and Hadoop treat every path as a glob.
     */
    String[] globs() {
        return files.stream()
                .map(file -> file.replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0"))
                .toArray(String[]::new);
    }

    /**
     * Returns a file whose name starts with an underscore or a dot, if there is one. Spark's and Hadoop's readers
     * silently skip such a file, even when it is named explicitly.
     */
    Optional<String> hiddenFile() {
        return files.stream()
                .filter(file -> new Path(file).getName().matches("(?s)[_.].*"))
                .findFirst();
    }

    InputStream open(Configuration hadoop) throws IOException {
        Path path = new Path(files.get(0));
        return path.getFileSystem(hadoop).open(path);
    }
}
