package io.flipbatch.spark;

import io.flipbatch.input.source.Selection;
import io.flipbatch.input.source.Unread;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds a job's inputs at some paths or globs of any file system that Hadoop knows. */
final class Sources {
    private static final Logger LOG = LoggerFactory.getLogger(Sources.class);

    private final Configuration hadoop;
    private final Selection selection;
    private final List<Source> found = new ArrayList<>();
    private final List<String> notRead = new ArrayList<>();
    private final List<String> deferred = new ArrayList<>();

    Sources(List<String> paths, Selection selection, Configuration hadoop) throws IOException, Refusal {
        this.hadoop = hadoop;
        this.selection = selection;
        for (String given : paths) {
            FileStatus[] matches = new Path(given).getFileSystem(hadoop).globStatus(new Path(given));
            if (matches == null || matches.length == 0) {
                throw new IOException(given + ": no such file or folder");
            }
            for (FileStatus match : matches) {
                add(match, match.getPath().getName().equals(new Path(given).getName()));
            }
        }
        if (found.isEmpty() && deferred.isEmpty()) {
            throw new IOException("no input found in " + String.join(", ", paths));
        }
        if (found.stream().map(Source::name).distinct().count() < found.size()) {
            throw new Refusal("two inputs have one name; give the folder that holds both");
        }
    }

    /** What the user names is read. What a wildcard matches is chosen as the files of a folder are. */
    private void add(FileStatus match, boolean named) throws IOException {
        String name = match.getPath().getName();
        List<String> parquet = new ArrayList<>();
        if (named || isRead(match, name)) {
            collect(match, match.isDirectory() ? "" : name, parquet);
        }
        if (!parquet.isEmpty()) {
            Path root = match.isDirectory() ? match.getPath() : match.getPath().getParent();
            found.add(new Source(name, parquet, root.toString()));
        }
    }

    private void collect(FileStatus file, String name, List<String> parquet) throws IOException {
        if (file.isDirectory()) {
            for (FileStatus inner : file.getPath().getFileSystem(hadoop).listStatus(file.getPath())) {
                String below =
                        (name.isEmpty() ? "" : name + "/") + inner.getPath().getName();
                if (isRead(inner, below)) {
                    collect(inner, below, parquet);
                }
            }
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".parquet")) {
            parquet.add(file.getPath().toString());
        } else {
            found.add(new Source(name, List.of(file.getPath().toString()), null));
        }
    }

    private boolean isRead(FileStatus file, String name) {
        if (file.isDirectory()) {
            return selection.enters(name);
        }
        Selection.Fate fate = selection.fateOf(name, file.getLen(), Instant.ofEpochMilli(file.getModificationTime()));
        if (fate == Selection.Fate.NOT_READ) {
            notRead.add(name);
            LOG.warn(
                    "{}: not read; name it as an input, or --exclude it",
                    Visible.text(file.getPath().toString()));
        } else if (fate == Selection.Fate.DEFERRED) {
            deferred.add(name);
        }
        return fate == Selection.Fate.READ;
    }

    /** The inputs, in name order. */
    List<Source> list() {
        return found.stream().sorted(Comparator.comparing(Source::name)).toList();
    }

    Unread unread() {
        return new Unread(
                notRead.stream().sorted().toList(), deferred.stream().sorted().toList());
    }
}
