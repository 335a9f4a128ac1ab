package io.flipbatch.cli.common;

import io.flipbatch.fault.Refusal;
import java.io.IOException;

/** A command, such as {@code solve} or {@code key}, that is ready to run because picocli has set its options. */
public interface Action {
    /**
     * Runs the command, and returns its exit code.
     *
     * @throws Refusal if the options do not go together, and nothing was done
     * @throws IOException if the command could not finish
     */
    int run(Console console) throws IOException, Refusal;
}
