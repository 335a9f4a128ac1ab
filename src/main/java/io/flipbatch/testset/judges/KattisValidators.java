package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.store.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Writes a Kattis package's input validator and output validator. Kattis takes a folder for a program if it has an
 * executable {@code build}, and then calls its {@code run}. Each folder holds flipbatch's jar and the problem's file.
 */
public final class KattisValidators {
    private static final String BUILD = """
            #!/bin/sh
            # There is nothing to compile. This shows that the judge can start Java 17 or later.
            exec "$(dirname "$0")/run" --version
            """;

    private static final String RUN = """
            #!/bin/sh
            # Judges limit the address space, often to 2 GiB. Left to itself, Java reserves more, and cannot start.
            here=$(dirname "$0")
            export MALLOC_ARENA_MAX=1
            exec java -Xmx256m -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=32m \\
                -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \\
                -jar "$here/flipbatch.jar" COMMAND --puzzle "$here/problem.conf" --kattis "$@"
            """;

    private static final Set<String> SCRIPTS = Set.of("build", "run");

    /**
     * The jar's libraries for Parquet and zstd, with their native code. They are most of it, and no test needs them.
     */
    private static final Pattern FOR_DATA_SETS = Pattern.compile(
            "(org/(apache/(parquet|hadoop)|xerial|brotli|locationtech)|shaded/parquet|blue/strategic|io/airlift"
                    + "|com/github/luben|aix|darwin|freebsd|linux|win|META-INF/versions/\\d+/shaded/parquet)/.*");

    private final Path root;
    private final Map<?, ?> settings;

    /** Opens a package's folder, which need not exist yet. */
    public KattisValidators(Path root) throws IOException {
        this.root = root;
        Path yaml = root.resolve("problem.yaml");
        try {
            settings = Files.exists(yaml) ? ManifestParser.yaml(new String(Files.readAllBytes(yaml), UTF_8)) : Map.of();
        } catch (IOException e) {
            throw new IOException(yaml + ": " + FileErrors.cause(e), e);
        }
    }

    private boolean isLegacy() {
        return Objects.toString(settings.get("problem_format_version"), "legacy")
                .startsWith("legacy");
    }

    private Path checkers() {
        return root.resolve(isLegacy() ? "output_validators" : "output_validator");
    }

    /** Whether {@code problem.yaml} still needs {@code validation: custom}, without which the checker is not used. */
    public boolean lacksCustomValidation() {
        return isLegacy() && !String.valueOf(settings.get("validation")).startsWith("custom");
    }

    /**
     * Writes both programs, and returns their folders.
     *
     * @param force whether a file that is there, and differs, may be replaced
     */
    public List<Path> write(Problem problem, Path jar, boolean force) throws IOException, Refusal {
        // The legacy format has a folder of checkers. In later ones, that folder is the checker.
        Path checker = isLegacy() ? checkers().resolve("flipbatch") : checkers();
        List<Path> programs = List.of(root.resolve("input_validators/flipbatch"), checker);
        Map<Path, byte[]> files = new TreeMap<>();
        byte[] judgesJar = forJudges(jar);
        for (Path program : programs) {
            String command = program.equals(checker) ? "check" : "validate";
            files.put(program.resolve("build"), BUILD.getBytes(UTF_8));
            files.put(program.resolve("run"), RUN.replace("COMMAND", command).getBytes(UTF_8));
            files.put(program.resolve("problem.conf"), problem.source().getBytes(UTF_8));
            files.put(program.resolve("flipbatch.jar"), judgesJar);
        }
        refuseOtherChecker(files.keySet());
        for (Path file : files.keySet()) {
            if (!force && Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), files.get(file))) {
                throw new Refusal(file + " is there already, and differs; --force replaces it");
            }
        }
        for (Path file : files.keySet()) {
            AtomicFile.write(file, files.get(file));
            if (SCRIPTS.stream().anyMatch(file::endsWith) && !file.toFile().setExecutable(true, false)) {
                throw new IOException(file + ": it cannot be made executable");
            }
        }
        return programs;
    }

    private static byte[] forJudges(Path jar) throws IOException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        try (ZipFile whole = ZipFile.builder().setPath(jar).get();
                ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy)) {
            whole.copyRawEntries(
                    out, entry -> !FOR_DATA_SETS.matcher(entry.getName()).matches());
        }
        return copy.toByteArray();
    }

    /** Kattis uses one output validator only, and might choose either. */
    private void refuseOtherChecker(Set<Path> ours) throws IOException, Refusal {
        if (!Files.isDirectory(checkers())) {
            return;
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(checkers())) {
            for (Path entry : entries) {
                if (!Store.isHidden(String.valueOf(entry.getFileName()))
                        && ours.stream().noneMatch(file -> file.startsWith(entry))) {
                    throw new Refusal(
                            "a package has one output validator, and this one has " + entry + "; remove that first");
                }
            }
        }
    }
}
