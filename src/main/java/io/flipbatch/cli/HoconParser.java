package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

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
import io.flipbatch.io.FileErrors;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Parses a configuration file, and the files that it includes, for {@link ConfigFile}. The HOCON library would silently
 * skip an included file that is missing. This class reports that as an error.
 *
 * @param depth the number of {@code include} statements that led to this file
 */
record HoconParser(Path file, int depth)
        implements ConfigIncluder, ConfigIncluderFile, ConfigIncluderURL, ConfigIncluderClasspath {
    private static final int MOST_NESTED_INCLUDES = 20;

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
            String text = new String(Files.readAllBytes(file), UTF_8).lines().collect(joining("\n"));
            return ConfigFactory.parseString(text, options).root();
        } catch (IOException e) {
            throw new ConfigException.Generic(file + ": " + FileErrors.cause(e), e);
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
