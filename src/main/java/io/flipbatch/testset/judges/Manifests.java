package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.testset.judges.Manifest.Entry;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the manifests of a test set, and compares them with the set's tests. A manifest is a judge's configuration
 * file, such as {@code problem.xml}, that decides which tests the judge runs. It may be among the set's files or in a
 * folder above the set.
 */
public final class Manifests {
    /**
     * Only this much of a judge's configuration file is read, so that a huge file with the same name cannot fill the
     * heap.
     */
    private static final int MAX_FILE_BYTES = 3 << 20;

    private static final String ADVICE_IF_SCORED = "Only you can say which points or which subtask each test gets.";
    /** The names of the judges' configuration files. {@link #read} chooses a parser for each name. */
    private static final List<String> FILE_NAMES = List.of(
            "problem.xml",
            "task.yaml",
            "info.toml",
            "config.yaml",
            "config.yml",
            "config.ini",
            "init.yml",
            "problem.yaml");

    /**
     * A judge's configuration file, together with its location. The location is needed to convert paths, because the
     * file lists tests relative to its own folder, while flipbatch names them relative to the test set's folder.
     *
     * @param folderInSet used if the configuration file is in a subfolder of the test set. It is {@code lamps/} for
     *     {@code lamps/task.yaml}. Otherwise it is empty
     * @param setFolder used if the test set is in a subfolder beside the configuration file. It is {@code tests/} if
     *     the set is the folder {@code tests} beside {@code problem.xml}. Otherwise it is empty
     */
    private record LocatedManifest(String file, Manifest manifest, String folderInSet, String setFolder) {
        /** Converts a path relative to the test set into a path relative to the judge's configuration file. */
        String toManifestPath(String name) {
            return name.startsWith(folderInSet) ? setFolder + name.substring(folderInSet.length()) : "../" + name;
        }

        /** Converts a path that the judge's configuration file lists into a path relative to the test set. */
        String toSetPath(String listed) {
            return listed.startsWith(setFolder) ? folderInSet + listed.substring(setFolder.length()) : "../" + listed;
        }

        /**
         * Finds the tests that the judge would skip under this configuration file, and returns them with advice for the
         * user. If the file gives points for tests, the newly {@code added} tests are reported too, because they have
         * no points yet. Returns empty if there is nothing to report.
         */
        Optional<UnusedTests> unused(List<TestFiles> tests, List<String> added) {
            // The same test has two paths: one relative to the judge's configuration file, and one relative to the test
            // set. The check for skipped tests needs the first, but the user must be shown the second. This map leads
            // from the first to the second.
            Map<TestFiles, String> inputsInSet = new LinkedHashMap<>();
            for (TestFiles test : tests) {
                if (test.input().startsWith(folderInSet)) {
                    String input = toManifestPath(test.input());
                    inputsInSet.put(new TestFiles(input, List.of(), toManifestPath(test.newKey())), test.input());
                }
            }
            List<TestFiles> skipped = manifest.unused().apply(List.copyOf(inputsInSet.keySet()));
            boolean isScored = manifest.isScored();
            Stream<String> withoutPoints = added.stream().filter(input -> isScored && input.startsWith(folderInSet));
            List<String> inputs = Stream.concat(skipped.stream().map(inputsInSet::get), withoutPoints)
                    .distinct()
                    .toList();
            if (inputs.isEmpty()) {
                return Optional.empty();
            }
            List<String> remedy =
                    isScored ? List.of(ADVICE_IF_SCORED) : manifest.remedy().apply(skipped);
            return Optional.of(new UnusedTests(file, inputs, isScored, remedy));
        }
    }

    private final Store store;
    private final List<LocatedManifest> found = new ArrayList<>();
    private final List<UnusedTests> unreadable = new ArrayList<>();

    public Manifests(Store store) {
        this.store = store;
        store.names().forEach(this::addInside);
        for (String name : FILE_NAMES) {
            // The configuration file may exist even though the store does not list it. For example, if the user named
            // "lamps/input", the store lists only the inputs and answer keys, and not "lamps/task.yaml". So also look
            // for the file on disk.
            if (store instanceof FolderStore && !store.names().contains(name)) {
                addInside(name);
            }
            addAbove("../" + name);
        }
        if (store instanceof FolderStore folder) {
            KattisPackage.pathInPackage(folder).ifPresent(this::addPackageAbove);
        }
    }

    /**
     * Finds and reads the {@code problem.yaml} of the Kattis package that contains this test set.
     *
     * @param path the test set's folder inside the package, such as {@code data/secret/}
     */
    private void addPackageAbove(String path) {
        String file = KattisPackage.pathBackUp(path) + "problem.yaml";
        try {
            read(file).ifPresent(manifest -> found.add(new LocatedManifest(file, manifest, "", path)));
        } catch (IOException outsideTheSet) {
            // Ignore a problem.yaml that cannot be read, because it is outside the folder that the user named. The
            // error is reported when the user audits the whole package.
        }
    }

    private void addInside(String file) {
        try {
            read(file).ifPresent(manifest -> found.add(new LocatedManifest(file, manifest, Store.folderOf(file), "")));
        } catch (IOException e) {
            unreadable.add(new UnusedTests(file, List.of(), false, List.of("Fix it: " + FileErrors.cause(e) + ".")));
        }
    }

