package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigIncludeContext;
import com.typesafe.config.ConfigIncluder;
import com.typesafe.config.ConfigIncluderClasspath;
import com.typesafe.config.ConfigIncluderFile;
import com.typesafe.config.ConfigIncluderURL;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigParseOptions;
import com.typesafe.config.ConfigSyntax;
import com.typesafe.config.ConfigValue;
import io.flipbatch.io.FileErrors;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Parses a configuration file, and the files that it includes, for {@link ConfigFile}. The HOCON library would silently
 * skip an included file that is missing, and silently drop the first of two {@code column = ...} lines. This class
 * reports both as errors.
 *
 * @param depth the number of {@code include} statements that led to this file
 */
record HoconParser(Path file, int depth)
        implements ConfigIncluder, ConfigIncluderFile, ConfigIncluderURL, ConfigIncluderClasspath {
    private static final int MOST_NESTED_INCLUDES = 20;

    /**
     * The settings that take a list of values. On the command line, {@code --keep a --keep b} keeps both columns. But
     * in HOCON, a line {@code keep = b} silently replaces an earlier line {@code keep = a}, so this class reports that
     * as an error.
     */
    private static final List<String> LIST_SETTINGS = List.of("input", "exclude", "column", "value", "keep", "extract");

    /** Returns the file's settings. The caller must still resolve substitutions such as <code>${HOME}</code>. */
    ConfigObject parse() {
        if (depth > MOST_NESTED_INCLUDES) {
            throw new ConfigException.Generic(file + ": it includes itself, directly or through other files");
        }
        ConfigParseOptions options = ConfigParseOptions.defaults()
                .setSyntax(ConfigSyntax.CONF)
                .setOriginDescription(file.toString())
                .setIncluder(this);
        try {
            List<String> lines =
                    new String(Files.readAllBytes(file), UTF_8).lines().toList();
            ConfigObject settings =
                    ConfigFactory.parseString(String.join("\n", lines), options).root();
            LIST_SETTINGS.forEach(key -> refuseReplacedLine(key, settings, lines));
            return settings;
        } catch (IOException e) {
            throw new ConfigException.Generic(file + ": " + FileErrors.cause(e), e);
        }
    }

    /**
     * Throws if two lines set {@code key}, and the second line would discard the first. A line that adds to the first,
     * such as {@code exclude += drafts}, is allowed.
     */
    private void refuseReplacedLine(String key, ConfigObject settings, List<String> lines) {
        int[] numbers = IntStream.rangeClosed(1, lines.size())
                .filter(number -> lines.get(number - 1).matches("\\s*\"?" + key + "\"?\\s*[=:{.+].*"))
                .toArray();
        ConfigValue value = settings.get(key);
        // To detect a discarded line, ask the HOCON library which line the final value came from. After "keep = [a]"
        // and "keep += b", it names the first line, so nothing was lost. After "keep = [a]" and "keep = [b]", it names
        // the second line, so the first line was discarded.
        if (value != null && numbers.length > 1 && value.origin().lineNumber() >= numbers[1]) {
            throw new ConfigException.Generic(
                    file + ":" + value.origin().lineNumber() + ": this line would replace line " + numbers[0]
                            + "; give all the values in one list, as in " + key + " = [\"...\", \"...\"]");
        }
    }

    @Override
    public ConfigObject include(ConfigIncludeContext context, String name) {
        // HOCON allows include "base" to mean the file base.conf.
        return new HoconParser(file.resolveSibling(name.matches(".*\\.\\w+") ? name : name + ".conf"), depth + 1)
                .parse();
    }

    @Override
    public ConfigObject includeFile(ConfigIncludeContext context, File other) {
        return new HoconParser(other.toPath(), depth + 1).parse();
    }

    @Override
    public ConfigObject includeURL(ConfigIncludeContext context, URL url) {
        throw notAFile();
    }

    @Override
    public ConfigObject includeResources(ConfigIncludeContext context, String resource) {
        throw notAFile();
    }

    private ConfigException notAFile() {
        return new ConfigException.Generic(file + ": only files can be included");
    }

    @Override
    public ConfigIncluder withFallback(ConfigIncluder fallback) {
        return this;
    }
}
