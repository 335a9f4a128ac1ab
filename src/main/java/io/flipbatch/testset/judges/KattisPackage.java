package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.testset.store.FolderStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where things go in a Kattis problem package. */
public final class KattisPackage {
    /** Groups run in the order of their names, and judging may stop at the first that fails, so this one is last. */
    private static final String ADDED_GROUP = "z-added/";

    private static final Pattern TEST = Pattern.compile("(?is)(.*/data/)(sample|secret)/.*\\.in");

    private static final Pattern DATA_FOLDER = Pattern.compile("(?s).*/(data/((sample|secret)/.*)?)");
    private static final String GROUP_FILE = "test_group.yaml";

    private KattisPackage() {}

    /** Returns the package's own folder, if the store is its {@code data} folder or a folder of tests in there. */
    public static Optional<Path> rootAbove(FolderStore store) {
        return pathInPackage(store)
                .map(inner -> store.root().resolve(wayUp(inner)).normalize())
                .filter(root -> Files.exists(root.resolve("problem.yaml")));
    }

    /** Returns the end of the store's path, such as {@code data/secret/}, if it is that of a package's tests. */
    static Optional<String> pathInPackage(FolderStore store) {
        Matcher folder = DATA_FOLDER.matcher(store.above());
        return folder.matches() ? Optional.of(folder.group(1)) : Optional.empty();
    }

    /** Returns {@code ../../} for {@code data/secret/}. */
    static String wayUp(String folder) {
        return folder.replaceAll("[^/]+", "..");
    }

    /** Returns whether the text of a {@code problem.yaml} declares a problem that gives points. */
    static boolean isScored(String yaml) throws IOException {
        // The type is a word or a list of words.
        return String.valueOf(ManifestParser.yaml(yaml).get("type")).contains("scoring");
    }

    /**
     * Gives the group of added tests its {@code test_group.yaml}, if the groups beside it have such files. In format
     * 2025-09 that file makes a folder a group, and either every folder in {@code data/secret} is a group or none is.
     *
     * @param folder the folder for new tests. Nothing is done unless it is the added group, and exists
     */
    public static void declareAddedGroup(FolderStore store, String folder) throws IOException {
        Path file = store.path(folder + GROUP_FILE);
        if (!folder.endsWith(ADDED_GROUP) || !Files.isDirectory(store.path(folder)) || Files.exists(file)) {
            return;
        }
        String secret = folder.substring(0, folder.length() - ADDED_GROUP.length());
        if (store.names().stream().anyMatch(name -> depthBelow(secret, name) == 2 && name.endsWith("/" + GROUP_FILE))) {
            Path yaml = store.path(secret).resolve("../../problem.yaml").normalize();
            boolean isScored = Files.exists(yaml) && isScored(new String(Files.readAllBytes(yaml), UTF_8));
            // A scored group needs a maximum. With 0, the other groups' points add up as they did before.
            AtomicFile.write(file, (isScored ? "max_score: 0\n" : "{}\n").getBytes(UTF_8));
        }
    }

    /**
     * The folder for new tests, if the set is in a package. Samples are public, and a group has bounds and a score of
     * its own, so new tests go among the secret tests that are in no group, or else into a new group.
     */
    public static Optional<String> folderForNewTests(FolderStore store, List<String> inputs) throws Refusal {
        Optional<String> found = inputs.isEmpty() ? emptySecretFolder(store) : secretFolder(store, inputs);
        return found.map(secret -> {
            boolean hasGroups = store.names().stream().anyMatch(name -> depthBelow(secret, name) > 1);
            boolean hasOwnTests = inputs.stream().anyMatch(input -> depthBelow(secret, input) == 1);
            return hasGroups && !hasOwnTests ? secret + ADDED_GROUP : secret;
        });
    }

    private static int depthBelow(String folder, String name) {
        return name.startsWith(folder) ? name.substring(folder.length()).split("/").length : 0;
    }

    private static Optional<String> emptySecretFolder(FolderStore store) {
        if (Files.isDirectory(store.path("secret"))) {
            return Optional.of("secret/");
        }
        boolean isPackage =
                Files.isDirectory(store.path("data/secret")) || store.names().contains("problem.yaml");
        return isPackage ? Optional.of("data/secret/") : Optional.empty();
    }

    private static Optional<String> secretFolder(FolderStore store, List<String> inputs) throws Refusal {
        for (String input : inputs) {
            Matcher test = TEST.matcher(store.above() + input);
            if (test.matches()) {
                String secret = test.group(1) + "secret/";
                if (!secret.startsWith(store.above())) {
                    throw new Refusal(store.root() + " holds the samples or one group of a Kattis package, and new "
                            + "tests belong in neither; name the whole package");
                }
                return Optional.of(secret.substring(store.above().length()));
            }
        }
        return Optional.empty();
    }
}
