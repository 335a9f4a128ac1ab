package io.flipbatch.cli.option;

import java.io.IOException;
import java.nio.file.Path;

/** What several commands say alike. */
public final class Descriptions {
    static final String PROBLEM = "The problem: one that 'flipbatch problems' lists, or your own FILE.conf.";
    public static final String DETECTED_PROBLEM = PROBLEM + " Default: the one that most inputs fit.";

    private Descriptions() {}

    public static IOException noTests(Path tests) {
        return new IOException(
                "no tests found in " + tests + "; inputs are named like 1.in, input/input0.txt or tests/01");
    }
}
