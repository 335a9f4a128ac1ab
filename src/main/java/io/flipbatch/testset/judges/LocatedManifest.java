package io.flipbatch.testset.judges;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.testset.judges.Manifest.Entry;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Compares an online judge's configuration file, such as {@code problem.xml}, with the tests of a set. The two may be
 * in different folders, so this class also converts paths between them.
 *
 * @param file the path of the configuration file, relative to the test set
 * @param folderInSet the subfolder of the set that holds the configuration file, such as {@code lamps/}. Empty if the
 *     file is not in a subfolder
 * @param setFolder the folder that holds the set, as written in the configuration file. It is {@code tests/} if the
 *     set's {@code 1.in} is listed as {@code tests/1.in}. Empty if the file is inside the set
 */
record LocatedManifest(String file, Manifest manifest, String folderInSet, String setFolder) {
    private static final List<String> ADVICE_IF_SCORED =
            List.of("Only you can say which points or which subtask each test gets.");

    /** Converts a path relative to the test set into a path relative to the judge's configuration file. */
    private String toManifestPath(String name) {
        return name.startsWith(folderInSet) ? setFolder + name.substring(folderInSet.length()) : "../" + name;
    }

    /** Converts a path that the judge's configuration file lists into a path relative to the test set. */
    String toSetPath(String listed) {
        return listed.startsWith(setFolder) ? folderInSet + listed.substring(setFolder.length()) : "../" + listed;
    }

    /**
     * Returns a warning about tests that the user must still add to the judge's configuration file, or empty if there
     * are none. These are the tests that the judge would not run.
     *
     * <p>If the judge awards points, the warning also names the newly {@code added} tests, because the user has not yet
     * said how many points they are worth.
     */
    Optional<UnusedTests> unused(List<TestFiles> tests, List<String> added) {
        // The configuration file may call a test "tests/1.in", while the test set calls it "1.in". Map the first form
        // to the second, so that the skipped tests can be reported by their names in the set.
        Map<TestFiles, String> inputsInSet = new LinkedHashMap<>();
        for (TestFiles test : tests) {
            if (test.input().startsWith(folderInSet)) {
                String input = toManifestPath(test.input());
                inputsInSet.put(new TestFiles(input, List.of(), toManifestPath(test.newKey())), test.input());
            }
        }
        List<TestFiles> skipped = manifest.skipped().apply(List.copyOf(inputsInSet.keySet()));
        Set<String> inputs =
                new LinkedHashSet<>(skipped.stream().map(inputsInSet::get).toList());
        if (manifest.isScored()) {
            added.stream().filter(input -> input.startsWith(folderInSet)).forEach(inputs::add);
        }
        if (inputs.isEmpty()) {
            return Optional.empty();
        }
        List<String> remedy =
                manifest.isScored() ? ADVICE_IF_SCORED : manifest.remedy().apply(skipped);
        return Optional.of(new UnusedTests(file, List.copyOf(inputs), manifest.isScored(), remedy));
    }

    /**
     * Returns the faults in the judge's list of tests. A fault is a listed input that does not exist, or an input that
     * is listed with the wrong key, such as {@code 1.in} with {@code 2.out}.
     */
    List<Fault> faults(Store store, Map<String, TestFiles> testsByInput) {
        List<Fault> faults = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (Entry entry : manifest.entries()) {
            String input = toSetPath(entry.input());
            TestFiles test = testsByInput.get(input);
            if (test != null && entry.key() != null && !isKeyOf(test, toSetPath(entry.key()), store)) {
                String message = "it gives " + entry.input() + " the key " + entry.key() + ", but that input's key is "
                        + toManifestPath(test.newKey());
                faults.add(Fault.of(FaultCode.MISPAIRED, SafeText.text(message)));
            }
            if (!entry.mayBeAbsent() && !new ManifestFile(store, input).exists()) {
                missing.add(entry.input());
            }
        }
        if (!missing.isEmpty()) {
            String message = "it lists a test that is not there: " + SafeText.firstOf(missing);
            faults.add(Fault.of(FaultCode.MISSING_TEST, message));
        }
        return faults;
    }

    /** Returns whether a file is the answer key of a test, or is the same file as that key through a symbolic link. */
    private static boolean isKeyOf(TestFiles test, String key, Store store) {
        return key.equals(test.newKey())
                || (store.names().contains(key)
                        && test.keys().stream().map(store::target).anyMatch(store.target(key)::equals));
    }
}
