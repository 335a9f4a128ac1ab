package io.flipbatch.process;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.input.parquet.ParquetFiles;
import io.flipbatch.io.Release;
import java.io.File;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tests the release archive and the library jar in the way that a user installs them. */
@EnabledOnOs(OS.LINUX)
class InstalledIT extends Processes {
    private static final String NAME = "flipbatch-" + Release.VERSION;

    private static String built(String ending) {
        return Path.of("target", NAME + ending).toAbsolutePath().toString();
    }

    @Test
    void theArchiveRunsTheMainJobThroughALinkAndUnderCron() throws Exception {
        Files.createDirectory(path("a b"));
        ParquetFiles.write(
                path("a.parquet"),
                CompressionCodecName.ZSTD,
                "required binary puzzle; required binary start;",
                1,
                (row, i) -> row.append("puzzle", "rgb").append("start", "RGGB"));
        run(List.of("tar", "-xzf", built("-bin.tar.gz"), "-C", "a b"));
        Files.createSymbolicLink(path("flipbatch"), Path.of("a b", NAME, "bin", "flipbatch"));
        String script = "cd 'a b'/*; cp ../../a.parquet input;"
                + " cp input/puzzles.txt \"input/$(printf '\\303\\251').txt\"; env -i "
                + "JAVA_HOME=\"$1\" ../../flipbatch solve; s=$?; rm input/* output/*; exit $s";
        Ran ran = run(List.of("sh", "-c", script, "sh", System.getProperty("java.home")));

        assertThat(ran.exit()).as(ran.err()).isZero();
        assertThat(ran.out()).contains("31 records from 5 inputs");
        assertThat(read("a b/" + NAME + "/completion/flipbatch.bash")).contains("strengthen", "--skip-unchanged");
    }

    @Test
    void theArchiveAndTheRunnableJarHaveTheLicencesOfTheBundledLibraries() throws Exception {
        run(List.of("tar", "-xzf", built("-bin.tar.gz")));
        String licences = read(NAME + "/THIRD-PARTY");

        assertThat(licences)
                .contains("ch.qos.logback:logback-core", "com.google.re2j:re2j", "zstd-jni", "org.brotli:dec")
                .contains("Eclipse Public License - v 2.0", "Redistribution and use in source and binary forms")
                .doesNotContain("org.junit");
        try (FileSystem jar = FileSystems.newFileSystem(path(NAME + "/lib/flipbatch.jar"))) {
            assertThat(Files.readString(jar.getPath("META-INF/THIRD-PARTY"))).isEqualTo(licences);
        }
    }

    @Test
    void theDocumentedExampleRunsOnTheLibraryJarAlone() throws Exception {
        Matcher blocks = Pattern.compile("```java\n(.*?)```.*?```text\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs", "library.md")));
        assertThat(blocks.find()).isTrue();
        String source = write("Example.java", blocks.group(1)).toString();

        assertThat(ModuleFinder.of(Path.of(built(".jar"))).find("io.flipbatch")).isPresent();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", built(".jar"), source))
                .isZero();
        assertThat(run(List.of(JAVA, "-cp", built(".jar") + File.pathSeparator + ".", "Example")))
                .isEqualTo(new Ran(0, blocks.group(2), ""));
    }
}
