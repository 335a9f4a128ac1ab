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
 * A test set in a folder.
 *
 * @param given the folder that the user gave. It is below the root if it holds only inputs, and the keys are beside it
 * @param chosen the inputs that the user gave, or empty if the user gave the whole folder
 */
public record FolderStore(Path root, Set<String> names, Path given, Set<String> chosen) implements Store {
    public FolderStore(Path root, Set<String> names) {
        this(root, names, root, Set.of());
    }

    /**
     * Opens a folder. A folder of inputs alone is opened from the folder above, so that the store includes their keys.
     *
     * @param files the names of some files in the folder, or empty for the whole folder
     */
    public static FolderStore open(Path folder, List<String> files) throws IOException {
        int depth = files.isEmpty() ? Integer.MAX_VALUE : 1;
        Set<String> names = new TreeSet<>(files);
        list(folder, "", depth, names);
        FolderStore store = new FolderStore(folder, names, folder, inputsAmong(files, new FolderStore(folder, names)));
        return TestName.of(store.above()).folderSide() == Side.INPUT ? store.withKeyFolders(depth) : store;
    }

    /** Returns the inputs among some files. With {@code tests/*}, the files include keys and the problem file. */
    private static Set<String> inputsAmong(List<String> files, FolderStore store) throws IOException {
        if (files.isEmpty()) {
            return Set.of();
        }
        Layout layout = new Layout(store);
        Set<String> inputs = new TreeSet<>(files);
        files.forEach(file -> layout.files(file).keys().forEach(inputs::remove));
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

    /** Returns this store without the files at or below some paths. */
    public FolderStore without(List<Path> excluded) {
        List<Path> absolute =
                excluded.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        Set<String> rest = new TreeSet<>(names);
        rest.removeIf(
                name -> absolute.stream().anyMatch(path(name).toAbsolutePath().normalize()::startsWith));
        return new FolderStore(root, rest, given, chosen);
    }

    /** The same set seen from one folder up, if any of its keys lie, or belong, in a folder beside it. */
    private FolderStore withKeyFolders(int depth) throws IOException {
        Path parent = root.resolve("..").normalize();
        String own = TestName.of(above()).folderName() + "/";
        Set<String> all = names.stream().map(own::concat).collect(Collectors.toCollection(TreeSet::new));
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(parent, Files::isDirectory)) {
            for (Path sibling : siblings) {
                String name = String.valueOf(sibling.getFileName());
                if (TestName.side(name) == Side.KEY) {
                    list(sibling, name + "/", depth, all);
                }
            }
        }
        FolderStore wider = new FolderStore(
                parent, all, given, chosen.stream().map(own::concat).collect(Collectors.toSet()));
        boolean needed = new Layout(wider)
                .tests().stream()
                        .filter(test ->
                                chosen.isEmpty() ? test.input().startsWith(own) : wider.chosen.contains(test.input()))
                        .anyMatch(test -> !test.newKey().startsWith(own));
        return needed ? wider : this;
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

            /** One file can be audited without the right to list what is round it. */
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
    public String above() {
        return root.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/') + "/";
    }

    @Override
    public String shown(String name) {
        String folder = root.normalize().toString();
        return folder.isEmpty() ? name : name.equals(".") ? folder : folder + File.separator + name;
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
        // Opening a named pipe would wait for ever.
        if (!Files.readAttributes(path(name), BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("it is not a regular file");
        }
        return Files.newInputStream(path(name));
    }

    @Override
    public void close() {
        // A folder holds nothing open.
    }
}
