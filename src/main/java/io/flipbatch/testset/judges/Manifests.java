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

/** The manifests of a set: those among its files, and one in the folder above it, if that speaks of the set. */
public final class Manifests {
    private static final int MOST_BYTES = 3 << 20;
    private static final String PLACE_THEM = "Only you can say which points or which subtask each test gets.";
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
     * A manifest, and how to get from the set's names to its own.
     *
     * @param inner the manifest's folder, where that is inside the set
     * @param outer the set's folder, where that is inside the manifest's
     */
    private record Placed(String file, Manifest manifest, String inner, String outer) {
        String rename(String name) {
            return name.startsWith(inner) ? outer + name.substring(inner.length()) : "../" + name;
        }

        /** The reverse of {@link #rename}. */
        String inSet(String listed) {
            return listed.startsWith(outer) ? inner + listed.substring(outer.length()) : "../" + listed;
        }
    }

    private final Store store;
    private final List<Placed> found = new ArrayList<>();
    private final List<UnusedTests> unreadable = new ArrayList<>();

    public Manifests(Store store) {
        this.store = store;
        store.names().forEach(this::addInside);
        for (String name : FILE_NAMES) {
            // A set that was opened by its folder of inputs does not list the files beside that folder.
            if (store instanceof FolderStore && !store.names().contains(name)) {
                addInside(name);
            }
            addAbove("../" + name);
        }
        if (store instanceof FolderStore folder) {
            KattisPackage.pathInPackage(folder).ifPresent(this::addPackageAbove);
        }
    }

    /** Adds the {@code problem.yaml} of the Kattis package in which the set is at {@code path}. */
    private void addPackageAbove(String path) {
        String file = KattisPackage.wayUp(path) + "problem.yaml";
        try {
            read(file).ifPresent(manifest -> found.add(new Placed(file, manifest, "", path)));
        } catch (IOException outsideTheSet) {
            // It is reported when the whole package is audited.
        }
    }

    private void addInside(String file) {
        try {
            read(file).ifPresent(manifest -> found.add(new Placed(file, manifest, Store.folderOf(file), "")));
        } catch (IOException e) {
            unreadable.add(new UnusedTests(file, List.of(), false, List.of("Fix it: " + FileErrors.cause(e) + ".")));
        }
    }

    /** Such a file may be anybody's, so it counts only if it lists tests in this folder, or names this zip. */
    private void addAbove(String file) {
        String own = String.valueOf(store.root().toAbsolutePath().normalize().getFileName());
        try {
            read(file).ifPresent(manifest -> {
                if (manifest.archive().equals(own)) {
                    found.add(new Placed(file, manifest, "", ""));
                } else if (manifest.entries().stream()
                        .anyMatch(entry -> entry.input().startsWith(own + "/"))) {
                    found.add(new Placed(file, manifest, "", own + "/"));
                }
            });
        } catch (IOException notKnownToBeOurs) {
            // It is outside what was asked for, and nothing shows that it concerns this set.
        }
    }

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
            default -> NamingJudges.hydro(text);
        };
    }

    private Optional<byte[]> bytes(String name) throws IOException {
        if (store.names().contains(name)) {
            return Optional.of(store.read(name, in -> in.readNBytes(MOST_BYTES)));
        }
        if (!exists(name)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(onDisk(name))) {
            return Optional.of(in.readNBytes(MOST_BYTES));
        }
    }

    private boolean exists(String name) {
        return store.names().contains(name) || Files.isRegularFile(onDisk(name));
    }

    private Path onDisk(String name) {
        return store.root().toAbsolutePath().resolve(name).normalize();
    }

    /** The inputs that a manifest counts or lists, whose names a new test must therefore not take. */
    public Set<String> listed() {
        return found.stream()
                .flatMap(placed -> placed.manifest.entries().stream().map(entry -> placed.inSet(entry.input())))
                .collect(toSet());
    }

    /**
     * For each manifest that leaves any of these tests out, or cannot be read, what to do.
     *
     * @param added the inputs that are new, so that no points or subtasks were meant for them
     */
    public List<UnusedTests> unused(List<TestFiles> tests, List<String> added) {
        List<UnusedTests> all = new ArrayList<>(unreadable);
        // A file of such a name that has no test below it is some other tool's.
        all.removeIf(file ->
                tests.stream().noneMatch(test -> test.input().startsWith(Store.folderOf(file.manifest()))));
        for (Placed placed : found) {
            Map<TestFiles, String> ownNames = new LinkedHashMap<>();
            tests.stream()
                    .filter(test -> test.input().startsWith(placed.inner))
                    .forEach(test -> ownNames.put(
                            new TestFiles(placed.rename(test.input()), List.of(), placed.rename(test.newKey())),
                            test.input()));
            List<TestFiles> unused = placed.manifest.unused().apply(List.copyOf(ownNames.keySet()));
            boolean isScored = placed.manifest.isScored();
            List<String> inputs = Stream.concat(
                            unused.stream().map(ownNames::get),
                            added.stream().filter(input -> isScored && input.startsWith(placed.inner)))
                    .distinct()
                    .toList();
            if (!inputs.isEmpty()) {
                List<String> remedy = isScored
                        ? List.of(PLACE_THEM)
                        : placed.manifest.remedy().apply(unused);
                all.add(new UnusedTests(placed.file, inputs, isScored, remedy));
            }
        }
        return all;
    }

    /** By manifest, where it lists an input that is not there, or has the judge use another key than a test's own. */
    public Map<String, List<Fault>> faults(List<TestFiles> tests) {
        Map<String, TestFiles> byInput = tests.stream().collect(toMap(TestFiles::input, test -> test));
        Map<String, List<Fault>> all = new LinkedHashMap<>();
        for (Placed placed : found) {
            List<Fault> faults = new ArrayList<>();
            for (Entry entry : placed.manifest.entries()) {
                TestFiles test = byInput.get(placed.inSet(entry.input()));
                String key = entry.key();
                if (test != null && key != null && !isKeyOf(test, placed.inSet(key))) {
                    String message = "it gives " + entry.input() + " the key " + key + ", but that test's own is "
                            + placed.rename(test.newKey());
                    faults.add(Fault.of(FaultCode.MISPAIRED, SafeText.text(message)));
                }
            }
            List<String> missing = placed.manifest.entries().stream()
                    .filter(entry -> !entry.mayBeAbsent() && !exists(placed.inSet(entry.input())))
                    .map(Entry::input)
                    .toList();
            if (!missing.isEmpty()) {
                faults.add(Fault.of(
                        FaultCode.MISSING_TEST, "it lists a test that is not there: " + SafeText.firstOf(missing)));
            }
            all.put(placed.file, faults);
        }
        return all;
    }

    private boolean isKeyOf(TestFiles test, String key) {
        return key.equals(test.newKey())
                || (store.names().contains(key)
                        && test.keys().stream().map(store::target).anyMatch(store.target(key)::equals));
    }
}
