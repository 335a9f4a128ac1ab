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
import java.util.Set;

/**
 * Writes a test set's answer files.
 *
 * @param destination the folder that stands for the set's root: the root itself, or another
 */
public record KeyWriter(TestSet set, Problem problem, Path destination, boolean force) {
    /** What became of a test's key. */
    public enum Fate {
        WRITTEN("written"),
        REPLACED("replaced"),
        RIGHT("right already"),
        DIFFERS("wrong and left alone (--force replaces)"),
        INVALID_INPUT("not written, for an invalid input"),
        UNPROVEN("not written, for an unproven answer"),
        UNREADABLE("unreadable");

        private final String label;

        Fate(String label) {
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

    /** A key's fate, and the lines that tell of it. */
    public record Result(Fate fate, List<String> messages) {}

    public List<Result> writeAll() throws IOException {
        List<Result> results = new ArrayList<>();
        for (TestFiles test : set.tests()) {
            results.addAll(write(test));
        }
        return results;
    }

    private List<Result> write(TestFiles test) throws IOException {
        String shown = set.store().shown(test.input());
        RereadableBytes answers;
        try {
            answers = set.store().read(test.input(), cases -> RereadableBytes.of(out -> problem.writeKey(cases, out)));
        } catch (NoAnswer e) {
            List<Fault> faults = problem.faults(e, () -> set.store().open(test.input()));
            return List.of(failure(e.unproven().isPresent() ? Fate.UNPROVEN : Fate.INVALID_INPUT, shown, faults));
        } catch (IOException e) {
            return List.of(unreadable(shown, e));
        }
        try (answers) {
            List<Result> results = new ArrayList<>();
            for (String key : test.keys().isEmpty() ? List.of(test.newKey()) : test.keys()) {
                results.add(write(test, key, answers));
            }
            return results;
        }
    }

    private Result write(TestFiles test, String key, RereadableBytes answers) throws IOException {
        boolean isAbsolute = key.startsWith("/") || key.matches("(?s)[A-Za-z]:.*");
        if (isAbsolute || List.of(key.split("/")).contains("..")) {
            Fault unsafe = Fault.of(FaultCode.MISSING_ANSWER, "no key is written: the name leads out of the folder");
            return failure(Fate.INVALID_INPUT, key, List.of(unsafe));
        }
        Result there = writeAtDestination(test, key, answers);
        boolean inPlace = set.store() instanceof FolderStore own && own.root().equals(destination);
        boolean isRightThere = there.fate == Fate.WRITTEN || there.fate == Fate.RIGHT;
        if (inPlace || !isRightThere || !test.keys().contains(key)) {
            return there;
        }
        // A right key written elsewhere does not mend a wrong one in the set, which is still worth knowing of.
        Result original = check(test, set.store(), key);
        if (!original.fate.needsAttention()) {
            return there;
        }
        return force && original.fate == Fate.DIFFERS ? new Result(there.fate, original.messages) : original;
    }

    private Result writeAtDestination(TestFiles test, String key, RereadableBytes answers) throws IOException {
        FolderStore target = new FolderStore(destination, Set.of());
        Path path = target.path(key);
        boolean exists = Files.exists(path);
        if (exists) {
            Result there = check(test, target, key);
            if (!force || there.fate != Fate.DIFFERS || isProgramsOutput(path)) {
                return there;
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
        return exists ? new Result(Fate.REPLACED, List.of(replaced)) : new Result(Fate.WRITTEN, List.of());
    }

    /** Beside an {@code .ans}, an {@code .out} is what a program printed. */
    private static boolean isProgramsOutput(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".out") && Files.exists(file.resolveSibling(name.replaceFirst("out$", "ans")));
    }

    private Result check(TestFiles test, Store store, String key) {
        try {
            return set.check(problem, test, store, key)
                    .map(wrong -> failure(Fate.DIFFERS, store.shown(key), List.of(wrong.fault())))
                    .orElse(new Result(Fate.RIGHT, List.of()));
        } catch (IOException e) {
            return unreadable(store.shown(key), e);
        }
    }

    private static Result unreadable(String file, IOException cause) {
        return failure(Fate.UNREADABLE, file, List.of(Fault.unreadable(FileErrors.cause(cause))));
    }

    private static Result failure(Fate fate, String file, List<Fault> faults) {
        return new Result(
                fate, faults.stream().map(fault -> fault.format(file, "error")).toList());
    }
}
