package io.flipbatch.spark;

import io.flipbatch.input.FileNames;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One input of a job: a text file, or the Parquet files below one path, which make one data set. */
record Source(String name, List<String> files, @Nullable String parquetRoot) implements Serializable {
    private static final Logger LOG = LoggerFactory.getLogger(Source.class);

    /** The inputs at some paths or globs of any file system that Hadoop knows, in name order. */
    static List<Source> find(List<String> paths, Configuration hadoop) throws IOException, Refusal {
        List<Source> sources = new ArrayList<>();
        for (String given : paths) {
            FileStatus[] matches = new Path(given).getFileSystem(hadoop).globStatus(new Path(given));
            if (matches == null || matches.length == 0) {
                throw new IOException(given + ": no such file or folder");
            }
            for (FileStatus match : matches) {
                List<String> parquet = new ArrayList<>();
                collect(match, match.isDirectory() ? "" : match.getPath().getName(), hadoop, sources, parquet);
                if (!parquet.isEmpty()) {
                    sources.add(new Source(
                            match.getPath().getName(),
                            parquet,
                            (match.isDirectory()
                                            ? match.getPath()
                                            : match.getPath().getParent())
                                    .toString()));
                }
            }
        }
        if (sources.isEmpty()) {
            throw new IOException("no input found in " + String.join(", ", paths));
        }
        if (sources.stream().map(Source::name).distinct().count() < sources.size()) {
            throw new Refusal("two inputs have one name; give the folder that holds both");
        }
        return sources.stream().sorted(Comparator.comparing(Source::name)).toList();
    }

    private static void collect(
            FileStatus found, String name, Configuration hadoop, List<Source> text, List<String> parquet)
            throws IOException {
        if (found.isDirectory()) {
            for (FileStatus inner : found.getPath().getFileSystem(hadoop).listStatus(found.getPath())) {
                String own = inner.getPath().getName();
                if (own.startsWith(".") || own.startsWith("_") || !(inner.isDirectory() || FileNames.isData(own))) {
                    LOG.warn("{}: not read", Visible.text(inner.getPath().toString()));
                } else {
                    collect(inner, name.isEmpty() ? own : name + "/" + own, hadoop, text, parquet);
                }
            }
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".parquet")) {
            parquet.add(found.getPath().toString());
        } else {
            text.add(new Source(name, List.of(found.getPath().toString()), null));
        }
    }

    /** The files as Spark and Hadoop want them, who take any path for a glob. */
    String[] globs() {
        return files.stream()
                .map(file -> file.replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0"))
                .toArray(String[]::new);
    }

    InputStream open(Configuration hadoop) throws IOException {
        Path path = new Path(files.get(0));
        return path.getFileSystem(hadoop).open(path);
    }
}
