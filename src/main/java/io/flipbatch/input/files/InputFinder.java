package io.flipbatch.input.files;

import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.FileSelection.Decision;
import io.flipbatch.io.FileErrors;
import io.flipbatch.io.Folders;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns the arguments of a command into a list of {@link Input}s. An argument is a file, a folder, or {@code -} for
 * standard input. Folders are searched at every depth, and a {@link FileSelection} decides which of their files are
 * read.
 */
public final class InputFinder {
    private static final Logger LOG = LoggerFactory.getLogger(InputFinder.class);
    private static final String FORMATS_ADVICE =
            "in a folder, flipbatch reads the .csv, .tsv, .txt, .in, .json, .jsonl, .ndjson and .parquet files";

    private final FileSelection selection;
    private final Predicate<Path> isOutput;
    private final List<Input> found = new ArrayList<>();
    private final Set<String> namedByUser = new HashSet<>();
    private final List<String> notRead = new ArrayList<>();
    private final List<String> deferred = new ArrayList<>();

    private InputFinder(FileSelection selection, Predicate<Path> isOutput) {
        this.selection = selection;
        this.isOutput = isOutput;
    }

    /**
     * Finds the inputs, and logs a warning for each file that may hold data but is not read.
     *
     * @param isOutput tests whether a file or subfolder holds flipbatch's output, which must not be read as an input
     * @throws Refusal if two inputs have the same name
     * @throws IOException if no input was found. If files were found but are all too new for {@code --min-age}, that is
     *     not an error, because a later run will read them
     */
    public static InputFinder find(
            List<String> arguments, InputStream stdin, FileSelection selection, Predicate<Path> isOutput)
            throws IOException, Refusal {
        InputFinder inputs = new InputFinder(selection, isOutput);
        for (String argument : arguments) {
            if (argument.equals("-")) {
                inputs.namedByUser.add("stdin");
                inputs.found.add(new Input.Streamed("stdin", () -> stdin));
            } else {
                inputs.addPath(argument);
            }
        }
        if (inputs.found.isEmpty() && inputs.deferred.isEmpty()) {
            throw new IOException("no input found in '" + String.join("', '", arguments) + "'; " + FORMATS_ADVICE);
        }
        Set<String> names = new HashSet<>();
        for (Input input : inputs.found) {
            // If Java cannot decode file names in the current locale, different files can seem to have the same name.
            // Those inputs are already marked as unusable, so they are not also reported as duplicates.
            if (!(input instanceof Input.Unusable) && !names.add(input.name())) {
                throw new Refusal("two inputs are named " + input.name() + ", so their results would collide;"
                        + " rename one, give the folder that holds both, or solve them into different folders");
            }
        }
        return inputs;
    }

    /**
     * Finds the inputs in a flat list of paths, such as the entries of a zip file, by the same rules as for a folder.
     * Unlike {@link #find}, this method does not throw if there are no inputs.
     */
    public static InputFinder among(
            Collection<String> names, IOFunction<String, InputStream> opener, FileSelection selection) {
        InputFinder inputs = new InputFinder(selection, path -> false);
        for (String name : names) {
            Decision decision = selection.decideByName(name);
            if (decision == Decision.READ) {
                inputs.found.add(new Input.Streamed(name, () -> opener.apply(name)));
            } else if (decision == Decision.NOT_READ && !isEmpty(name, opener)) {
                inputs.notRead.add(name);
            }
        }
        names.stream()
                .flatMap(name -> LoggedTables.logFolderOf(name).stream())
                .distinct()
                .filter(selection::searchesFoldersAbove)
                .forEach(log -> inputs.found.add(new Input.Unusable(log, LoggedTables.refusal("the folder above it"))));
        return inputs;
    }

    private static boolean isEmpty(String name, IOFunction<String, InputStream> opener) {
        try (InputStream bytes = opener.apply(name)) {
            return bytes.read() < 0;
        } catch (IOException unknown) {
            return false;
        }
    }

    /**
     * Returns true if this input was itself an argument of the command, and false if it was found by searching a
     * folder.
     */
    public boolean wasNamed(Input input) {
        return namedByUser.contains(input.name());
    }

    /**
     * Returns a function from an input's name to the text that messages show for it. For a file, that text is the path,
     * starting with the folder that the user gave.
     */
    public UnaryOperator<String> displayNames() {
        Map<String, String> paths = new HashMap<>();
        for (Input input : found) {
            if (input instanceof Input.Stored stored) {
                paths.put(stored.name(), stored.path().toString());
            }
        }
        return name -> paths.getOrDefault(name, name);
    }

    /** Returns the inputs to read, sorted by name. */
    public List<Input> list() {
        return found.stream().sorted(Comparator.comparing(Input::name)).toList();
    }

