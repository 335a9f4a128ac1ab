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
 * Compares an online judge's configuration file, such as {@code problem.xml}, with the tests of a set. The file and the
 * set may be in different folders, so this class converts paths between the two.
 *
 * @param file the path of the configuration file, relative to the test set
 * @param folderInSet the path from the set down to the file's folder. It is {@code lamps/} for the file {@code
 *     lamps/problem.xml}, and empty unless the file is in a subfolder of the set
 * @param setFolder the prefix that the file puts before the paths of the set's tests. It is {@code tests/} if {@code
 *     problem.xml} lies beside the set's folder {@code tests}, and empty if the file is inside the set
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
     * Returns a warning that lists the tests which the judge's configuration does not cover, or empty if it covers them
     * all. There are two kinds of such tests:
     *
     * <ul>
     * <li>tests that the judge would not run;
     * <li>the newly {@code added} tests, if the judge gives points, because the user must still choose their points.
     * </ul>
     */
    Optional<UnusedTests> unused(List<TestFiles> tests, List<String> added) {
        // The judge's rules need the paths as the judge sees them, but the warning shows the paths in the test set.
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
