package io.flipbatch.testset;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.FileErrors;
import io.flipbatch.io.RereadableBytes;
import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Writes the answer keys of a test set, for {@code flipbatch key}. An existing key is checked, and is replaced only if
 * it is wrong and {@code force} is set.
 *
 * @param destination the folder below which the keys are written: the set's root, or the folder given with {@code -o}
 * @param force whether a wrong key may be replaced
 */
public record KeyWriter(TestSet set, Problem problem, Path destination, boolean force) {
    /** What happened to one answer key. The label appears in the command's summary line. */
    public enum Status {
        WRITTEN("written"),
        REPLACED("replaced"),
        RIGHT("right already"),
        DIFFERS("wrong and left alone (--force replaces)"),
        INVALID_INPUT("not written, for an invalid input"),
        UNPROVEN("not written, for an unproven answer"),
        UNREADABLE("unreadable");

        private final String label;

        Status(String label) {
            this.label = label;
        }

        public boolean needsAttention() {
            return this != WRITTEN && this != REPLACED && this != RIGHT;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    /** What happened to one answer key, and the lines to print about that key. */
    public record Result(Status status, List<String> messages) {}

    public List<Result> writeAll() throws IOException {
        List<Result> results = new ArrayList<>();
        Set<String> sharedKeys = force && isInPlace() ? set.sharedKeyFiles() : Set.of();
        for (TestFiles test : set.tests()) {
            results.addAll(write(test, sharedKeys));
        }
        return results;
    }

    /** Returns whether the keys are written into the test set's own folder. */
    private boolean isInPlace() {
        Path root = set.store().root().toAbsolutePath().normalize();
        return set.store() instanceof FolderStore
                && root.equals(destination.toAbsolutePath().normalize());
    }

    /**
     * Solves a test's input. Then writes the test's answer key if it is missing, or checks the existing keys.
     *
     * @param sharedKeys the files that must not be replaced, because that would change the key of another test too
     */
    private List<Result> write(TestFiles test, Set<String> sharedKeys) throws IOException {
        String shown = set.store().shown(test.input());
        RereadableBytes answers;
        try {
            answers = set.store().read(test.input(), cases -> RereadableBytes.of(out -> problem.writeKey(cases, out)));
        } catch (NoAnswer e) {
            List<Fault> faults = problem.faults(e, () -> set.store().open(test.input()));
            return List.of(failure(e.unproven().isPresent() ? Status.UNPROVEN : Status.INVALID_INPUT, shown, faults));
        } catch (IOException e) {
            return List.of(unreadable(shown, e));
        }
        try (answers) {
            List<Result> results = new ArrayList<>();
            for (String key : test.keys().isEmpty() ? List.of(test.newKey()) : test.keys()) {
                boolean isShared =
                        !sharedKeys.isEmpty() && sharedKeys.contains(set.store().target(key));
                if (isShared && check(test, set.store(), key).status == Status.DIFFERS) {
                    String reason = "this key is wrong, but another test shares it through a symbolic link;"
                            + " delete the link, and run the command again";
                    results.add(notWritten(set.store().shown(key), reason));
                } else {
                    results.add(write(test, key, answers));
                }
            }
            return results;
        }
    }

    private Result write(TestFiles test, String key, RereadableBytes answers) throws IOException {
        // An input in a zip may have a name such as "../1.in" or "/tmp/1.in". Its answer key is not written, because
        // the key would land outside the destination folder.
        boolean isAbsolute = key.startsWith("/") || key.matches("(?s)[A-Za-z]:.*");
        if (isAbsolute || List.of(key.split("/")).contains("..")) {
            return notWritten(key, "the name leads out of the folder");
        }
        Optional<String> otherInput = set.otherInputWithSameKey(test);
        if (otherInput.isPresent()) {
            String reason = key + " may be the key of " + otherInput.get() + "; give this input another name";
            return notWritten(set.store().shown(test.input()), SafeText.text(reason));
        }
        Result atDestination = writeAtDestination(test, key, answers);
        boolean isRightAtDestination = atDestination.status == Status.WRITTEN || atDestination.status == Status.RIGHT;
        if (isInPlace() || !isRightAtDestination || !test.keys().contains(key)) {
            return atDestination;
        }
        // With the option -o, the correct answer key was written to a separate folder. The test set still holds its
        // original key, so check that key too, and tell the user if it is wrong.
        Result original = check(test, set.store(), key);
        if (force && original.status == Status.DIFFERS) {
            return new Result(atDestination.status, original.messages);
        }
        return original.status == Status.RIGHT ? atDestination : original;
    }

    private Result writeAtDestination(TestFiles test, String key, RereadableBytes answers) throws IOException {
        FolderStore target = new FolderStore(destination, Set.of());
        Path path = target.path(key);
        boolean exists = Files.exists(path);
        if (exists) {
            Result atDestination = check(test, target, key);
            if (!force || atDestination.status != Status.DIFFERS || isProgramsOutput(path)) {
                return atDestination;
            }
        }
        try (AtomicFile file = AtomicFile.beside(exists ? path.toRealPath() : path)) {
            answers.copyTo(file.stream());
            if (exists) {
                file.keepOwner();
            }
            file.publish();
        }
        String replaced = "Replaced " + SafeText.text(target.shown(key)) + ", which was wrong";
        return exists ? new Result(Status.REPLACED, List.of(replaced)) : new Result(Status.WRITTEN, List.of());
    }

    /**
     * Returns whether this is a file such as {@code 1.out} that has a {@code 1.ans} beside it. The {@code .out} file is
     * then a program's saved output, and must not be replaced.
     */
    private static boolean isProgramsOutput(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".out") && Files.exists(file.resolveSibling(name.replaceFirst("out$", "ans")));
    }

    private Result check(TestFiles test, Store store, String key) {
        try {
            return set.checkKey(problem, test, store, key)
                    .map(wrong -> failure(Status.DIFFERS, store.shown(key), List.of(wrong.fault())))
                    .orElse(new Result(Status.RIGHT, List.of()));
        } catch (IOException e) {
            return unreadable(store.shown(key), e);
        }
    }

    private static Result notWritten(String file, String reason) {
        Fault fault = Fault.of(FaultCode.MISSING_ANSWER, "no key is written: " + reason);
        return failure(Status.INVALID_INPUT, file, List.of(fault));
    }

    private static Result unreadable(String file, IOException cause) {
        return failure(Status.UNREADABLE, file, List.of(Fault.unreadable(FileErrors.cause(cause))));
    }

    private static Result failure(Status status, String file, List<Fault> faults) {
        List<String> messages =
                faults.stream().map(fault -> fault.format(file, "error")).toList();
        return new Result(status, messages);
    }
}
