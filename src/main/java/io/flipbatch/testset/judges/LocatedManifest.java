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
 * Compares an online judge's configuration file (its manifest), such as {@code problem.xml}, with the tests of a set.
 *
 * <p>The manifest and the set may use different paths for the same test, because each counts from its own folder. To
 * convert a path, this class replaces one prefix by the other. Either prefix may be empty.
 *
 * @param file the path of the manifest, relative to the test set
 * @param prefixInSet {@code lamps/} if the set says {@code lamps/1.in} where the manifest says {@code 1.in}
 * @param prefixInManifest {@code tests/} if the manifest says {@code tests/1.in} where the set says {@code 1.in}
 */
record LocatedManifest(String file, Manifest manifest, String prefixInSet, String prefixInManifest) {
    private static final List<String> ADVICE_IF_SCORED =
            List.of("Only you can say which points or which subtask each test gets.");

    /** Converts a path relative to the test set into a path relative to the judge's configuration file. */
    private String toManifestPath(String name) {
        return name.startsWith(prefixInSet) ? prefixInManifest + name.substring(prefixInSet.length()) : "../" + name;
    }

    /** Converts a path that the judge's configuration file lists into a path relative to the test set. */
    String toSetPath(String listed) {
        return listed.startsWith(prefixInManifest)
                ? prefixInSet + listed.substring(prefixInManifest.length())
                : "../" + listed;
    }

    /**
     * Returns a warning that lists the tests that the judge would not run, or empty if there is nothing to warn about.
     *
     * @param added the inputs that were just added. If the judge awards points, the warning always lists these inputs,
     *     because the user must still assign their points
     */
    Optional<UnusedTests> unused(List<TestFiles> tests, List<String> added) {
        // The judge may know our "1.in" as "tests/1.in". Convert each test to the judge's paths, and remember our own
        // path for the warning.
        Map<TestFiles, String> inputsInSet = new LinkedHashMap<>();
        for (TestFiles test : tests) {
            if (test.input().startsWith(prefixInSet)) {
                String input = toManifestPath(test.input());
                inputsInSet.put(new TestFiles(input, List.of(), toManifestPath(test.newKey())), test.input());
            }
        }
        List<TestFiles> skipped = manifest.skipped().apply(List.copyOf(inputsInSet.keySet()));
        Set<String> inputs =
                new LinkedHashSet<>(skipped.stream().map(inputsInSet::get).toList());
        if (manifest.isScored()) {
            added.stream().filter(input -> input.startsWith(prefixInSet)).forEach(inputs::add);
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
