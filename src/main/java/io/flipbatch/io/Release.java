package io.flipbatch.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The version of this build. */
public final class Release {
    public static final String VERSION = Uncheck.get(
                    () -> IOUtils.toString(requireNonNull(Release.class.getResource("version.txt")), UTF_8))
            .strip();

    private Release() {}
}