    public UnreadFiles unread() {
        return new UnreadFiles(
                notRead.stream().sorted().toList(), deferred.stream().sorted().toList());
    }

    private void addPath(String argument) throws IOException {
        try {
            Path path = Path.of(argument);
            String name = String.valueOf(path.getFileName());
            PartitionFolders.warnOfUnused(argument, Files.isDirectory(path));
            if (Files.isDirectory(path)) {
                Files.walkFileTree(
                        path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new FolderSearch(path));
            } else if (Files.isRegularFile(path)
                    && selection.isTooNew(Files.getLastModifiedTime(path).toInstant())) {
                defer(name);
            } else {
                namedByUser.add(name);
                if (!Files.isRegularFile(path) || !refuseIfInLoggedTable(name, path)) {
                    addFile(name, path);
                }
            }
        } catch (InvalidPathException e) {
            found.add(new Input.Unusable(argument, FileErrors.cause(e)));
        }
    }

    private void addFile(String name, Path path) {
        try {
            // Output files are named after the input. This call throws if Java cannot encode that name as a path.
            path.getFileSystem().getPath(name);
            Optional<String> advice = UnsupportedFormats.adviceByName(name);
            found.add(advice.isPresent() ? new Input.Unusable(name, advice.get()) : new Input.Stored(name, path));
        } catch (InvalidPathException e) {
            found.add(new Input.Unusable(name, FileErrors.cause(e)));
        }
    }

    /**
     * Adds the path as a failed input if it is inside a Delta Lake, Hudi or Iceberg table, and returns whether it did
     * so. The files of such a table may still contain deleted rows, so reading them directly would give wrong data.
     */
    private boolean refuseIfInLoggedTable(String name, Path path) throws IOException {
        Optional<Path> table = LoggedTables.enclosing(path);
        table.ifPresent(folder -> found.add(new Input.Unusable(name, LoggedTables.refusal(folder.toString()))));
        return table.isPresent();
    }

    private void defer(String name) {
        deferred.add(name);
        LOG.info("{}: left to a later run: it changed less than --min-age ago", SafeText.text(name));
    }

    /** Walks through one input folder and its subfolders, and collects the inputs. */
    private final class FolderSearch extends SimpleFileVisitor<Path> {
        private final Path root;

        FolderSearch(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
            boolean entered = folder.equals(root) || (selection.searchesFolder(name(folder)) && !isOutput(folder));
            return entered && !refuseIfInLoggedTable(shown(folder), folder)
                    ? FileVisitResult.CONTINUE
                    : FileVisitResult.SKIP_SUBTREE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String name = name(file);
            Instant changed = attributes.lastModifiedTime().toInstant();
            Decision decision = selection.decide(name, attributes.size(), changed);
            if (decision == Decision.IGNORED) {
                String reason = "it is excluded, or its name or size shows that it has no records";
                LOG.debug("{}: ignored: {}", SafeText.text(name), reason);
            } else if (isOutput(file)) {
                return FileVisitResult.CONTINUE;
            } else if (decision == Decision.NOT_READ || attributes.isOther()) {
                notRead.add(name);
                LOG.warn("{}: not read: {}; name it as an input, or --exclude it", SafeText.text(name), FORMATS_ADVICE);
            } else if (decision == Decision.DEFERRED) {
                defer(name);
            } else {
                addFile(name, file);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (failure instanceof FileSystemLoopException) {
                LOG.info("{}: not read again: it links to a folder above it", SafeText.text(file.toString()));
            } else if (file.equals(root)
                    || (selection.searchesFolder(name(file))
                            && !Folders.isLostAndFound(String.valueOf(file.getFileName())))) {
                found.add(new Input.Unusable(shown(file), "cannot be read: " + FileErrors.cause(failure)));
            }
            return FileVisitResult.CONTINUE;
        }

        private String shown(Path folder) {
            return folder.equals(root) ? folder.toString() : name(folder);
        }

        /**
         * Returns the file's path relative to the input folder. A path whose bytes are not valid text is
         * percent-encoded as in a URL, because different paths of that kind would otherwise look alike.
         */
        private String name(Path file) {
            String name = Folders.nameBelow(root, file);
            try {
                return root.resolve(name).equals(file)
                        ? name
                        : root.toUri().relativize(file.toUri()).getRawPath();
            } catch (InvalidPathException notInThisLocale) {
                return name;
            }
        }

        private boolean isOutput(Path path) {
            boolean output = isOutput.test(path);
            if (output) {
                LOG.info("{}: not read: it is flipbatch's output", SafeText.text(path.toString()));
            }
            return output;
        }
    }
}
