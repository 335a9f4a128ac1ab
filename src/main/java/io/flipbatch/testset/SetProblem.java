package io.flipbatch.testset;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.testset.judges.KattisPackage;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads and records which problem a test set is for. Three sources can name the problem. In order of precedence, they
 * are the option {@code --puzzle}, a file {@code flipbatch-problem.conf} in the set, and the name of the set's folder
 * or zip. This class never guesses from the content of the inputs, because many problems share an input format.
 */
public final class SetProblem {
    private SetProblem() {}

    /**
     * Finds out which problem a test set is for. If the set contains a file that states its problem, that file decides.
     * Otherwise the name of the set's folder or zip decides: a folder called {@code 2138} means the built-in problem
     * 2138. Returns empty if neither identifies a problem.
     */
    public static Optional<Problem> declaredBy(Store store) throws IOException, Refusal {
        Optional<StoredProblem> file = StoredProblem.of(store);
        if (file.isPresent()) {
            return Optional.of(file.get().read());
        }
        return store instanceof FolderStore folder
                ? byFolderName(KattisPackage.rootOf(folder))
                : byZipName(store.root());
    }

    /**
     * Decides which problem to use when a command writes answer keys, tests or validators for a test set.
     *
     * @param named the problem that the user chose with {@code --puzzle}, or null
     * @throws Refusal if nothing says which problem the set is for, or if a file in the set states a different problem
     *     from {@code named}
     */
    public static Problem forWriting(TestSet set, @Nullable Problem named) throws IOException, Refusal {
        if (named == null) {
            return declaredBy(set.store()).orElseThrow(() -> FormatMatcher.refusalToGuess(set));
        }
        StoredProblem file = StoredProblem.of(set.store()).orElse(null);
        Problem recorded = file == null ? named : file.read();
        if (!recorded.name().equals(named.name())) {
            throw new Refusal(file + " says that this set is for problem " + recorded + ", not " + named
                    + "; if that file is wrong, delete it");
        }
        return named;
    }

    /**
     * Saves a file that says which problem a test set is for, so that later commands need no {@code --puzzle}. Nothing
     * is saved if the user gave single input files, because the folder's other files may be for other problems.
     *
     * @return the file, if it was written
     */
    public static Optional<Path> record(FolderStore store, Problem problem) throws IOException, Refusal {
        Path inNamedFolder = store.namedFolder().resolve(Store.PROBLEM_FILE);
        Path file = Files.exists(inNamedFolder)
                ? inNamedFolder
                : KattisPackage.rootOf(store).resolve(Store.PROBLEM_FILE);
        boolean isUpToDate = Files.exists(file) && declaredBy(store).equals(Optional.of(problem));
        if (store.namedInputs().isEmpty() && !isUpToDate) {
            boolean isBuiltIn = builtIn(problem.name()).equals(Optional.of(problem));
            AtomicFile.write(file, (isBuiltIn ? problem.name() + "\n" : problem.source()).getBytes(UTF_8));
            return Optional.of(file);
        }
        return Optional.empty();
    }

    /** Returns whether the test set contains a file that states which problem it is for. */
    public static boolean hasProblemFile(Store store) throws Refusal {
        return StoredProblem.of(store).isPresent();
    }

    /** Returns the built-in problem after which a folder is named, such as problem 2138 for {@code 2138/}. */
    static Optional<Problem> byFolderName(Path folder) {
        return builtIn(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    }

    /** Returns the built-in problem after which a zip is named, such as problem 2138 for {@code 2138.zip}. */
    static Optional<Problem> byZipName(Path zip) {
        return builtIn(Store.withoutZipExtension(String.valueOf(zip.getFileName())));
    }

    static Optional<Problem> builtIn(String name) {
        return ProblemCatalog.shipped()
                .filter(problem -> problem.name().equals(name))
                .findFirst();
    }
}
