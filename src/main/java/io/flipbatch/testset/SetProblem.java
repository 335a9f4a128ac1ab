package io.flipbatch.testset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.ByteOrderMarkedInput;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.testset.judges.KattisPackage;
import io.flipbatch.testset.judges.KattisValidators;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and records which problem a test set is for. Three sources can name the problem. In order of precedence, they
 * are the option {@code --puzzle}, a file {@code flipbatch-problem.conf} in the set, and the name of the set's folder
 * or zip. This class never guesses from the content of the inputs, because many problems share an input format.
 */
public final class SetProblem {
    /**
     * The paths at which a test set may have the file that says which problem it is for. The first path that exists is
     * used. The last three are the copies that {@link KattisValidators} puts beside the validators of a Kattis package.
     */
    private static final List<String> PROBLEM_FILE_PATHS = List.of(
            Store.PROBLEM_FILE,
            "input_validators/flipbatch/problem.conf",
            "output_validator/problem.conf",
            "output_validators/flipbatch/problem.conf");

    private static final int MAX_FILE_BYTES = 1 << 16;

    /**
     * The file that says which problem a test set is for, usually {@code flipbatch-problem.conf}. It holds either the
     * name of a built-in problem, such as {@code 2138}, or the full definition of a problem.
     */
    private record StoredFile(Store store, String name) {
        Problem read() throws IOException, Refusal {
            String text = store.read(name, SetProblem::text);
            String line = text.strip();
            Optional<Problem> shipped = shipped(line);
            if (shipped.isPresent()) {
                return shipped.get();
            }
            if (line.matches("[^\n=:]*")) {
                throw new Refusal(this + ": " + SafeText.quote(line) + " is not listed by 'flipbatch problems'");
            }
            try {
                // Make sure that the text contains a line break. Without one, ProblemCatalog would take the text for
                // the name or path of a problem, instead of parsing it as a definition.
                return ProblemCatalog.problem(text.contains("\n") ? text : text + "\n");
            } catch (Refusal e) {
                throw new Refusal(this + String.valueOf(e.getMessage()).replaceFirst("^the problem", ""));
            }
        }

        @Override
        public String toString() {
            return store.shown(name);
        }
    }

    private SetProblem() {}

    /**
     * Finds out which problem a test set is for. If the set contains a file that states its problem, that file decides.
     * Otherwise the name of the set's folder or zip decides: a folder called {@code 2138} means the built-in problem
     * 2138. Returns empty if neither identifies a problem.
     */
    public static Optional<Problem> declaredBy(Store store) throws IOException, Refusal {
        Optional<StoredFile> file = fileOf(store);
        return file.isPresent() ? Optional.of(file.get().read()) : byName(store);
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
        StoredFile file = fileOf(set.store()).orElse(null);
        Problem recorded = file == null ? named : file.read();
        if (!recorded.name().equals(named.name())) {
            throw new Refusal(file + " says that this set is for problem " + recorded + ", not " + named
                    + "; if that file is wrong, delete it");
        }
        return named;
    }

    /**
     * Saves a small file in the test set that states which problem the set is for, so that later commands need no
     * {@code --puzzle}. Nothing is written if that file is already up to date. Nothing is written either if the user
     * gave single input files instead of a folder, because the other files in the folder may be for other problems.
     *
     * @return the file, if it was written
     */
    public static Optional<Path> record(FolderStore store, Problem problem) throws IOException, Refusal {
        Path inNamedFolder = store.namedFolder().resolve(Store.PROBLEM_FILE);
        Path file = Files.exists(inNamedFolder)
                ? inNamedFolder
                : KattisPackage.rootAbove(store).orElse(store.root()).resolve(Store.PROBLEM_FILE);
        boolean isUpToDate =
                Files.exists(file) && fileOf(store).orElseThrow().read().equals(problem);
        if (store.namedInputs().isEmpty() && !isUpToDate) {
            boolean isShipped = shipped(problem.name()).equals(Optional.of(problem));
            AtomicFile.write(file, (isShipped ? problem.name() + "\n" : problem.source()).getBytes(UTF_8));
            return Optional.of(file);
        }
        return Optional.empty();
    }

