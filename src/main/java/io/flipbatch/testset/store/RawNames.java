package io.flipbatch.testset.store;

import io.flipbatch.io.Folders;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Converts between paths and strings for {@link FolderStore}, even if a file's name is not valid text in the system's
 * encoding. That happens when a zip from Korean Windows is unpacked on Linux. Java would replace the invalid bytes, and
 * then could not open the file again.
 *
 * <p>In such a name, each non-ASCII byte {@code b} becomes the lone surrogate {@code U+DC00 + b}, which valid text
 * never contains. The bytes are taken from the file's URI, which preserves them.
 */
final class RawNames {
    private static final int SURROGATES = 0xDC00;
    private static final Pattern ESCAPED = Pattern.compile("%(\\p{XDigit}{2})");

    private RawNames() {}

    /** Returns the path of {@code file} relative to {@code folder}, with forward slashes. */
    static String name(Path folder, Path file) {
        String text = Folders.nameBelow(folder, file);
        if (leadsBackToFile(folder, text, file)) {
            return text;
        }
        List<String> segments = Arrays.asList(file.toUri().getRawPath().split("/"));
        String escaped = String.join("/", segments.subList(segments.size() - text.split("/").length, segments.size()));
        return ESCAPED.matcher(escaped).replaceAll(escape -> {
            int value = Integer.parseInt(escape.group(1), 16);
            return Matcher.quoteReplacement(Character.toString(value < 0x80 ? value : SURROGATES + value));
        });
    }

    private static boolean leadsBackToFile(Path folder, String text, Path file) {
        try {
            return folder.resolve(text).normalize().equals(file.normalize());
        } catch (InvalidPathException notInThisEncoding) {
            return false;
        }
    }

    /** Returns the path of the file with this name in {@code folder}. This is the reverse of {@link #name}. */
    static Path path(Path folder, String name) {
        if (name.codePoints().noneMatch(c -> c >= SURROGATES + 0x80 && c <= SURROGATES + 0xFF)) {
            return folder.resolve(name);
        }
        String escaped = name.chars()
                .mapToObj(c -> c == '/' ? "/" : "%" + HexFormat.of().toHexDigits((byte) c))
                .collect(Collectors.joining());
        return Path.of(URI.create(folder.toUri().toString().replaceFirst("/?$", "/") + escaped));
    }
}