    /**
     * Reads a judge's configuration file in the folder above the test set, such as {@code problem.xml} beside {@code
     * tests/}. The file might belong to another problem. So it is used only if it mentions this test set's folder or
     * zip.
     */
    private void addAbove(String file) {
        String setName =
                String.valueOf(store.root().toAbsolutePath().normalize().getFileName());
        try {
            read(file).ifPresent(manifest -> {
                if (manifest.archive().equals(setName)) {
                    found.add(new LocatedManifest(file, manifest, "", ""));
                } else if (manifest.entries().stream()
                        .anyMatch(entry -> entry.input().startsWith(setName + "/"))) {
                    found.add(new LocatedManifest(file, manifest, "", setName + "/"));
                }
            });
        } catch (IOException mayBeUnrelated) {
            // Ignore a file that cannot be read. It is outside the folder that the user named, and may have nothing to
            // do with this test set.
        }
    }

    /**
     * Parses a file with the parser of the judge that uses this file name. Returns nothing if the file is missing or is
     * not a judge's configuration file.
     */
    private Optional<Manifest> read(String file) throws IOException {
        String folder = Store.folderOf(file);
        String name = file.substring(folder.length());
        byte[] bytes = FILE_NAMES.contains(name) ? bytes(file).orElse(null) : null;
        if (bytes == null) {
            return Optional.empty();
        }
        String text = new String(bytes, UTF_8).replace("\uFEFF", "");
        Set<String> files = store.names().stream()
                .filter(other -> other.startsWith(folder))
                .map(other -> other.substring(folder.length()))
                .collect(toSet());
        return switch (name) {
            case "problem.xml" -> CountingJudges.polygon(bytes);
            case "task.yaml" ->
                CountingJudges.cms(text, bytes(folder + "gen/GEN").map(gen -> new String(gen, UTF_8)));
            case "info.toml" -> CountingJudges.libraryChecker(text, files);
            case "config.ini" -> NamingJudges.hydroIni(text, files);
            case "init.yml" -> NamingJudges.dmoj(text, files);
            case "problem.yaml" -> Optional.of(NamingJudges.kattis(text));
            case "config.yaml", "config.yml" -> NamingJudges.hydro(text);
            default -> throw new IllegalStateException("no parser for " + name);
        };
    }

    private Optional<byte[]> bytes(String name) throws IOException {
        if (store.names().contains(name)) {
            return Optional.of(store.read(name, in -> in.readNBytes(MAX_FILE_BYTES)));
        }
        if (!exists(name)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(onDisk(name))) {
            return Optional.of(in.readNBytes(MAX_FILE_BYTES));
        }
    }

    private boolean exists(String name) {
        return store.names().contains(name) || Files.isRegularFile(onDisk(name));
    }

    private Path onDisk(String name) {
        return store.root().toAbsolutePath().resolve(name).normalize();
    }

    /**
     * Returns the inputs that the judges' configuration files count or list. A new test must not take any of these
     * names, even if the file does not exist yet.
     */
    public Set<String> listedInputs() {
        return found.stream()
                .flatMap(located -> located.manifest.entries().stream().map(entry -> located.toSetPath(entry.input())))
                .collect(toSet());
    }

    /**
     * Returns advice for each judge's configuration file that leaves out any of these tests, or that cannot be read.
     *
     * @param added the inputs that were just added. If the file assigns points or subtasks, the advice always names
     *     these inputs, because nobody has assigned points to them yet
     */
    public List<UnusedTests> unusedTests(List<TestFiles> tests, List<String> added) {
        List<UnusedTests> all = new ArrayList<>(unreadable);
        // Other tools also use names such as "config.yml". So do not complain about an unreadable "docs/config.yml"
        // unless there are tests in or below "docs/".
        all.removeIf(file ->
                tests.stream().noneMatch(test -> test.input().startsWith(Store.folderOf(file.manifest()))));
        for (LocatedManifest located : found) {
            located.unused(tests, added).ifPresent(all::add);
        }
        return all;
    }

    /**
     * Returns the faults of each judge's configuration file, by the file's path. A fault is a listed input that does
     * not exist, or an input that is listed with the wrong key, such as {@code 1.in} with {@code 2.out}.
     */
    public Map<String, List<Fault>> faults(List<TestFiles> tests) {
        Map<String, TestFiles> byInput = tests.stream().collect(toMap(TestFiles::input, test -> test));
        Map<String, List<Fault>> all = new LinkedHashMap<>();
        for (LocatedManifest located : found) {
            List<Fault> faults = new ArrayList<>();
            for (Entry entry : located.manifest.entries()) {
                TestFiles test = byInput.get(located.toSetPath(entry.input()));
                String key = entry.key();
                if (test != null && key != null && !isKeyOf(test, located.toSetPath(key))) {
                    String message = "it gives " + entry.input() + " the key " + key + ", but that input's key is "
                            + located.toManifestPath(test.newKey());
                    faults.add(Fault.of(FaultCode.MISPAIRED, SafeText.text(message)));
                }
            }
            List<String> missing = located.manifest.entries().stream()
                    .filter(entry -> !entry.mayBeAbsent() && !exists(located.toSetPath(entry.input())))
                    .map(Entry::input)
                    .toList();
            if (!missing.isEmpty()) {
                faults.add(Fault.of(
                        FaultCode.MISSING_TEST, "it lists a test that is not there: " + SafeText.firstOf(missing)));
            }
            all.put(located.file, faults);
        }
        return all;
    }

    private boolean isKeyOf(TestFiles test, String key) {
        return key.equals(test.newKey())
                || (store.names().contains(key)
                        && test.keys().stream().map(store::target).anyMatch(store.target(key)::equals));
    }
}
