package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.FileErrors;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Knows the folder structure of a Kattis problem package. It finds the root of a package, and chooses the folder into
 * which new tests are written.
 */
public final class KattisPackage {
    /**
     * The subfolder for new tests, used if the existing tests are all in subfolders. The judge Kattis runs subfolders
     * in alphabetical order, so the "z" makes the new tests run last.
     */
    private static final String ADDED_GROUP = "z-added/";

    private static final Pattern TEST = Pattern.compile("(?is)(.*/data/)(sample|secret)/.*\\.in");

    private static final Pattern DATA_FOLDER = Pattern.compile("(?s).*/(data/((sample|secret)/.*)?)");
    private static final String GROUP_FILE = "test_group.yaml";

    private KattisPackage() {}

    /**
     * Returns the top folder of the Kattis package that holds a test set, such as {@code lamps} for {@code
     * lamps/data/secret}. Returns the set's own folder if the set is not inside a package.
     */
    public static Path rootOf(FolderStore store) {
        return pathInPackage(store)
                .map(inner -> store.root().resolve(pathBackUp(inner)).normalize())
                .filter(root -> Files.exists(root.resolve("problem.yaml")))
                .orElse(store.root());
    }

    /**
     * Returns where the test set lies within a Kattis package, such as {@code data/secret/} for the set {@code
     * /home/lamps/data/secret/}. Returns empty unless the set is {@code data/}, or is at or below {@code data/sample/}
     * or {@code data/secret/}.
     */
    static Optional<String> pathInPackage(Store store) {
        Matcher folder = DATA_FOLDER.matcher(store.absoluteRoot());
        return folder.matches() ? Optional.of(folder.group(1)) : Optional.empty();
    }

    /** Returns the relative path that leads back out of a folder: {@code ../../} for {@code data/secret/}. */
    static String pathBackUp(String folder) {
        return folder.replaceAll("[^/]+", "..");
    }

    /** Returns the settings in a package's {@code problem.yaml}, or no settings if that file does not exist. */
    static Map<?, ?> settings(Path root) throws IOException {
        Path yaml = root.resolve("problem.yaml");
        try {
            return Files.exists(yaml) ? ManifestParser.yaml(new String(Files.readAllBytes(yaml), UTF_8)) : Map.of();
        } catch (IOException e) {
            throw new IOException(yaml + ": " + FileErrors.cause(e), e);
        }
    }

    /** Returns whether the settings in a {@code problem.yaml} declare a problem that gives points. */
    static boolean isScored(Map<?, ?> settings) {
        // The value of "type" is either one word, such as "scoring", or a list of words.
        return String.valueOf(settings.get("type")).contains("scoring");
    }

    /**
     * Writes a {@code test_group.yaml} into the folder of added tests, if the other folders in {@code data/secret} have
     * such a file. The judge Kattis requires that either all of these folders have the file, or none.
     *
     * @param folder the folder for new tests. Nothing is written unless it is {@link #ADDED_GROUP} and exists
     */
    public static void declareAddedGroup(FolderStore store, String folder) throws IOException {
        Path file = store.path(folder + GROUP_FILE);
        if (!folder.endsWith(ADDED_GROUP) || !Files.isDirectory(store.path(folder)) || Files.exists(file)) {
            return;
        }
        String secret = folder.substring(0, folder.length() - ADDED_GROUP.length());
        if (store.names().stream().anyMatch(name -> depthBelow(secret, name) == 2 && name.endsWith("/" + GROUP_FILE))) {
            Map<?, ?> settings = settings(store.path(secret + "../..").normalize());
            // If the problem awards points, Kattis needs a maximum score for each folder of tests. The added tests are
            // worth 0 points, so that a correct program scores the same as before.
            AtomicFile.write(file, (isScored(settings) ? "max_score: 0\n" : "{}\n").getBytes(UTF_8));
        }
    }

    /**
     * Returns the folder for new tests, or empty if the test set is not a package for the judge Kattis. The folder is
     * usually {@code data/secret}. But if the existing tests are all in subfolders such as {@code data/secret/small},
     * new tests get a subfolder of their own. An existing subfolder may have its own size limits and score.
     *
     * @throws Refusal if the user gave only a part of the package, such as {@code data/sample} or {@code
     *     data/secret/small}
     */
    public static Optional<String> folderForNewTests(FolderStore store, List<String> inputs) throws Refusal {
        Optional<String> found = inputs.isEmpty() ? emptySecretFolder(store) : secretFolder(store, inputs);
        return found.map(secret -> {
            boolean hasGroups = store.names().stream().anyMatch(name -> depthBelow(secret, name) > 1);
            boolean hasUngroupedTests = inputs.stream().anyMatch(input -> depthBelow(secret, input) == 1);
            return hasGroups && !hasUngroupedTests ? secret + ADDED_GROUP : secret;
        });
    }

    /**
     * Returns 1 for a file directly in the folder, 2 for a file in a subfolder, and so on. Returns 0 for a file outside
     * the folder.
     */
    private static int depthBelow(String folder, String name) {
        return name.startsWith(folder) ? name.substring(folder.length()).split("/").length : 0;
    }

    /** Returns the folder for hidden tests in a Kattis package that has no tests yet. */
    private static Optional<String> emptySecretFolder(FolderStore store) {
        if (Files.isDirectory(store.path("secret"))) {
            return Optional.of("secret/");
        }
        boolean isPackage =
                Files.isDirectory(store.path("data/secret")) || store.names().contains("problem.yaml");
        return isPackage ? Optional.of("data/secret/") : Optional.empty();
    }

    /**
     * Returns the path of {@code data/secret/}, where a Kattis package keeps its hidden tests, relative to the test
     * set. Returns empty if no input lies under {@code data/sample/} or {@code data/secret/}.
     */
    private static Optional<String> secretFolder(FolderStore store, List<String> inputs) throws Refusal {
        for (String input : inputs) {
            Matcher test = TEST.matcher(store.absoluteRoot() + input);
            if (test.matches()) {
                String secret = test.group(1) + "secret/";
                if (!secret.startsWith(store.absoluteRoot())) {
                    throw new Refusal(store.root() + " holds the samples or one group of a Kattis package, and new "
                            + "tests belong in neither; name the whole package");
                }
                return Optional.of(secret.substring(store.absoluteRoot().length()));
            }
        }
        return Optional.empty();
    }
}
