package io.flipbatch.testset;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.Folders;
import io.flipbatch.testset.store.FolderTree;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.ZipStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds the test sets in the folders and zips that the user gave on the command line.
 *
 * <p>A folder or zip is recognised as a test set if it is named after a built-in problem, or if it has a {@code
 * flipbatch-problem.conf}. For example, the user may give {@code contest/}, which holds the two sets {@code
 * contest/2138/} and {@code contest/poj-3279.zip}. If nothing is recognised, the whole folder is one set.
 *
 * <p>Once a set is recognised, the names of its subfolders are ignored. So {@code 2138/1080/} is just a part of the set
 * {@code 2138/}, although 1080 is a built-in problem too.
 */
public final class SetFinder {
    /** The message for a stray test, such as {@code contest/1.in} next to the test set {@code contest/2138/}. */
    public static final String NO_SET = "the test belongs to no set; each problem needs its own folder or zip, which"
            + " is named after the problem, as in 2138, or has a file " + Store.PROBLEM_FILE + " with that name in it";

    private final Path root;
    private final boolean mayIdentifyByName;
    private final SortedSet<Path> sets = new TreeSet<>();
    private final SortedSet<Path> unidentifiedZips = new TreeSet<>();

    private SetFinder(Path root, boolean mayIdentifyByName) {
        this.root = root;
        this.mayIdentifyByName = mayIdentifyByName;
    }

    /**
     * Finds the test sets among the paths on the command line. Single files from the same folder, such as {@code
     * tests/*.in}, together form one set.
     *
     * @param mayIdentifyByName whether to recognise a set by the name of its folder or zip. For example, the folder
     *     {@code 2138} is taken to hold the tests for Baekjoon problem 2138. False if the user gave {@code --puzzle}
     */
    public static List<SetLocation> find(List<Path> arguments, boolean mayIdentifyByName) throws IOException {
        List<Path> wholeSets = new ArrayList<>();
        Map<Path, List<String>> filesByFolder = new LinkedHashMap<>();
        for (Path argument : arguments.stream().distinct().toList()) {
            if (Files.exists(argument) && !Files.isDirectory(argument) && !Store.isZip(argument)) {
                Path folder = requireNonNullElse(argument.getParent(), Path.of(""));
                String file = String.valueOf(argument.getFileName());
                filesByFolder
                        .computeIfAbsent(folder, unused -> new ArrayList<>())
                        .add(file);
            } else {
                wholeSets.add(argument);
            }
        }
        // If the user gave only the folder "contest", a set inside it is called "2138" in reports. If the user gave
        // several folders, the same set is called "contest/2138", to show which folder it came from.
        boolean isSingle = wholeSets.size() + filesByFolder.size() == 1;
        List<SetLocation> found = new ArrayList<>();
        for (Path path : wholeSets) {
            found.addAll(new SetFinder(path, mayIdentifyByName).search(isSingle ? Path.of("") : path));
        }
        filesByFolder.forEach((folder, files) ->
                found.add(new SetLocation(name(isSingle ? Path.of("") : folder), folder, files, List.of(), false)));
        return found;
    }

    /**
     * Returns the test sets at and below the root folder.
     *
     * @param shownRoot the path by which reports refer to the root folder
     */
    private List<SetLocation> search(Path shownRoot) throws IOException {
        if (Files.isDirectory(root)) {
            // A folder that cannot be read is skipped here. It is reported later, when the set that holds it is opened.
            FolderTree.list(root, Integer.MAX_VALUE, true).forEach(this::addIfSet);
        }
        if (sets.isEmpty()) {
            return List.of(new SetLocation(name(shownRoot), root, List.of(), List.of(), false));
        }
        // Add the root folder as the last entry, so that stray files such as "contest/1.in" get reported. If the root
        // is a test set itself, it is already in the list.
        Set<Path> all = new LinkedHashSet<>(sets);
        all.addAll(unidentifiedZips);
        all.add(root);
        List<SetLocation> found = new ArrayList<>();
        for (Path path : all) {
            List<Path> inner = all.stream()
                    .filter(other -> !other.equals(path) && (path.equals(root) || other.startsWith(path)))
                    .toList();
            String name = name(shownRoot.resolve(Folders.nameBelow(root, path)));
            found.add(new SetLocation(name, path, List.of(), inner, !sets.contains(path)));
        }
        return found;
    }

    private static String name(Path path) {
        String name = path.normalize().toString().replace(File.separatorChar, '/');
        return name.isEmpty() ? SetLocation.SINGLE_SET_NAME : name;
    }

    /**
     * Remembers a folder or a zip if it may be a test set. A zip inside a test set is ignored, because it is usually a
     * packed copy of the same tests.
     */
    private void addIfSet(Path path, BasicFileAttributes attributes) {
        if (attributes.isDirectory()) {
            boolean isNamed = mayIdentifyByName
                    && !isInsideASet(path)
                    && SetProblem.byFolderName(path).isPresent();
            if (isNamed || StoredProblem.in(path).isPresent()) {
                sets.add(path);
            }
        } else if (attributes.isRegularFile() && Store.isZip(path) && !isInsideASet(path)) {
            (identifiesItself(path) ? sets : unidentifiedZips).add(path);
        }
    }

    private boolean identifiesItself(Path zip) {
        if (mayIdentifyByName && SetProblem.byZipName(zip).isPresent()) {
            return true;
        }
        try (Store store = new ZipStore(zip)) {
            return SetProblem.hasProblemFile(store);
        } catch (IOException | Refusal reportedOnOpening) {
            return false;
        }
    }

    private boolean isInsideASet(Path path) {
        return sets.contains(root) || sets.stream().anyMatch(path::startsWith);
    }
}
