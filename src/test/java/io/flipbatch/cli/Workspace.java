package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.flipbatch.batch.folder.Summary;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.io.Folders;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;

/**
 * A base class that gives each test an empty temporary folder, with helpers to write and read files in it. Every file
 * name is relative to that folder.
 */
public abstract class Workspace {
    @TempDir
    protected Path folder;

    protected Path path(String name) {
        return folder.resolve(name);
    }

    /** Writes a UTF-8 file, creating any missing folders, and returns its path. */
    protected Path write(String name, String content) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), content);
    }

    protected String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    protected JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(read(name));
    }

    /** Reads the counts from the summary file with this name, such as {@code out/summary.json}. */
    protected Tally tally(String summary) throws IOException {
        return Summary.read(Files.newInputStream(path(summary))).orElseThrow();
    }

    /**
     * Returns the content of every file below a folder, keyed by the file's path relative to that folder. Each byte
     * becomes one character, so binary files can be compared too.
     */
    protected SortedMap<String, String> files(String name) throws IOException {
        SortedMap<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(path(name))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(Folders.nameBelow(path(name), file), Files.readString(file, ISO_8859_1));
            }
        }
        return files;
    }

    /**
     * Writes a zip file and returns its path.
     *
     * @param entries the content of each entry, keyed by the entry's name
     * @param nameEncoding the encoding of the entry names
     */
    protected Path zip(String name, Map<String, String> entries, Charset nameEncoding) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path(name)), nameEncoding)) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return path(name);
    }
}
