package io.flipbatch.process;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * The built jar, installed once beside the launcher for all the process tests. They start some hundred Javas, and the
 * launcher's class-data archive halves the time of each.
 */
final class Installation {
    private static final Path HOME = Path.of("target", "installed").toAbsolutePath();

    static final Path JAR = HOME.resolve("lib/flipbatch.jar");
    static final Path LAUNCHER = HOME.resolve("bin/flipbatch");

    /** Returns the option that makes Java use the class-data archive. */
    static final String SHARING = Uncheck.get(Installation::install);

    private Installation() {}

    /** The tests run in several processes, which take turns here. */
    private static String install() throws IOException {
        Files.createDirectories(JAR.getParent());
        Files.createDirectories(LAUNCHER.getParent());
        try (FileChannel turn =
                FileChannel.open(HOME.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            update(Path.of("target", "flipbatch.jar"), JAR);
            update(Path.of("bin", "flipbatch"), LAUNCHER);
            ProcessBuilder first = new ProcessBuilder("sh", LAUNCHER.toString(), "--version");
            first.environment().put("JAVA_HOME", System.getProperty("java.home"));
            first.start().onExit().join();
            try (Stream<Path> files = Files.list(JAR.getParent())) {
                return files.filter(file -> file.toString().endsWith(".jsa"))
                        .map(archive -> "-XX:SharedArchiveFile=" + archive)
                        .findFirst()
                        .orElse("-Xshare:auto");
            }
        }
    }

    private static void update(Path built, Path copy) throws IOException {
        if (!Files.exists(copy) || Files.mismatch(built, copy) >= 0) {
            Files.copy(built, copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
