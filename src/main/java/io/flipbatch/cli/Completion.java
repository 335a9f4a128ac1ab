package io.flipbatch.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/**
 * Writes the script that completes flipbatch's options in bash. The build runs this class, and puts the script in the
 * release archive.
 */
public final class Completion {
    private Completion() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), AutoComplete.bash("flipbatch", Main.commandLine("")));
    }
}
