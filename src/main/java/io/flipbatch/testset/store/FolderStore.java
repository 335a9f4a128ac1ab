package io.flipbatch.testset.store;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
    /** Creates a store with only the given files. The folder is not listed, and need not exist. */
    public FolderStore(Path root, Set<String> names) {
        this(root, names, root, Set.of());
    }

    /**
     * Lists the files of the test set in a folder. If the folder holds only the inputs, as {@code lamps/in} does, the
     * returned store starts at {@code lamps} instead, so that it includes the answer keys in {@code lamps/out}.
     *
     * @param files the files to use from this folder, such as {@code 1.in}, or empty to use the whole folder
     */
    public static FolderStore open(Path folder, List<String> files) throws IOException {
        Set<String> names = new TreeSet<>(files);
        names.addAll(list(folder, !files.isEmpty()));
        FolderStore store = new FolderStore(folder, names, folder, inputsAmong(files, new FolderStore(folder, names)));
        return TestName.of(store.absoluteRoot()).folderRole() == FileRole.INPUT ? store.withKeyFolders() : store;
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
        List<Path> folders = excluded.stream().map(FolderStore::absolute).toList();
        Set<String> rest = new TreeSet<>(names);
        rest.removeIf(name -> folders.stream().anyMatch(absolute(path(name))::startsWith));
        return new FolderStore(root, rest, namedFolder, namedInputs);
    }

    /**
     * Extends this store to the parent folder, if the answer keys belong in a folder beside this one. For example, the
     * user names {@code lamps/in}, and the keys are in {@code lamps/out} or would be written to it. Otherwise returns
     * this store unchanged.
     */
    private FolderStore withKeyFolders() throws IOException {
        Path parent = root.resolve("..").normalize();
        String inputFolder = TestName.of(absoluteRoot()).folderName() + "/";
        Set<String> all = names.stream().map(inputFolder::concat).collect(Collectors.toCollection(TreeSet::new));
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(parent, Files::isDirectory)) {
            for (Path sibling : siblings) {
                String name = String.valueOf(sibling.getFileName());
                if (FileRole.of(name) == FileRole.KEY) {
                    list(sibling, !namedInputs.isEmpty()).forEach(key -> all.add(name + "/" + key));
                }
            }
        }
        Set<String> inputs = namedInputs.stream().map(inputFolder::concat).collect(Collectors.toSet());
        FolderStore parentStore = new FolderStore(parent, all, namedFolder, inputs);
        for (TestFiles test : new Layout(parentStore).tests()) {
            boolean wasNamed = inputs.isEmpty() ? test.input().startsWith(inputFolder) : inputs.contains(test.input());
            if (wasNamed && !test.newKey().startsWith(inputFolder)) {
                return parentStore;
            }
        }
        return this;
    }

    /**
     * Returns the names of the files in and below a folder.
     *
     * @param forSingleFiles whether the user named single files. Subfolders and read errors are then ignored, because
     *     those files can be opened even if their folder cannot be listed
     */
    private static List<String> list(Path folder, boolean forSingleFiles) throws IOException {
        return FolderTree.list(folder, forSingleFiles ? 1 : Integer.MAX_VALUE, forSingleFiles).entrySet().stream()
                .filter(file -> !file.getValue().isDirectory())
                .map(file -> RawNames.name(folder, file.getKey()))
                .toList();
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    public Path path(String name) {
        return RawNames.path(root, name);
    }

    @Override
    public String absoluteRoot() {
        return absolute(root).toString().replace(File.separatorChar, '/') + "/";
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
}
