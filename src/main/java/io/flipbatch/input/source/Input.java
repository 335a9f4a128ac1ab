package io.flipbatch.input.source;

import java.io.InputStream;
import java.nio.file.Path;

/** Something to read, and the name under which its results go. */
public sealed interface Input {
    String name();

    /** Standard input. */
    record Piped(InputStream bytes) implements Input {
        @Override
        public String name() {
            return "stdin";
        }
    }

    /** A file. It may turn out to be missing. */
    record Stored(String name, Path path) implements Input {}

    /** Something that was given or found as an input, and is known to fail. */
    record Unusable(String name, String reason) implements Input {}
}
