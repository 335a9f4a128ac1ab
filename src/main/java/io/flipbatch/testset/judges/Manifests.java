package io.flipbatch.testset.judges;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;

/**
 * Finds the manifests of a test set, and compares them with the set's tests. A manifest is a judge's configuration
 * file, such as {@code problem.xml}, that decides which tests the judge runs. It may be among the set's files or in a
 * folder above the set.
 */
public final class Manifests {
    /**
     * The name of one judge's configuration file, and the method that parses it. The method returns empty if the file
     * belongs to some other tool that uses the same name.
     */
    private record Judge(String fileName, IOFunction<ManifestFile, Optional<Manifest>> parser) {}

    private static final List<Judge> JUDGES = List.of(
            new Judge("problem.xml", CountingJudges::polygon),
            new Judge("task.yaml", CountingJudges::cms),
            new Judge("info.toml", CountingJudges::libraryChecker),
            new Judge("config.yaml", NamingJudges::hydro),
            new Judge("config.yml", NamingJudges::hydro),
            new Judge("config.ini", NamingJudges::hydroIni),
            new Judge("init.yml", NamingJudges::dmoj),
            new Judge("problem.yaml", NamingJudges::kattis));

    private final Store store;
    private final List<LocatedManifest> found = new ArrayList<>();
    private final List<UnusedTests> unreadable = new ArrayList<>();

    public Manifests(Store store) {
        this.store = store;
        store.names().forEach(this::addInside);
        for (Judge judge : JUDGES) {
            // Look on disk too, because store.names() can be incomplete. For example, it omits "lamps/task.yaml" if the
            // user passed only the folder "lamps/input".
            if (store instanceof FolderStore && !store.names().contains(judge.fileName)) {
                addInside(judge.fileName);
            }
            String file = "../" + judge.fileName;
            readOutside(file).ifPresent(manifest -> addIfItMentionsTheSet(file, manifest));
        }
        KattisPackage.pathInPackage(store).ifPresent(setFolder -> {
            String file = KattisPackage.pathBackUp(setFolder) + "problem.yaml";
            readOutside(file).ifPresent(manifest -> found.add(new LocatedManifest(file, manifest, "", setFolder)));
        });
    }

    private void addInside(String file) {
        try {
            read(file).ifPresent(manifest -> found.add(new LocatedManifest(file, manifest, Store.folderOf(file), "")));
        } catch (IOException e) {
            unreadable.add(new UnusedTests(file, List.of(), false, List.of("Fix it: " + FileErrors.cause(e) + ".")));
        }
    }

    /**
     * Adds a configuration file from the test set's parent folder, if the file mentions this set. For example, a {@code
     * problem.xml} next to the set {@code tests/} must list a path that starts with {@code tests/}. Without this check,
     * we might use the configuration of a different problem.
     */
    private void addIfItMentionsTheSet(String file, Manifest manifest) {
        String setName =
                String.valueOf(store.root().toAbsolutePath().normalize().getFileName());
        if (manifest.archive().equals(setName)) {
            found.add(new LocatedManifest(file, manifest, "", ""));
        } else if (manifest.entries().stream().anyMatch(entry -> entry.input().startsWith(setName + "/"))) {
            found.add(new LocatedManifest(file, manifest, "", setName + "/"));
        }
    }

    /** Parses a file outside the test set. Errors are ignored, because the file may have nothing to do with the set. */
    private Optional<Manifest> readOutside(String file) {
        try {
            return read(file);
        } catch (IOException mayBeUnrelated) {
            return Optional.empty();
        }
    }

    /** Parses a judge's configuration file. Returns empty if the file is missing, or is some other kind of file. */
    private Optional<Manifest> read(String path) throws IOException {
        ManifestFile file = new ManifestFile(store, path);
        for (Judge judge : JUDGES) {
            if (judge.fileName.equals(Store.fileNameOf(path)) && file.exists()) {
                return judge.parser.apply(file);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the path of every input that a judge expects, according to its configuration file. A new test must not
     * take any of these paths, even if no such file exists yet.
     */
    public Set<String> listedInputs() {
        return found.stream()
                .flatMap(
                        located -> located.manifest().entries().stream().map(entry -> located.toSetPath(entry.input())))
                .collect(toSet());
    }

    /**
     * Returns warnings about tests that a judge would not run. There is one warning for each configuration file that
     * omits some of the tests or cannot be read.
     *
     * @param added the inputs that were just added. If the judge uses points or subtasks, these inputs are always
     *     reported, because the user must still decide how they are scored
     */
    public List<UnusedTests> unusedTests(List<TestFiles> tests, List<String> added) {
        List<UnusedTests> all = new ArrayList<>(unreadable);
        // An unreadable "docs/config.yml" with no tests under "docs/" probably belongs to some other tool, and not to a
        // judge. Do not warn about such a file.
        all.removeIf(file ->
                tests.stream().noneMatch(test -> test.input().startsWith(Store.folderOf(file.manifest()))));
        found.forEach(located -> located.unused(tests, added).ifPresent(all::add));
        return all;
    }

    /** Returns the faults of each judge's configuration file, such as a listed test that does not exist. */
    public Map<String, List<Fault>> faults(List<TestFiles> tests) {
        Map<String, TestFiles> testsByInput = tests.stream().collect(toMap(TestFiles::input, test -> test));
        Map<String, List<Fault>> faultsByFile = new LinkedHashMap<>();
        found.forEach(located -> faultsByFile.put(located.file(), located.faults(store, testsByInput)));
        return faultsByFile;
    }
}