    /** Returns whether the test set contains a file that states which problem it is for. */
    public static boolean hasProblemFile(Store store) throws Refusal {
        return fileOf(store).isPresent();
    }

    /**
     * Returns whether this folder contains a file that states which problem its tests are for. Parent folders are not
     * searched.
     */
    static boolean hasProblemFileIn(Path folder) {
        return fileIn(folder).isPresent();
    }

    /**
     * Looks up a built-in problem by a folder's name. For example, the folder {@code 2138/} gives problem 2138. Returns
     * empty if no problem has that name.
     */
    static Optional<Problem> byFolderName(Path folder) {
        return shipped(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    }

    /**
     * Looks up a built-in problem by a zip's name. For example, {@code poj-3279.zip} gives the problem {@code
     * poj-3279}. Returns empty if no problem has that name.
     */
    static Optional<Problem> byZipName(Path zip) {
        return shipped(Store.withoutZipExtension(String.valueOf(zip.getFileName())));
    }

    private static Optional<Problem> byName(Store store) {
        return store instanceof FolderStore folder
                ? byFolderName(KattisPackage.rootAbove(folder).orElse(folder.root()))
                : byZipName(store.root());
    }

    private static Optional<StoredFile> fileOf(Store store) throws Refusal {
        if (store instanceof FolderStore folder) {
            // The file that names the problem may be in any of three folders. Try the folder that the user named first,
            // such as "lamps/input". Then try the root of the test set, such as "lamps". Finally, if the tests are part
            // of a Kattis problem package, try the root of that package.
            Stream<Path> folders = Stream.concat(
                    Stream.of(folder.namedFolder(), folder.root()), KattisPackage.rootAbove(folder).stream());
            return folders.flatMap(path -> fileIn(path).stream()).findFirst();
        }
        return fileInZip(store);
    }

    private static Optional<StoredFile> fileIn(Path folder) {
        return PROBLEM_FILE_PATHS.stream()
                .filter(name -> Files.exists(folder.resolve(name)))
                .findFirst()
                .map(name -> new StoredFile(new FolderStore(folder, Set.of()), name));
    }

    /**
     * Finds the file that says which problem the tests in a zip are for. The file may be at the top of the zip. It may
     * also be in a folder that holds all the zip's files, as after {@code zip -r tests.zip tests}.
     *
     * @throws Refusal if some of the zip's files are outside the folder of that file, or if a subfolder has a second
     *     such file
     */
    private static Optional<StoredFile> fileInZip(Store zip) throws Refusal {
        for (String file : PROBLEM_FILE_PATHS) {
            for (String name : zip.names()) {
                if (name.equals(file) || name.endsWith("/" + file)) {
                    String top = name.substring(0, name.length() - file.length());
                    boolean hasFilesOutside = zip.names().stream().anyMatch(other -> !other.startsWith(top));
                    if (hasFilesOutside
                            || zip.names().stream().anyMatch(other -> isSecondProblemFile(other, name, file))) {
                        throw new Refusal(zip.root() + " has a set of its own in a subfolder, but a zip is read as"
                                + " one set; unpack it first");
                    }
                    return Optional.of(new StoredFile(zip, name));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isSecondProblemFile(String other, String name, String file) {
        return !other.equals(name) && ("/" + other).endsWith("/" + file);
    }

    private static Optional<Problem> shipped(String name) {
        return ProblemCatalog.shipped()
                .filter(problem -> problem.name().equals(name))
                .findFirst();
    }

    private static String text(InputStream file) throws IOException {
        ByteOrderMarkedInput text = ByteOrderMarkedInput.of(file);
        byte[] bytes = text.bytes().readNBytes(MAX_FILE_BYTES + 1);
        if (bytes.length > MAX_FILE_BYTES) {
            throw new IOException("a set's problem file has at most 64 KiB");
        }
        return new String(bytes, requireNonNullElse(text.mark(), UTF_8));
    }
}
