package io.flipbatch.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Holds the version number of flipbatch, which the build writes into the resource {@code version.txt}. */
public final class Release {
    public static final String VERSION = Uncheck.get(
                    () -> IOUtils.toString(requireNonNull(Release.class.getResource("version.txt")), UTF_8))
            .strip();

    private Release() {}
}
