package io.flipbatch.testset.layout;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.io.Failures;
import io.flipbatch.io.Folders;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A test set in a folder.
 *
 * @param single the one input that was asked for, if the set was given as a file
 */
public record FolderStore(
        Path root, Set<String> names, @Nullable String single) implements Store {
    /** Inputs in a folder of one of these names have their keys in a folder beside it. */
    private static final Map<String, String> KEY_FOLDERS = Map.of("in", "out", "input", "output");

    public static FolderStore open(Path tests) throws IOException {
        boolean isFile = !Files.readAttributes(tests, BasicFileAttributes.class).isDirectory();
        Path folder = isFile ? requireNonNullElse(tests.getParent(), Path.of("")) : tests;
        Set<String> names = new TreeSet<>();
        if (isFile) {
            names.add(String.valueOf(tests.getFileName()));
        } else {
            list(folder, "", names);
        }
        FolderStore store = new FolderStore(folder, names, isFile ? String.valueOf(tests.getFileName()) : null);
        if (isFile && Layout.looksLikeKey(store.above(), String.valueOf(tests.getFileName()))) {
            throw new IOException(tests + " is a key; name its input, or its folder");
        }
        return (store.keepsKeysInASibling() ? store.fromParent() : store).withKeys();
    }

    private String ownName() {
        return String.valueOf(root.toAbsolutePath().normalize().getFileName());
    }

    private boolean keepsKeysInASibling() {
        return names.stream()
                .filter(name -> !name.contains("/"))
                .flatMap(name -> Layout.ofInput(above(), name).stream())
                .anyMatch(layout -> layout == Layout.LIBRARY_CHECKER || layout == Layout.CMS);
    }

    /** The same set seen from one folder up, with its folder of keys. */
    private FolderStore fromParent() throws IOException {
        Path parent = root.resolve("..").normalize();
        String prefix = ownName() + "/";
        String keyFolder = KEY_FOLDERS.get(ownName().toLowerCase(Locale.ROOT));
        Set<String> all = names.stream().map(prefix::concat).collect(Collectors.toCollection(TreeSet::new));
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(parent, Files::isDirectory)) {
            for (Path sibling : siblings) {
                String name = String.valueOf(sibling.getFileName());
                if (name.equalsIgnoreCase(keyFolder)) {
                    list(sibling, name + "/", all);
                }
            }
        }
        return new FolderStore(parent, all, single == null ? null : prefix + single);
    }

    /** A lone input's keys lie outside what was named. */
    private FolderStore withKeys() {
        if (single == null) {
            return this;
        }
        Set<String> all = new TreeSet<>(names);
        Layout.keysOfLoneInput(above(), single).stream()
                .filter(key -> Files.exists(path(key)))
                .forEach(all::add);
        return new FolderStore(root, all, single);
    }

    private static void list(Path folder, String prefix, Set<String> names) throws IOException {
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file)) {
                    names.add(prefix + Folders.nameBelow(folder, file));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException || isHidden(file)) {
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
        return root.resolve(name);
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
    public InputStream open(String name) throws IOException {
        return Files.newInputStream(regularFile(name));
    }

    @Override
    public byte[] read(String name) throws IOException {
        Path file = regularFile(name);
        if (Files.size(file) > MAX_BYTES) {
            throw Store.tooLong();
        }
        return Files.readAllBytes(file);
    }

    /** Opening a named pipe would wait for ever. */
    private Path regularFile(String name) throws IOException {
        try {
            if (!Files.readAttributes(path(name), BasicFileAttributes.class).isRegularFile()) {
                throw new IOException("it is not a regular file");
            }
            return path(name);
        } catch (InvalidPathException e) {
            throw new IOException(Failures.cause(e), e);
        }
    }

    @Override
    public void close() {
        // A folder holds nothing open.
    }
}
