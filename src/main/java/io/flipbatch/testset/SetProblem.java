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
 * Reads and records which problem a test set is for. The first of these decides: {@code --puzzle}, the set's problem
 * file, and the name of its folder or zip. The inputs never decide, because many problems share an input format.
 */
public final class SetProblem {
    /** The places of a set's problem file, in order of precedence. {@link KattisValidators} writes the last three. */
    private static final List<String> FILES = List.of(
            Store.PROBLEM_FILE,
            "input_validators/flipbatch/problem.conf",
            "output_validator/problem.conf",
            "output_validators/flipbatch/problem.conf");

    private static final int LONGEST_FILE = 1 << 16;

    /** A problem file that was found in a store, under this name. */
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
                // The catalog takes text for a file's content only if it has a line end.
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

    /** Returns the problem that a set's problem file or name gives, if either does. */
    public static Optional<Problem> declaredBy(Store store) throws IOException, Refusal {
        Optional<StoredFile> file = fileOf(store);
        return file.isPresent() ? Optional.of(file.get().read()) : byName(store);
    }

    /**
     * Returns the problem for a command that writes keys, tests or validators.
     *
     * @param named the problem that {@code --puzzle} names, or null
     * @throws Refusal if nothing says which problem it is, or the set's file names another problem than {@code named}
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
     * Writes a set's problem file, unless it already gives this problem. Nothing is written for a set that was given as
     * some input files, because the other files in their folder may be for other problems.
     */
    public static void record(FolderStore store, Problem problem) throws IOException, Refusal {
        Path own = store.given().resolve(Store.PROBLEM_FILE);
        Path file = Files.exists(own)
                ? own
                : KattisPackage.rootAbove(store).orElse(store.root()).resolve(Store.PROBLEM_FILE);
        boolean isUpToDate =
                Files.exists(file) && fileOf(store).orElseThrow().read().equals(problem);
        if (store.chosen().isEmpty() && !isUpToDate) {
            boolean isShipped = shipped(problem.name()).equals(Optional.of(problem));
            AtomicFile.write(file, (isShipped ? problem.name() + "\n" : problem.source()).getBytes(UTF_8));
        }
    }

    /** Returns whether a set has a problem file. */
    public static boolean isRecorded(Store store) throws Refusal {
        return fileOf(store).isPresent();
    }

    /** Returns whether this very folder has a problem file. */
    static boolean isRecordedIn(Path folder) {
        return fileIn(folder).isPresent();
    }

    /** Returns the shipped problem whose name a folder has, as {@code 2138/} has. */
    static Optional<Problem> byFolderName(Path folder) {
        return shipped(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    }

    /** Returns the shipped problem whose name a zip has, as {@code poj-3279.zip} has. */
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
            // A set that was given as lamps/input is opened at lamps, so that it includes lamps/output.
            Stream<Path> folders =
                    Stream.concat(Stream.of(folder.given(), folder.root()), KattisPackage.rootAbove(folder).stream());
            return folders.flatMap(path -> fileIn(path).stream()).findFirst();
        }
        return fileInZip(store);
    }

    private static Optional<StoredFile> fileIn(Path folder) {
        return FILES.stream()
                .filter(name -> Files.exists(folder.resolve(name)))
                .findFirst()
                .map(name -> new StoredFile(new FolderStore(folder, Set.of()), name));
    }

    /** The top of a zip may be inside a folder that wraps every file, as {@code zip -r tests.zip tests} makes it. */
    private static Optional<StoredFile> fileInZip(Store zip) throws Refusal {
        for (String file : FILES) {
            for (String name : zip.names()) {
                if (name.equals(file) || name.endsWith("/" + file)) {
                    String top = name.substring(0, name.length() - file.length());
                    if (zip.names().stream().anyMatch(other -> !other.startsWith(top) || isTwin(other, name, file))) {
                        throw new Refusal(zip.root() + " has a set of its own in a subfolder, but a zip is read as"
                                + " one set; unpack it first");
                    }
                    return Optional.of(new StoredFile(zip, name));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isTwin(String other, String name, String file) {
        return !other.equals(name) && ("/" + other).endsWith("/" + file);
    }

    private static Optional<Problem> shipped(String name) {
        return ProblemCatalog.shipped()
                .filter(problem -> problem.name().equals(name))
                .findFirst();
    }

    private static String text(InputStream file) throws IOException {
        ByteOrderMarkedInput text = ByteOrderMarkedInput.of(file);
        byte[] bytes = text.bytes().readNBytes(LONGEST_FILE + 1);
        if (bytes.length > LONGEST_FILE) {
            throw new IOException("a set's problem file has at most 64 KiB");
        }
        return new String(bytes, requireNonNullElse(text.mark(), UTF_8));
    }
}
