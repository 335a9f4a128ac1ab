package io.flipbatch.testset.store;

import io.flipbatch.io.Folders;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Turns paths into names and back, even where a name's bytes are not text in the system's encoding, as when a zip from
 * Korean Windows is unpacked on Linux. Java would replace such bytes, and then could not open the file again. Here the
 * byte {@code b} becomes the lone surrogate {@code U+DC00 + b}, which no text holds; a file's URI keeps the bytes.
 */
final class RawNames {
    private static final int SURROGATES = 0xDC00;
    private static final Pattern ESCAPED = Pattern.compile("%(\\p{XDigit}{2})");

    private RawNames() {}

    /** The path of {@code file} below {@code folder}, with slashes. */
    static String name(Path folder, Path file) {
        String text = Folders.nameBelow(folder, file);
        if (isFaithful(folder, text, file)) {
            return text;
        }
        List<String> segments = Arrays.asList(file.toUri().getRawPath().split("/"));
        String escaped = String.join("/", segments.subList(segments.size() - text.split("/").length, segments.size()));
        return ESCAPED.matcher(escaped).replaceAll(escape -> {
            int value = Integer.parseInt(escape.group(1), 16);
            return Matcher.quoteReplacement(Character.toString(value < 0x80 ? value : SURROGATES + value));
        });
    }

    private static boolean isFaithful(Path folder, String text, Path file) {
        try {
            return folder.resolve(text).normalize().equals(file.normalize());
        } catch (InvalidPathException notInThisEncoding) {
            return false;
        }
    }

    static Path path(Path folder, String name) {
        if (name.codePoints().noneMatch(c -> c >= SURROGATES + 0x80 && c <= SURROGATES + 0xFF)) {
            return folder.resolve(name);
        }
        String escaped = name.chars()
                .mapToObj(c -> c == '/'
                        ? "/"
                        : "%" + Integer.toHexString(0x100 | (c & 0xFF)).substring(1))
                .collect(Collectors.joining());
        return Path.of(URI.create(folder.toUri().toString().replaceFirst("/?$", "/") + escaped));
    }
}
