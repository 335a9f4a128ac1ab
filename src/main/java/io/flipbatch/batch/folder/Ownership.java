package io.flipbatch.batch.folder;

import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Refuses a run, before anything is written, if an input or a stranger's file has the name of an output file, or if the
 * results there are those of another input that still exists. Either is a sign of the wrong folder.
 */
public final class Ownership {
    private final OutputFolder folder;
    private final Set<Path> inputFiles = new HashSet<>();

    public Ownership(OutputFolder folder) {
        this.folder = folder;
    }

    /** In a forced folder, only replacing an input is refused. */
    public void check(List<Input> inputs, OutputFile results) throws IOException, Refusal {
        for (Input input : inputs) {
            input.realFile().ifPresent(inputFiles::add);
        }
        refuseIfInput(folder.log(0));
        for (OutputFile kind : OutputFile.PER_RUN) {
            refuseIfInput(folder.file(kind));
            refuseIfStranger(folder.file(kind));
        }
        for (Input input : inputs) {
            if (!(input instanceof Input.Unusable)) {
                check(folder.filesOf(input), results);
            }
        }
    }

    /** Whether the files of the whole run can be written with no stranger's in the way, even in a forced folder. */
    public boolean ownsRunFiles() {
        return OutputFile.PER_RUN.stream().map(folder::file).noneMatch(this::isStranger);
    }

    private boolean isStranger(Path file) {
        return file.toFile().length() > 0 && !folder.ledger().lists(file);
    }

    private void check(OutputFileSet files, OutputFile results) throws IOException, Refusal {
        boolean solvedBefore = folder.ledger().lists(files.file(OutputFile.SUMMARY))
                || folder.ledger().lists(files.stale(OutputFile.SUMMARY));
        for (OutputFile kind : List.of(OutputFile.SUMMARY, results, OutputFile.REJECTS)) {
            refuseIfInput(files.file(kind));
            if (!solvedBefore) {
                refuseIfStranger(files.file(kind));
            }
        }
        Optional<String> other = folder.isForced() ? Optional.empty() : files.otherSource();
        if (other.isPresent()) {
            throw new Refusal(files.file(results) + " holds the results of another input, " + other.get()
                    + "; choose another folder with -o, or replace them with --force");
        }
    }

    /** A file of ours that was edited is no stranger: it is moved aside, so that a scheduled run needs no help. */
    private void refuseIfStranger(Path file) throws Refusal {
        if (!folder.isForced() && isStranger(file)) {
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
