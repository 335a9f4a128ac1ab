package io.flipbatch.testset.store;

import io.flipbatch.io.Folders;
import io.flipbatch.testset.store.TestName.Side;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The files of a test set that is in a folder.
 *
 * @param namedFolder the folder that the user gave on the command line. It is usually the same as {@code root}. But if
 *     the user gives {@code lamps/in} and the answer keys are in {@code lamps/out}, the root is {@code lamps}
 * @param namedInputs the input files that the user named, or empty if the user named the whole folder
 */
public record FolderStore(Path root, Set<String> names, Path namedFolder, Set<String> namedInputs) implements Store {
    public FolderStore(Path root, Set<String> names) {
        this(root, names, root, Set.of());
    }

    /**
     * Lists the files of the test set in a folder. The user may name only the folder of inputs, such as {@code
     * lamps/in}, while the answer keys are in {@code lamps/out}. The returned store then starts at {@code lamps}, so
     * that it includes the answer keys.
     *
     * @param files the names of the files in the folder that the user named, or empty for the whole folder
     */
    public static FolderStore open(Path folder, List<String> files) throws IOException {
        int depth = files.isEmpty() ? Integer.MAX_VALUE : 1;
        Set<String> names = new TreeSet<>(files);
        list(folder, "", depth, names);
        FolderStore store = new FolderStore(folder, names, folder, inputsAmong(files, new FolderStore(folder, names)));
        return TestName.of(store.absoluteRoot()).folderSide() == Side.INPUT ? store.withKeyFolders(depth) : store;
    }

    /**
     * Picks out the test inputs from the files that the user listed on the command line. A shell pattern such as {@code
     * tests/*} also matches answer keys and {@code flipbatch-problem.conf}, and these files are dropped.
     *
     * @throws IOException if the user named an answer key without its input
     */
    private static Set<String> inputsAmong(List<String> files, FolderStore store) throws IOException {
        if (files.isEmpty()) {
            return Set.of();
        }
        Layout layout = new Layout(store);
        Set<String> inputs = new TreeSet<>(files);
        files.forEach(file -> layout.filesOf(file).keys().forEach(inputs::remove));
        if (inputs.size() > 1) {
            inputs.remove(Store.PROBLEM_FILE);
        }
        for (String input : inputs) {
            if (layout.isKey(input)) {
                throw new IOException(store.shown(input) + " is a key; name its input, or its folder");
            }
        }
        return inputs;
    }

    /** Returns a copy of this store without the files that are at or below the excluded paths. */
    public FolderStore without(List<Path> excluded) {
        List<Path> absolute =
                excluded.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        Set<String> rest = new TreeSet<>(names);
        rest.removeIf(
                name -> absolute.stream().anyMatch(path(name).toAbsolutePath().normalize()::startsWith));
        return new FolderStore(root, rest, namedFolder, namedInputs);
    }

    /**
     * Extends this store to include answer keys that are outside its folder. For example, the user names {@code
     * lamps/in}, and the keys are in {@code lamps/out} or would be written to it. The returned store then has the root
     * {@code lamps}. If the keys do not belong in such a sibling folder, this store is returned unchanged.
     */
    private FolderStore withKeyFolders(int depth) throws IOException {
        Path parent = root.resolve("..").normalize();
        String inputFolder = TestName.of(absoluteRoot()).folderName() + "/";
        Set<String> all = names.stream().map(inputFolder::concat).collect(Collectors.toCollection(TreeSet::new));
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(parent, Files::isDirectory)) {
            for (Path sibling : siblings) {
                String name = String.valueOf(sibling.getFileName());
                if (TestName.side(name) == Side.KEY) {
                    list(sibling, name + "/", depth, all);
                }
            }
        }
        FolderStore parentStore = new FolderStore(
                parent,
                all,
                namedFolder,
                namedInputs.stream().map(inputFolder::concat).collect(Collectors.toSet()));
        for (TestFiles test : new Layout(parentStore).tests()) {
            boolean wasNamed = namedInputs.isEmpty()
                    ? test.input().startsWith(inputFolder)
                    : parentStore.namedInputs.contains(test.input());
            if (wasNamed && !test.newKey().startsWith(inputFolder)) {
                return parentStore;
            }
        }
        return this;
    }

    private static void list(Path folder, String prefix, int depth, Set<String> names) throws IOException {
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file) && !attributes.isDirectory()) {
                    names.add(prefix + RawNames.name(folder, file));
                }
                return FileVisitResult.CONTINUE;
            }

            /**
             * Throws when a file or folder cannot be read, unless the failure is harmless. Loops of symbolic links,
             * hidden files and {@code lost+found} are skipped. If the user named single files ({@code depth == 1}), all
             * failures are skipped, because those files can be opened even if their folder cannot be listed.
             */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException
                        || isHidden(file)
                        || depth == 1
                        || Folders.isLostAndFound(String.valueOf(file.getFileName()))) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }

            private boolean isHidden(Path path) {
                return !path.equals(folder) && Store.isHidden(String.valueOf(path.getFileName()));
            }
        });
    }

    public Path path(String name) {
        return RawNames.path(root, name);
    }

    @Override
    public String absoluteRoot() {
        return root.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/') + "/";
    }

    @Override
    public String shown(String name) {
        String folder = root.normalize().toString();
        if (folder.isEmpty()) {
            return name;
        }
        return name.equals(".") ? folder : folder + File.separator + name;
    }

    @Override
    public String target(String name) {
        try {
            Path realRoot = root.toRealPath();
            Path real = path(name).toRealPath();
            return real.startsWith(realRoot)
                    ? RawNames.name(realRoot, real)
                    : real.toUri().toString();
        } catch (IOException reportedOnOpening) {
            return name;
        }
    }

    @Override
    public InputStream open(String name) throws IOException {
        // Only regular files are opened, because opening a named pipe would block until some program wrote to it.
        if (!Files.readAttributes(path(name), BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("it is not a regular file");
        }
        return Files.newInputStream(path(name));
    }

    @Override
    public void close() {
        // A folder store keeps no file open, so there is nothing to close.
    }
}
