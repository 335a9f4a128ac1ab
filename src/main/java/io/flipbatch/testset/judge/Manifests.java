package io.flipbatch.testset.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.io.Failures;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The manifests of a set: those among its files, and one in the folder above it, if that speaks of the set. */
public final class Manifests {
    private static final int MOST_BYTES = 3 << 20;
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
    }

    private final Store store;
    private final List<Placed> found = new ArrayList<>();
    private final List<Unused> unreadable = new ArrayList<>();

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
    }

    private void addInside(String file) {
        try {
            read(file).ifPresent(manifest -> found.add(new Placed(file, manifest, Store.folderOf(file), "")));
        } catch (IOException e) {
            unreadable.add(new Unused(file, List.of(), List.of("Mend it: " + Failures.cause(e) + ".")));
        }
    }

    /** Such a file may be anybody's, so it counts only if it lists tests in this folder, or names this zip. */
    private void addAbove(String file) {
        String own = String.valueOf(store.root().toAbsolutePath().normalize().getFileName());
        try {
            read(file).ifPresent(manifest -> {
                if (manifest.archive().equals(own)) {
                    found.add(new Placed(file, manifest, "", ""));
                } else if (manifest.listed().stream().anyMatch(input -> input.startsWith(own + "/"))) {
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
        return switch (name) {
            case "problem.xml" -> CountingJudges.polygon(bytes);
            case "task.yaml" ->
                CountingJudges.cms(text, bytes(folder + "gen/GEN").map(gen -> new String(gen, UTF_8)));
            case "info.toml" -> CountingJudges.libraryChecker(text);
            case "config.ini" -> NamingJudges.hydroIni(text);
            case "init.yml" -> NamingJudges.dmoj(text);
            case "problem.yaml" -> Optional.of(NamingJudges.kattis());
            default -> NamingJudges.hydro(text);
        };
    }

    private Optional<byte[]> bytes(String name) throws IOException {
        if (store.names().contains(name)) {
            return Optional.of(store.read(name, in -> in.readNBytes(MOST_BYTES)));
        }
        Path unlisted = store.root().toAbsolutePath().resolve(name).normalize();
        if (!Files.isRegularFile(unlisted)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(unlisted)) {
            return Optional.of(in.readNBytes(MOST_BYTES));
        }
    }

    /** Whether a manifest counts or lists an input of this name, which a new test must therefore not take. */
    public boolean lists(String input) {
        return found.stream().anyMatch(placed -> placed.manifest.listed().contains(placed.rename(input)));
    }

    /** For each manifest that leaves any of these tests out, or cannot be read, what to do. */
    public List<Unused> unused(List<TestFiles> tests) {
        List<Unused> all = new ArrayList<>(unreadable);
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
            if (!unused.isEmpty()) {
                List<String> inputs = unused.stream().map(ownNames::get).toList();
                all.add(new Unused(placed.file, inputs, placed.manifest.remedy().apply(unused)));
            }
        }
        return all;
    }
}
