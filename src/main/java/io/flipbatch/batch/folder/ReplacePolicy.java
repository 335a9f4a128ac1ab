package io.flipbatch.batch.folder;

import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Ledger;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Decides what happens when flipbatch wants to write an output file, and a file of that name already exists. This is
 * the table under "Edits and earlier results" in {@code docs/operations.md}. The first row that fits applies.
 *
 * <pre>
 * The file in the way                               What happens       Decided by
 * is an input of this run                           exit 2             refuseIfInput
 * was never written by flipbatch (it is "foreign")  exit 2             refuseIfForeign
 * belongs to another input that still exists        exit 2             refuseIfOtherInputExists
 * belongs to another input, now moved or deleted    renamed to *.kept  makeRoomFor
 * was edited                                        renamed to *.kept  publish
 * is exactly as flipbatch wrote it                  replaced           publish
 * </pre>
 *
 * <p>With {@code --force}, the file is replaced in every case but the first. The three refusals are checked before
 * anything is solved, since each suggests that the user named the wrong folder.
 *
 * <p>The facts come from two places. The {@link Ledger} knows which files flipbatch wrote, and whether they were
 * edited. An {@link InputSummary} says which input a set of results belongs to.
 */
record ReplacePolicy(OutputFolder folder, Ledger ledger, boolean force) {
    /**
     * Checks that the run will not overwrite a file that the user needs, such as one of the inputs. Throws a {@link
     * Refusal} if it would.
     */
    void checkBeforeRun(List<Input> inputs, OutputFile results) throws IOException, Refusal {
        Set<Path> inputFiles = new HashSet<>();
        for (Input input : inputs) {
            input.realFile().ifPresent(inputFiles::add);
        }
        refuseIfInput(folder.log(0), inputFiles);
        for (OutputFile kind : OutputFile.PER_RUN) {
            refuseIfInput(folder.file(kind), inputFiles);
            refuseIfForeign(folder.file(kind));
        }
        for (Input input : inputs) {
            if (input instanceof Input.Unusable) {
                continue;
            }
            OutputFileSet files = folder.filesOf(input);
            // An a.csv.results.csv that flipbatch did not write suggests the wrong output folder, so we refuse to run.
            // The exception is a folder in which flipbatch has solved a.csv before. There the run goes on, and the
            // unknown a.csv.results.csv is later renamed to *.kept.
            boolean solvedBefore =
                    ledger.isListed(files.file(OutputFile.SUMMARY)) || ledger.isListed(files.stale(OutputFile.SUMMARY));
            for (OutputFile kind : List.of(OutputFile.SUMMARY, results, OutputFile.REJECTS)) {
                refuseIfInput(files.file(kind), inputFiles);
                if (!solvedBefore) {
                    refuseIfForeign(files.file(kind));
                }
            }
            refuseIfOtherInputExists(files, results);
        }
    }

    private static void refuseIfInput(Path file, Set<Path> inputFiles) throws IOException, Refusal {
        if (Files.exists(file) && inputFiles.contains(file.toRealPath())) {
            throw new Refusal(file + " is an input, and the output would overwrite it; choose another folder with -o");
        }
    }

    private void refuseIfForeign(Path file) throws Refusal {
        if (!force && isForeign(file)) {
            throw new Refusal(file + " is not a file that flipbatch wrote; choose another folder with -o, or replace it"
                    + " with --force");
        }
    }

    private void refuseIfOtherInputExists(OutputFileSet files, OutputFile results) throws IOException, Refusal {
        Optional<String> otherInput = force ? Optional.empty() : otherExistingInput(files);
        if (otherInput.isPresent()) {
            throw new Refusal(files.file(results) + " holds the results of another input, " + otherInput.get()
                    + "; choose another folder with -o, or replace them with --force");
        }
    }

