package io.flipbatch.testset.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.cli.Ran;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.Sets;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how test sets are read from folders and zips that have symbolic links, damage, or unusual file names. */
@EnabledOnOs(OS.LINUX)
class StoreTest extends Sets {
    /** Maps the name of each symbolic link to its target. The links lead to files, to a folder, and into a loop. */
    private static final Map<String, String> LINKS = Map.of(
            "data/secret/a/1.in", "../b/1.in",
            "data/secret/a/1.ans", "../b/./1.ans",
            "data/secret/c", "b",
            "data/secret/d/1.in", "../c/1.in",
            "data/secret/loop", "..");

    private Path zipWithLinks(Map<String, String> links) throws IOException {
        Map<String, String> entries = new TreeMap<>(files("set"));
        entries.putAll(links);
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(path("set.zip"))) {
            for (Map.Entry<String, String> file : entries.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                entry.setUnixMode(links.containsKey(file.getKey()) ? UnixStat.LINK_FLAG : UnixStat.FILE_FLAG);
                zip.putArchiveEntry(entry);
                zip.write(file.getValue().getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return path("set.zip");
    }

    @Test
    void aLinkedTestIsCountedOnceInAFolderAndInAZip() throws IOException {
        write("set/data/secret/b/1.in", input(2));
        write("set/data/secret/b/1.ans", "1\n");
        write("set/data/secret/d/1.ans", "0\n");
        Path zip = zipWithLinks(LINKS);
        for (Map.Entry<String, String> link : LINKS.entrySet()) {
            Files.createDirectories(path("set/" + link.getKey()).getParent());
            Files.createSymbolicLink(path("set/" + link.getKey()), Path.of(link.getValue()));
        }

        for (Path tests : List.of(path("set"), zip)) {
            audit(tests);
            assertThat(findings()).containsExactly("data/secret/b/1.ans wrong-answer");
            assertThat(testCount()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.in", "2.in", "../1.in", "/1.in"})
    void aBrokenLinkInAZipIsUnreadable(String target) throws IOException {
        writeTest("set/1.in", "set/1.out", 2);

        assertThat(audit(zipWithLinks(Map.of("2.in", target)), "--puzzle", "2138")
                        .exit())
                .isEqualTo(3);
        assertThat(findings()).containsExactly("2.in unreadable");
    }

    @Test
    void readingADamagedZipEntryFailsItsChecksum() throws IOException {
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(path("set.zip"))) {
            zip.setMethod(ZipEntry.STORED);
            zip.putArchiveEntry(new ZipArchiveEntry("1.in"));
            zip.write("sound".getBytes(UTF_8));
            zip.closeArchiveEntry();
        }
        Files.writeString(
                path("set.zip"), Files.readString(path("set.zip"), ISO_8859_1).replace("sound", "wound"), ISO_8859_1);

        try (Store store = SetLocation.of(path("set.zip")).open();
                InputStream in = store.open("1.in")) {
            assertThatThrownBy(in::readAllBytes).hasMessageContaining("checksum");
        }
    }

    @Test
    void filesWhoseNamesAreNotUtf8StayDistinctAndGetTheirKeys() throws IOException {
        Files.createDirectory(path("set"));
        Files.writeString(pathFromBytes("%C0%FC.in"), input(2));
        Files.writeString(pathFromBytes("%B1%B8.in"), "3\n000\n010\n");

        assertThat(Ran.command("key", path("set"), "--puzzle", "2138").exit()).isZero();
        assertThat(pathFromBytes("%C0%FC.out")).hasContent("0");
        assertThat(pathFromBytes("%B1%B8.out")).hasContent("3");
        Files.writeString(pathFromBytes("%B1%B8.out"), "2\n");
        assertThat(audit(path("set")).out()).contains("1 error", "in 2 tests");
        assertThat(findings()).singleElement().asString().endsWith(".out wrong-answer");
    }

    /** Returns a path in the test set. The name gives its bytes as in a URI, so they need not be valid UTF-8. */
    private Path pathFromBytes(String escapedName) {
        return Path.of(URI.create(path("set").toUri() + escapedName));
    }
}
