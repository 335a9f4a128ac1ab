package io.flipbatch.testset;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.Folders;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.ZipStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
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
 * Finds the test sets that a command's arguments stand for. A folder is a single set, unless folders or zips below it
 * say which problem they are for. Then it is a collection of those sets.
 *
 * <p>Inside a set, only a problem file starts another set. For example, a set may keep its test number 1080 in a folder
 * {@code 1080/}, and that folder is not a set for problem 1080.
 */
public final class SetFinder extends SimpleFileVisitor<Path> {
    /** Explains a test that is in a collection, but in none of its sets. */
    public static final String NO_SET = "the test belongs to no set; put a " + Store.PROBLEM_FILE
            + " that names its problem into its folder or zip";

    private final Path root;
    private final boolean namesIdentify;
    private final SortedSet<Path> sets = new TreeSet<>();
    private final SortedSet<Path> otherZips = new TreeSet<>();

    private SetFinder(Path root, boolean namesIdentify) {
        this.root = root;
        this.namesIdentify = namesIdentify;
    }

    /**
     * Returns the sets that the arguments stand for. Files of one folder, such as {@code tests/*.in}, are one set.
     *
     * @param namesIdentify whether a folder's or zip's name can identify a set; it cannot under {@code --puzzle}
     */
    public static List<SetLocation> find(List<Path> arguments, boolean namesIdentify) throws IOException {
        List<Path> wholeSets = new ArrayList<>();
        Map<Path, List<String>> filesByFolder = new LinkedHashMap<>();
        for (Path argument : arguments.stream().distinct().toList()) {
            if (Files.exists(argument) && !Files.isDirectory(argument) && !Store.isZip(argument)) {
                filesByFolder
                        .computeIfAbsent(
                                requireNonNullElse(argument.getParent(), Path.of("")), first -> new ArrayList<>())
                        .add(String.valueOf(argument.getFileName()));
            } else {
                wholeSets.add(argument);
            }
        }
        boolean isSingle = wholeSets.size() + filesByFolder.size() == 1;
        List<SetLocation> found = new ArrayList<>();
        for (Path path : wholeSets) {
            found.addAll(new SetFinder(path, namesIdentify).search(isSingle ? Path.of("") : path));
        }
        filesByFolder.forEach((folder, files) ->
                found.add(new SetLocation(name(isSingle ? Path.of("") : folder), folder, files, List.of(), false)));
        return found;
    }

    /** Returns the sets at and below the root, whose own path in reports is {@code shownRoot}. */
    private List<SetLocation> search(Path shownRoot) throws IOException {
        if (Files.isDirectory(root)) {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
        }
        if (sets.isEmpty()) {
            return List.of(new SetLocation(name(shownRoot), root, List.of(), List.of(), false));
        }
        Set<Path> all = new LinkedHashSet<>(sets);
        all.addAll(otherZips);
        all.add(root);
        List<SetLocation> found = new ArrayList<>();
        for (Path path : all) {
            List<Path> inner = all.stream()
                    .filter(other -> !other.equals(path) && (path.equals(root) || other.startsWith(path)))
                    .toList();
            String name = name(shownRoot.resolve(path.equals(root) ? "" : Folders.nameBelow(root, path)));
            found.add(new SetLocation(name, path, List.of(), inner, !sets.contains(path)));
        }
        return found;
    }

    private static String name(Path path) {
        String name = path.normalize().toString().replace(File.separatorChar, '/');
        return name.isEmpty() ? SetLocation.ONLY : name;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        if (!folder.equals(root) && isHidden(folder)) {
            return FileVisitResult.SKIP_SUBTREE;
        }
        boolean isNamed = namesIdentify
                && !isInsideASet(folder)
                && SetProblem.byFolderName(folder).isPresent();
        if (isNamed || SetProblem.isRecordedIn(folder)) {
            sets.add(folder);
        }
        return FileVisitResult.CONTINUE;
    }

    /** A zip inside a set is usually a packed copy of that set, so it is not a set of its own. */
    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (attributes.isRegularFile() && Store.isZip(file) && !isHidden(file) && !isInsideASet(file)) {
            (identifiesItself(file) ? sets : otherZips).add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    /** The failure is reported when the set that holds this file is opened. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        return FileVisitResult.CONTINUE;
    }

    private boolean identifiesItself(Path zip) {
        if (namesIdentify && SetProblem.byZipName(zip).isPresent()) {
            return true;
        }
        try (Store store = new ZipStore(zip)) {
            return SetProblem.isRecorded(store);
        } catch (IOException | Refusal reportedOnOpening) {
            return false;
        }
    }

    private boolean isInsideASet(Path path) {
        return sets.contains(root) || sets.stream().anyMatch(path::startsWith);
    }

    private static boolean isHidden(Path path) {
        return Store.isHidden(String.valueOf(path.getFileName()));
    }
}
