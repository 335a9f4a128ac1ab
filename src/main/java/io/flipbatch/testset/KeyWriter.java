package io.flipbatch.testset;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Failures;
import io.flipbatch.problem.Case;
import io.flipbatch.problem.CaseReader;
import io.flipbatch.problem.Checker;
import io.flipbatch.problem.Code;
import io.flipbatch.problem.Fault;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.StrictReader;
import io.flipbatch.problem.TextFile;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        UNREADABLE("unreadable");

        private final String label;

        Fate(String label) {
            this.label = label;
        }

        public boolean needsAttention() {
            return this == DIFFERS || this == INVALID_INPUT || this == UNREADABLE;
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
        TextFile input;
        try {
            input = new TextFile(set.store().read(test.input()));
        } catch (IOException e) {
            return List.of(failure(Fate.UNREADABLE, shown, Fault.unreadable(Failures.cause(e))));
        }
        Optional<List<Case>> cases =
                CaseReader.read(problem.format(), input.words()).map(problem::solve);
        if (cases.isEmpty()) {
            List<Fault> faults = StrictReader.faults(problem.format(), input);
            return List.of(new Result(
                    Fate.INVALID_INPUT,
                    faults.stream().map(fault -> fault.format(shown, "error")).toList()));
        }
        List<Result> results = new ArrayList<>();
        for (String key : test.keys().isEmpty() ? List.of(test.newKey()) : test.keys()) {
            results.add(write(key, cases.get(), test.keys().contains(key)));
        }
        return results;
    }

    private Result write(String key, List<Case> cases, boolean inSet) throws IOException {
        if (key.startsWith("/")
                || key.matches("[A-Za-z]:.*")
                || List.of(key.split("/")).contains("..")) {
            Fault unsafe = Fault.of(Code.MISSING_ANSWER, "no key is written: the name leads out of the folder");
            return failure(Fate.INVALID_INPUT, key, unsafe);
        }
        FolderStore target = new FolderStore(destination, Set.of(), null);
        boolean exists = Files.exists(target.path(key));
        Result there = exists ? check(target, key, cases) : new Result(Fate.WRITTEN, List.of());
        boolean replaces = force && there.fate == Fate.DIFFERS;
        if (!exists || replaces) {
            AtomicFile.write(
                    exists ? target.path(key).toRealPath() : target.path(key),
                    Case.key(cases).getBytes(UTF_8));
        }
        if (replaces) {
            return new Result(
                    Fate.REPLACED, List.of("Replaced " + Visible.text(target.shown(key)) + ", which was wrong"));
        }
        // A right key written elsewhere does not mend a wrong one in the set, which is still worth knowing of.
        Result original = inSet && !there.fate.needsAttention() ? check(set.store(), key, cases) : there;
        if (!original.fate.needsAttention()) {
            return there;
        }
        return force && original.fate == Fate.DIFFERS ? new Result(there.fate, original.messages) : original;
    }

    private static Result check(Store store, String key, List<Case> cases) {
        try {
            return fault(store.read(key), cases)
                    .map(fault -> failure(Fate.DIFFERS, store.shown(key), fault))
                    .orElse(new Result(Fate.RIGHT, List.of()));
        } catch (IOException e) {
            return failure(Fate.UNREADABLE, store.shown(key), Fault.unreadable(Failures.cause(e)));
        }
    }

    private static Optional<Fault> fault(byte[] key, List<Case> cases) {
        TextFile file = new TextFile(key);
        return Checker.compare(cases, file, "the key")
                .map(Checker.Difference::fault)
                .or(() -> file.mendableFaults().stream()
                        .filter(fault -> fault.code() == Code.BOM)
                        .findFirst());
    }

    private static Result failure(Fate fate, String file, Fault fault) {
        return new Result(fate, List.of(fault.format(file, "error")));
    }
}
