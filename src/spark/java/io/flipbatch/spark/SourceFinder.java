package io.flipbatch.spark;

import io.flipbatch.fault.Refusal;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.files.FileSelection;
import io.flipbatch.input.files.LoggedTables;
import io.flipbatch.input.files.PartitionFolders;
import io.flipbatch.input.files.UnreadFiles;
import io.flipbatch.io.Folders;
import io.flipbatch.text.SafeText;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the inputs of a Spark job, given paths or globs on any file system that Hadoop supports. */
final class SourceFinder {
    private static final Logger LOG = LoggerFactory.getLogger(SourceFinder.class);
    private static final Pattern WILDCARD = Pattern.compile("(?<!\\\\)[*?\\[{]");

    private final Configuration hadoop;
    private final FileSelection selection;
    private final List<Source> found = new ArrayList<>();
    private final Set<Path> checked = new HashSet<>();
    private final List<String> notRead = new ArrayList<>();
    private final List<String> deferred = new ArrayList<>();

    SourceFinder(List<String> paths, FileSelection selection, Configuration hadoop) throws IOException, Refusal {
        this.hadoop = hadoop;
        this.selection = selection;
        for (String given : paths) {
            FileStatus[] matches = new Path(given).getFileSystem(hadoop).globStatus(new Path(given));
            if (matches == null || matches.length == 0) {
                throw new IOException(given + ": no such file or folder");
            }
            for (FileStatus match : matches) {
                add(match, new Path(given));
            }
        }
        if (found.isEmpty() && deferred.isEmpty()) {
            throw new IOException("no input found in " + String.join(", ", paths));
        }
        if (found.stream().map(Source::name).distinct().count() < found.size()) {
            throw new Refusal("two inputs have one name; give the folder that holds both");
        }
    }

    /**
     * Adds one match of a path. A file that the user named exactly is always read. A file that a wildcard matched is
     * read only if it would be read in an input folder.
     */
    private void add(FileStatus match, Path given) throws IOException {
        Path path = match.getPath();
        String fileName = path.getName();
        if (!fileName.equals(given.getName()) && !isRead(match, fileName)) {
            return;
        }
        Path folder = match.isDirectory() ? path : path.getParent();
        refuseIfInLoggedTable(folder);

        // The folder above the first wildcard counts as the input folder. For data/k=*/a.csv that is data, so the input
        // is named k=3/a.csv and gets the column k.
        Path base = path;
        for (Path part = given;
                part != null && WILDCARD.matcher(part.toUri().getPath()).find();
                part = part.getParent()) {
            base = base.getParent();
        }
        PartitionFolders.warnOfUnused(base.toString(), match.isDirectory() || !base.equals(path));
        String below = folder.depth() > base.depth()
                ? base.toUri().relativize(path.toUri()).getPath()
                : "";
        boolean hasColumns = Stream.of(below.split("/", -1)).anyMatch(PartitionFolders::isColumn);
        String name = hasColumns ? below : fileName;

        List<String> parquet = new ArrayList<>();
        collect(match, match.isDirectory() && !hasColumns ? "" : name, parquet);
        if (!parquet.isEmpty()) {
            found.add(new Source(name, parquet, (hasColumns ? base : folder).toString()));
        }
    }

    /**
     * Throws if this folder, or any folder above it, is a Delta, Hudi or Iceberg table. Such a table keeps the files of
     * deleted rows, which must not be solved.
     */
    private void refuseIfInLoggedTable(Path folder) throws IOException {
        for (Path above = folder; above != null && checked.add(above); above = above.getParent()) {
            Path candidate = above;
            if (LoggedTables.isTable(subfolder -> namesIn(new Path(candidate, subfolder)))) {
                throw new BadInput(LoggedTables.refusal(candidate.toString()));
            }
        }
    }

    /** Returns the names in a folder, or nothing if it is missing or if the job may not look that far up. */
    private Optional<List<String>> namesIn(Path folder) throws IOException {
        try {
            return Optional.of(Stream.of(folder.getFileSystem(hadoop).listStatus(folder))
                    .map(file -> file.getPath().getName())
                    .toList());
        } catch (FileNotFoundException | AccessDeniedException | AccessControlException e) {
            return Optional.empty();
        }
    }

    /** Returns the files in a folder. A {@code lost+found} folder that cannot be read counts as empty. */
    private FileStatus[] list(Path folder) throws IOException {
        try {
            refuseIfInLoggedTable(folder);
            return folder.getFileSystem(hadoop).listStatus(folder);
        } catch (AccessDeniedException | AccessControlException e) {
            if (Folders.isLostAndFound(folder.getName())) {
                return new FileStatus[0];
            }
            throw e;
        }
    }

    private void collect(FileStatus file, String name, List<String> parquet) throws IOException {
        if (file.isDirectory()) {
            for (FileStatus inner : list(file.getPath())) {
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
            return selection.searchesFolder(name);
        }
        FileSelection.Decision fate =
                selection.decide(name, file.getLen(), Instant.ofEpochMilli(file.getModificationTime()));
        if (fate == FileSelection.Decision.NOT_READ) {
            notRead.add(name);
            LOG.warn(
                    "{}: not read; name it as an input, or --exclude it",
                    SafeText.text(file.getPath().toString()));
        } else if (fate == FileSelection.Decision.DEFERRED) {
            deferred.add(name);
        }
        return fate == FileSelection.Decision.READ;
    }

    /** Returns the inputs, sorted by name. */
    List<Source> list() {
        return found.stream().sorted(Comparator.comparing(Source::name)).toList();
    }

    UnreadFiles unread() {
        return new UnreadFiles(
                notRead.stream().sorted().toList(), deferred.stream().sorted().toList());
    }
}
