package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.AtomicFile;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Writes the input validator and the output validator (the checker) of a Kattis package, for {@code flipbatch
 * validators}. Each validator is a folder with flipbatch's jar, the problem file, and two scripts. Kattis runs the
 * {@code build} script once, and then the {@code run} script for each test.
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
     * Matches the jar entries of the libraries for Parquet and compression, including their native code. They make up
     * most of the jar, and a validator does not need them.
     */
    private static final Pattern DATA_SET_LIBRARIES = Pattern.compile(
            "(org/(apache/(parquet|hadoop)|xerial|brotli|locationtech)|shaded/parquet|blue/strategic|io/airlift"
                    + "|com/github/luben|aix|darwin|freebsd|linux|win|META-INF/versions/\\d+/shaded/parquet)/.*");

    private final Path root;
    private final Map<?, ?> settings;

    /**
     * Reads the settings in the package's {@code problem.yaml}. Neither that file nor the package's folder needs to
     * exist yet.
     */
    public KattisValidators(Path root) throws IOException {
        this.root = root;
        settings = KattisPackage.settings(root);
    }

    private boolean isLegacy() {
        Object version = settings.get("problem_format_version");
        return version == null || version.toString().startsWith("legacy");
    }

    private Path checkersFolder() {
        return root.resolve(isLegacy() ? "output_validators" : "output_validator");
    }

    /**
     * Returns whether the user must still add {@code validation: custom} to {@code problem.yaml}. Without that line, a
     * package in Kattis's legacy format ignores its output validator.
     */
    public boolean lacksCustomValidation() {
        return isLegacy() && !String.valueOf(settings.get("validation")).startsWith("custom");
    }

    /**
     * Writes the input validator and the output validator, and returns their folders.
     *
     * @param force whether an existing file with different content may be replaced
     */
    public List<Path> write(Problem problem, Path jar, boolean force) throws IOException, Refusal {
        // In Kattis's legacy format, each checker has a subfolder of "output_validators". In later formats, the folder
        // "output_validator" is itself the checker.
        Path checker = isLegacy() ? checkersFolder().resolve("flipbatch") : checkersFolder();
        List<Path> programs = List.of(root.resolve("input_validators/flipbatch"), checker);
        Map<Path, byte[]> files = new TreeMap<>();
        byte[] smallJar = withoutDataSetLibraries(jar);
        for (Path program : programs) {
            String command = program.equals(checker) ? "check" : "validate";
            files.put(program.resolve("build"), BUILD.getBytes(UTF_8));
            files.put(program.resolve("run"), RUN.replace("COMMAND", command).getBytes(UTF_8));
            files.put(program.resolve("problem.conf"), problem.source().getBytes(UTF_8));
            files.put(program.resolve("flipbatch.jar"), smallJar);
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

    private static byte[] withoutDataSetLibraries(Path jar) throws IOException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        try (ZipFile whole = ZipFile.builder().setPath(jar).get();
                ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy)) {
            whole.copyRawEntries(
                    out, entry -> !DATA_SET_LIBRARIES.matcher(entry.getName()).matches());
        }
        return copy.toByteArray();
    }

    /**
     * Throws if the package already has another output validator. Kattis runs only one output validator, and might
     * choose either of the two.
     */
    private void refuseOtherChecker(Set<Path> filesToWrite) throws IOException, Refusal {
        if (!Files.isDirectory(checkersFolder())) {
            return;
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(checkersFolder())) {
            for (Path entry : entries) {
                if (!Store.isHidden(String.valueOf(entry.getFileName()))
                        && filesToWrite.stream().noneMatch(file -> file.startsWith(entry))) {
                    throw new Refusal(
                            "a package has one output validator, and this one has " + entry + "; remove that first");
                }
            }
        }
    }
}
