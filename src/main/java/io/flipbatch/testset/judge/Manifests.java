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
import java.util.Set;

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
    private record Placed(String file, Manifest manifest, String inner, String outer, Set<String> listed) {
        String rename(String name) {
            return name.startsWith(inner) ? outer + name.substring(inner.length()) : "../" + name;
        }
    }

    private final Store store;
    private final List<Placed> found = new ArrayList<>();

    /** What to say of each manifest that cannot be read, and its folder. */
    private final Map<Unused, String> unreadable = new LinkedHashMap<>();

    private Manifests(Store store) {
        this.store = store;
    }

    public static Manifests of(Store store) {
        Manifests manifests = new Manifests(store);
        for (String name : store.names()) {
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            if (FILE_NAMES.contains(name.substring(folder.length()))) {
                manifests.addInside(folder, name.substring(folder.length()));
            }
        }
        for (String name : FILE_NAMES) {
            // A set that was opened by its folder of inputs does not list the files beside that folder.
            if (store instanceof FolderStore && !store.names().contains(name)) {
                manifests.addInside("", name);
            }
            manifests.addAbove(name);
        }
        return manifests;
    }

    private void addInside(String folder, String name) {
        try {
            read(folder, name)
                    .ifPresent(
                            manifest -> found.add(new Placed(folder + name, manifest, folder, "", manifest.listed())));
        } catch (IOException e) {
            unreadable.put(
                    new Unused(folder + name, List.of(), List.of("Mend it: " + Failures.cause(e) + ".")), folder);
        }
    }

    /** Such a file may be anybody's, so it counts only if it lists tests in this folder, or names this zip. */
    private void addAbove(String name) {
        String own = String.valueOf(store.root().toAbsolutePath().normalize().getFileName());
        try {
            for (Manifest manifest : read("../", name).stream().toList()) {
                Set<String> listed = manifest.listed();
                if (manifest instanceof DmojManifest dmoj && dmoj.archive().equals(own)) {
                    found.add(new Placed("../" + name, manifest, "", "", listed));
                } else if (listed.stream().anyMatch(input -> input.startsWith(own + "/"))) {
                    found.add(new Placed("../" + name, manifest, "", own + "/", listed));
                }
            }
        } catch (IOException notKnownToBeOurs) {
            // It is outside what was asked for, and nothing shows that it concerns this set.
        }
    }

    private Optional<? extends Manifest> read(String folder, String name) throws IOException {
        byte[] bytes = bytes(folder + name).orElse(null);
        if (bytes == null) {
            return Optional.empty();
        }
        String text = new String(bytes, UTF_8).replace("\uFEFF", "");
        return switch (name) {
            case "problem.xml" -> PolygonManifest.read(bytes);
            case "task.yaml" -> CmsManifest.read(text, bytes(folder + "gen/GEN").map(gen -> new String(gen, UTF_8)));
            case "info.toml" -> LibraryCheckerManifest.read(text);
            case "config.ini" -> HydroManifest.readIni(text);
            case "init.yml" -> DmojManifest.read(text);
            case "problem.yaml" -> Optional.of(new KattisManifest());
            default -> HydroManifest.read(text);
        };
    }

    private Optional<byte[]> bytes(String name) throws IOException {
        boolean listed = store.names().contains(name);
        if (!listed && !Files.isRegularFile(unlisted(name))) {
            return Optional.empty();
        }
        try (InputStream in = listed ? store.open(name) : Files.newInputStream(unlisted(name))) {
            return Optional.of(in.readNBytes(MOST_BYTES));
        }
    }

    private Path unlisted(String name) {
        return store.root().toAbsolutePath().resolve(name).normalize();
    }

    /** Whether a manifest counts or lists an input of this name, which a new test must therefore not take. */
    public boolean lists(String input) {
        return found.stream().anyMatch(placed -> placed.listed.contains(placed.rename(input)));
    }

    /** For each manifest that leaves any of these tests out, or cannot be read, what to do. */
    public List<Unused> unused(List<TestFiles> tests) {
        List<Unused> all = new ArrayList<>();
        // A file of such a name that has no test below it is some other tool's.
        unreadable.forEach((failure, folder) -> {
            if (tests.stream().anyMatch(test -> test.input().startsWith(folder))) {
                all.add(failure);
            }
        });
        for (Placed placed : found) {
            Map<TestFiles, String> ownNames = new LinkedHashMap<>();
            tests.stream()
                    .filter(test -> test.input().startsWith(placed.inner))
                    .forEach(test -> ownNames.put(
                            new TestFiles(placed.rename(test.input()), List.of(), placed.rename(test.newKey())),
                            test.input()));
            List<TestFiles> unused = placed.manifest.unused(List.copyOf(ownNames.keySet()));
            if (!unused.isEmpty()) {
                all.add(new Unused(
                        placed.file, unused.stream().map(ownNames::get).toList(), placed.manifest.remedy(unused)));
            }
        }
        return all;
    }
}
