package io.flipbatch.batch.folder;

import io.flipbatch.input.source.Input;
import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks, before anything is written, that a run would replace only its own earlier files. */
public final class Ownership {
    private final OutputFolder folder;
    private final boolean force;
    private final Set<Path> inputFiles = new HashSet<>();

    private Ownership(OutputFolder folder, boolean force) {
        this.folder = folder;
        this.force = force;
    }

    /** With {@code force}, only replacing an input is refused. */
    public static void check(OutputFolder folder, List<Input> inputs, boolean force) throws IOException, Refusal {
        Ownership ownership = new Ownership(folder, force);
        for (Input input : inputs) {
            if (input instanceof Input.Stored stored && Files.isRegularFile(stored.path())) {
                ownership.inputFiles.add(stored.path().toRealPath());
            }
        }
        ownership.refuseIfInput(folder.log());
        for (OutputFile kind : OutputFile.PER_RUN) {
            ownership.check(kind, folder.file(kind));
        }
        for (Input input : inputs) {
            if (!(input instanceof Input.Unusable)) {
                ownership.check(input);
            }
        }
    }

    private void check(Input input) throws IOException, Refusal {
        for (OutputFile kind : OutputFile.PER_INPUT) {
            check(kind, folder.file(kind, input.name()));
        }
        if (force) {
            return;
        }
        Optional<String> other = InputSummary.otherSource(folder.file(OutputFile.SUMMARY, input.name()), input);
        if (other.isPresent()) {
            throw new Refusal(folder.file(OutputFile.RESULTS, input.name()) + " holds the results of another input, "
                    + other.get() + "; choose another folder with -o, or replace them with --force");
        }
    }

    private void check(OutputFile kind, Path file) throws IOException, Refusal {
        refuseIfInput(file);
        // A history that a kill left empty, or any empty file, holds nothing to lose.
        if (!force && Files.exists(file) && Files.size(file) > 0 && !kind.recognises(file)) {
            throw new Refusal(file + " is not a file that flipbatch wrote; choose another folder with -o, or replace it"
                    + " with --force");
        }
    }

    private void refuseIfInput(Path file) throws IOException, Refusal {
        if (Files.exists(file) && inputFiles.contains(file.toRealPath())) {
            throw new Refusal(file + " is an input, and the output would overwrite it; choose another folder with -o");
        }
    }
}