    /**
     * Clears the way for an input's new output files. Usually this only removes the input's old summary. But the old
     * files may come from a different input with the same name, such as {@code may/a.csv} when this input is {@code
     * june/a.csv}. In that case the old files are all renamed to {@code *.kept}.
     */
    void makeRoomFor(OutputFileSet files, InputSummary newSummary) throws IOException {
        Optional<InputSummary> oldSummary = files.earlierSummary();
        if (force) {
            Files.deleteIfExists(files.file(OutputFile.SUMMARY));
        } else if (oldSummary.isPresent() && !isSameInput(oldSummary.get(), newSummary)) {
            String why = "belongs to an earlier input at "
                    + SafeText.text(oldSummary.get().source());
            // Rename the old files to *.kept, with the summary last. If this run is killed half way, the next run still
            // finds the summary, and learns from it that the remaining files belong to a different input.
            for (OutputFile kind :
                    List.of(OutputFile.CSV_RESULTS, OutputFile.JSON_RESULTS, OutputFile.REJECTS, OutputFile.SUMMARY)) {
                ledger.moveAside(files.file(kind), why);
                ledger.moveAside(files.stale(kind), why);
            }
        }
        ledger.remove(files.file(OutputFile.SUMMARY));
    }

    /**
     * Gives a finished file its final name. If an edited file already has that name, the edited file is first renamed
     * to {@code *.kept}, unless the user gave {@code --force}.
     */
    void publish(AtomicFile file) throws IOException {
        if (force) {
            ledger.register(file.target(), file.finish());
            file.publish();
        } else {
            ledger.publish(file);
        }
    }

    /**
     * Returns whether writing the run's overall reports, such as {@code summary.json}, would overwrite a file that
     * flipbatch did not write.
     */
    boolean hasForeignRunFile() {
        return OutputFile.PER_RUN.stream().map(folder::file).anyMatch(this::isForeign);
    }

    /** Returns whether the file has content and flipbatch never wrote it. Replacing an empty file loses nothing. */
    private boolean isForeign(Path file) {
        return file.toFile().length() > 0 && !ledger.isListed(file);
    }

    /**
     * Returns the path of another input whose results these files would overwrite. Returns empty if there is no such
     * input, or if it no longer exists.
     *
     * <p>For example, {@code old/a.csv} and {@code new/a.csv} both write {@code a.csv.results.csv}. After {@code
     * old/a.csv} is solved, a call for {@code new/a.csv} returns the path of {@code old/a.csv}.
     */
    static Optional<String> otherExistingInput(OutputFileSet files) throws IOException {
        InputSummary summary = InputSummary.read(files.file(OutputFile.SUMMARY)).orElse(null);
        return summary != null && isOfOtherExistingFile(summary, files.input())
                ? Optional.of(summary.source())
                : Optional.empty();
    }

    private static boolean isOfOtherExistingFile(InputSummary summary, Input input) throws IOException {
        Path source;
        try {
            source = Path.of(summary.source());
        } catch (InvalidPathException cannotBeOpenedInThisLocale) {
            return !summary.source().equals(InputSummary.sourceOf(input));
        }
        boolean sourceExists = source.isAbsolute() && Files.isRegularFile(source);
        if (!sourceExists || summary.wasGivenAs(InputSummary.givenPathOf(input))) {
            return false;
        }
        boolean isThisInput = input instanceof Input.Stored stored
                && Files.exists(stored.path())
                && Files.isSameFile(source, stored.path());
        return !isThisInput;
    }

    /**
     * Returns whether two summaries describe the same input file, so that the new results may replace the old results.
     * Any one of these is enough:
     *
     * <ul>
     * <li>The real paths are equal.
     * <li>The user typed the same path, such as {@code current/a.csv}, where the link {@code current} changes each day.
     * <li>The contents are equal, as when the file was only moved.
     * </ul>
     */
    private static boolean isSameInput(InputSummary earlier, InputSummary later) {
        return earlier.source().equals(later.source())
                || earlier.wasGivenAs(later.givenPath())
                || earlier.checksums().input().equals(later.checksums().input());
    }
}
