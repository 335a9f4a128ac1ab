package io.flipbatch.testset;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.ZipStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a test set is. It is opened only when its turn comes, so that a damaged set stops no other.
 *
 * @param name the set's path in reports: below the folder that was given, or as it was typed if several were given
 * @param path a folder or a zip
 * @param files the names of the input files that were given in this folder, or empty if the whole folder was given
 * @param innerSets the folders and zips below the path that are left out, because they have their own locations
 * @param isLeftover whether this is the part of a collection that belongs to none of its sets
 */
public record SetLocation(String name, Path path, List<String> files, List<Path> innerSets, boolean isLeftover) {
    /** The name of the only set that a command was given. */
    public static final String ONLY = ".";

    /** Returns the location of a whole folder or zip. */
    public static SetLocation of(Path path) {
        return new SetLocation(ONLY, path, List.of(), List.of(), false);
    }

    public Store open() throws IOException {
        return files.isEmpty() && Store.isZip(path) ? new ZipStore(path) : openFolder();
    }

    FolderStore openFolder() throws IOException {
        return FolderStore.open(path, files).without(innerSets);
    }

    /**
     * Returns the problem for which tests or validators may be added here. The folder need not exist yet.
     *
     * @param named the problem that {@code --puzzle} names, or null
     */
    public Problem problemForAdding(@Nullable Problem named) throws IOException, Refusal {
        if (!files.isEmpty() || (Files.exists(path) && !Files.isDirectory(path))) {
            Path file = files.isEmpty() ? path : path.resolve(files.get(0));
            throw new Refusal(file + " is not a folder; tests can only be added to one, so unpack a zip first");
        }
        TestSet set = new TestSet(Files.exists(path) ? openFolder() : new FolderStore(path, Set.of()));
        Problem problem = SetProblem.forWriting(set, named);
        FormatMatcher.requireFit(set, problem);
        return problem;
    }

    /** Records the problem in this folder, so that later commands need no {@code --puzzle}. */
    public void record(Problem problem) throws IOException, Refusal {
        SetProblem.record(openFolder(), problem);
    }
}
