package io.flipbatch.testset;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.testset.judges.KattisPackage;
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

/**
 * The file that says which problem a test set is for, usually {@code flipbatch-problem.conf}. It holds either the name
 * of a built-in problem, such as {@code 2138}, or the full definition of a problem.
 */
record StoredProblem(Store store, String name) {
    /**
     * The places where a test set may have the file that says which problem it is for, in order of preference. The last
     * three are the copies that {@code flipbatch validators} writes into a package for the judge Kattis.
     */
    private static final List<String> PATHS = List.of(
            Store.PROBLEM_FILE,
            "input_validators/flipbatch/problem.conf",
            "output_validator/problem.conf",
            "output_validators/flipbatch/problem.conf");

    /**
     * Finds the file that says which problem a test set is for. For tests in a folder, this method searches three
     * places in order:
     *
     * <ol>
     * <li>the folder given on the command line, such as {@code lamps/input};
     * <li>the folder that holds both the inputs and the answer keys, such as {@code lamps};
     * <li>the top folder of the Kattis package, if the tests are inside one.
     * </ol>
     */
    static Optional<StoredProblem> of(Store store) throws Refusal {
        if (store instanceof FolderStore folder) {
            return in(folder.namedFolder()).or(() -> in(folder.root())).or(() -> in(KattisPackage.rootOf(folder)));
        }
        return inZip(store);
    }

    /** Finds the file that says which problem a folder's tests are for. Parent folders are not searched. */
    static Optional<StoredProblem> in(Path folder) {
        return PATHS.stream()
                .filter(name -> Files.exists(folder.resolve(name)))
                .findFirst()
                .map(name -> new StoredProblem(new FolderStore(folder, Set.of()), name));
    }

    /**
     * Finds the file that says which problem the tests in a zip are for. The file may be at the top of the zip, or in a
     * folder that holds all the zip's files, as after {@code zip -r tests.zip tests}.
     *
     * @throws Refusal if the file is anywhere else, or if there are two such files
     */
    private static Optional<StoredProblem> inZip(Store zip) throws Refusal {
        for (String path : PATHS) {
            List<String> found = zip.names().stream()
                    .filter(name -> ("/" + name).endsWith("/" + path))
                    .toList();
            if (!found.isEmpty()) {
                String top = found.get(0).substring(0, found.get(0).length() - path.length());
                if (found.size() > 1 || !zip.names().stream().allMatch(name -> name.startsWith(top))) {
                    throw new Refusal(zip.root() + " has a set of its own in a subfolder, but a zip is read as"
                            + " one set; unpack it first");
                }
                return Optional.of(new StoredProblem(zip, found.get(0)));
            }
        }
        return Optional.empty();
    }

    Problem read() throws IOException, Refusal {
        String text = store.read(name, StoredProblem::text);
        String line = text.strip();
        boolean isName = line.matches("[^\n=:]*");
        if (isName) {
            String unknown = this + ": " + SafeText.quote(line) + " is not listed by 'flipbatch problems'";
            return SetProblem.builtIn(line).orElseThrow(() -> new Refusal(unknown));
        }
        try {
            // ProblemCatalog parses a text as the definition of a problem only if the text has a line break.
            return ProblemCatalog.problem(text.contains("\n") ? text : text + "\n");
        } catch (Refusal e) {
            throw new Refusal(this + String.valueOf(e.getMessage()).replaceFirst("^the problem", ""));
        }
    }

    private static String text(InputStream file) throws IOException {
        return ProblemCatalog.readText(file)
                .orElseThrow(() -> new IOException("a set's problem file has at most 64 KiB"));
    }

    @Override
    public String toString() {
        return store.shown(name);
    }
}
