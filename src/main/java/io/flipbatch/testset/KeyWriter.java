package io.flipbatch.testset;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.files.AtomicFile;
import io.flipbatch.files.Failures;
import io.flipbatch.judge.Case;
import io.flipbatch.judge.CaseReader;
import io.flipbatch.judge.Checker;
import io.flipbatch.judge.Code;
import io.flipbatch.judge.Fault;
import io.flipbatch.judge.Problem;
import io.flipbatch.judge.StrictReader;
import io.flipbatch.judge.TextFile;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        Path file = destination.resolve(key);
        boolean exists = Files.exists(file);
        Optional<Fault> fault = exists ? fault(Files.readAllBytes(file), cases) : Optional.empty();
        if (fault.isPresent() && !force) {
            return failure(Fate.DIFFERS, file.toString(), fault.get());
        }
        if (!exists || fault.isPresent()) {
            AtomicFile.write(exists ? file.toRealPath() : file, Case.key(cases).getBytes(UTF_8));
        }
        Optional<Result> original = inSet && !force ? checkOriginal(key, cases) : Optional.empty();
        if (original.isPresent()) {
            return original.get();
        }
        if (fault.isPresent()) {
            return new Result(
                    Fate.REPLACED,
                    List.of("replaced " + Visible.text(file.toString()) + ": "
                            + fault.get().message()));
        }
        return exists ? new Result(Fate.RIGHT, List.of()) : new Result(Fate.WRITTEN, List.of());
    }

    /** A right key written elsewhere does not mend a wrong one in the set, which is still worth knowing of. */
    private Optional<Result> checkOriginal(String key, List<Case> cases) {
        String shown = set.store().shown(key);
        try {
            return fault(set.store().read(key), cases).map(fault -> failure(Fate.DIFFERS, shown, fault));
        } catch (IOException e) {
            return Optional.of(failure(Fate.UNREADABLE, shown, Fault.unreadable(Failures.cause(e))));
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
