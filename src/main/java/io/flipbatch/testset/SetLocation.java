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
 * Says where a test set is, without opening it. {@link SetFinder} creates the locations, and a command opens them one
 * at a time, so that a damaged set does not stop the others.
 *
 * @param name what reports call the set. The set in {@code contest/2138} is called {@code 2138} if {@code contest} is
 *     the command's only argument, and {@code contest/2138} if there are more arguments
 * @param path a folder or a zip
 * @param files the input files to use from the folder, or empty to use the whole folder
 * @param innerSets the folders and zips below the path that are left out, because they have their own locations
 * @param isLeftover true if this location is not a real test set, but holds stray files that were found beside the sets
 */
public record SetLocation(String name, Path path, List<String> files, List<Path> innerSets, boolean isLeftover) {
    /** The name that reports give to a test set when it is the command's only set. */
    public static final String SINGLE_SET_NAME = ".";

    /** Returns the location of a whole folder or zip. */
    public static SetLocation of(Path path) {
        return new SetLocation(SINGLE_SET_NAME, path, List.of(), List.of(), false);
    }

    public Store open() throws IOException {
        return files.isEmpty() && Store.isZip(path) ? new ZipStore(path) : openFolder();
    }

    FolderStore openFolder() throws IOException {
        return FolderStore.open(path, files).without(innerSets);
    }

    /**
     * Works out which problem this folder is for, before a command adds tests or validators to it. The folder need not
     * exist yet.
     *
     * @param named the problem that {@code --puzzle} names, or null
     * @throws Refusal if this location is not a folder, if the problem is unknown, or if the existing tests are for
     *     another problem
     */
    public Problem problemForAdding(@Nullable Problem named) throws IOException, Refusal {
        if (!files.isEmpty() || (Files.exists(path) && !Files.isDirectory(path))) {
            Path file = files.isEmpty() ? path : path.resolve(files.get(0));
            throw new Refusal(
                    file + " is not a folder; name the folder to which the tests are added, and unpack a zip first");
        }
        TestSet set = new TestSet(Files.exists(path) ? openFolder() : new FolderStore(path, Set.of()));
        Problem problem = SetProblem.forWriting(set, named);
        FormatMatcher.requireFit(set, problem);
        return problem;
    }

    /**
     * Saves a file in this folder that says which problem its tests are for, so that later commands need no {@code
     * --puzzle}.
     */
    public void record(Problem problem) throws IOException, Refusal {
        SetProblem.record(openFolder(), problem);
    }
}
