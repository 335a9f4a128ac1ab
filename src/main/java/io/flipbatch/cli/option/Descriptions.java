package io.flipbatch.cli.option;

import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What several commands say alike. */
public final class Descriptions {
    static final String PROBLEM = "The problem: one that 'flipbatch problems' lists, or your own FILE.conf.";
    public static final String DETECTED_PROBLEM = PROBLEM + " Default: the one that most inputs fit.";

    private Descriptions() {}

    public static IOException noTests(Path tests) {
        return new IOException(
                "no tests found in " + tests + "; inputs are named like 1.in, input/input0.txt or tests/01");
    }

    /** Elsewhere {@code -o -} is standard output, so here it must not make a folder of that name. */
    public static void refuseStandardOutput(@Nullable Path folder) throws Refusal {
        if (folder != null && folder.toString().equals("-")) {
            throw new Refusal("-o names a folder here, since several files are written");
        }
    }
}
