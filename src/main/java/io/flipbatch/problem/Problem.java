package io.flipbatch.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.PressGrids;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.problem.read.FaultList;
import io.flipbatch.problem.read.GivenCase;
import io.flipbatch.problem.read.InputReader;
import io.flipbatch.problem.read.WordReader;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.text.Phrases;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One judge's edition of a puzzle, such as Baekjoon 2138, as declared by a problem file. The commands that write answer
 * keys, audit test sets and act as a judge's validator or checker all work through this class.
 *
 * <p>An <em>input</em> is the text of one test, and holds one or more <em>cases</em>. Methods that take a stream keep
 * only one case in memory at a time, and leave the stream open.
 *
 * @param format how an input is written
 * @param answers how the answer of a case is written
 * @param promises what the problem statement guarantees about every case
 * @param source the text of the problem file
 */
public record Problem(String name, ProblemFormat format, AnswerFormat answers, Set<Promise> promises, String source) {

    public Puzzle puzzle() {
        return format.puzzle();
    }

    /**
     * Checks a board against the guarantees in the problem statement, such as "there is always a solution". Returns the
     * first guarantee that the board breaks, or empty if it breaks none.
     */
    public Optional<Promise> brokenPromise(Setup setup) {
        return brokenPromise(setup, false);
    }

    /**
     * Returns the first guarantee of the problem statement that this board breaks. If the caller already knows that the
     * board is solvable, the guarantee "there is always a solution" is not checked, which saves solving it again.
     */
    private Optional<Promise> brokenPromise(Setup setup, boolean isKnownToBeSolvable) {
        for (Promise promise : promises) {
            boolean isKept = promise == Promise.SOLVABLE && isKnownToBeSolvable;
            if (!isKept && promise.isBrokenBy(puzzle().read(setup), answers)) {
                return Optional.of(promise);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns whether a generated board may be used in a test. The board must be valid for the input format, and must
     * keep every guarantee in the problem statement, such as "there is always a solution".
     */
    public boolean allows(Setup setup) {
        return format.allows(setup) && brokenPromise(format.writable(setup)).isEmpty();
    }

    /**
     * Validates an input file byte for byte, including its white space. Returns every format error, and an error for
     * each board that breaks a guarantee of the problem statement, such as "there is always a solution". The errors are
     * in line order. An empty list means that the input is valid.
     */
    public List<Fault> faults(InputStream input) throws IOException {
        FaultList faults = new FaultList();
        return faults(InputReader.strict(format, input, faults), faults, given -> brokenPromise(given.setup()));
    }

    /**
     * Validates an input file and solves its cases, reading the file only once. Each solved case is passed to the
     * action. If a case cannot be answered, the later cases are only validated. The result also holds a hash of the
     * file that ignores white space.
     */
    public Validation validateAndSolve(InputStream input, Consumer<Case> action) throws IOException {
        FaultList faults = new FaultList();
        InputReader reader = InputReader.strict(format, input, faults);
        WordDigest digest = new WordDigest();
        reader.observeWords(digest::add);
        AtomicInteger number = new AtomicInteger();
        AtomicReference<@Nullable NoAnswer> noAnswer = new AtomicReference<>();
        List<Fault> all = faults(reader, faults, given -> {
            if (noAnswer.get() == null) {
                try {
                    action.accept(solve(number.incrementAndGet(), given));
                    return Optional.empty();
                } catch (NoAnswer e) {
                    noAnswer.set(e);
                }
            }
            return brokenPromise(given.setup());
        });
        return new Validation(all, digest.finish(), reader.agreesWithLenientReader(), noAnswer.get());
    }

    /**
     * Reads an input file to its end, and returns its errors in line order.
     *
     * @param faults the list to which the reader reports format errors
     * @param examine checks each case against the guarantees of the problem statement, such as "there is always a
     *     solution". It returns the guarantee that the case breaks, if any
     */
    private static List<Fault> faults(
            InputReader reader, FaultList faults, Function<GivenCase, Optional<Promise>> examine) throws IOException {
        FaultList brokenPromises = new FaultList();
        reader.forEach(given -> examine.apply(given)
                .ifPresent(promise -> brokenPromises.add(
                        FaultCode.BROKEN_PROMISE, promise, given.line(), () -> promise.fault(given.line()))));
        List<Fault> all = new ArrayList<>(faults.list());
        // Report errors such as "the case has no solution" only if the file has no format errors other than white
        // space. If a row is missing, for example, the boards were misread, and such an error would mislead.
        if (reader.hasOnlyWhiteSpaceFaults()) {
            all.addAll(brokenPromises.list());
        }
        return all.stream().sorted(Comparator.comparingLong(Fault::line)).toList();
    }

    /**
     * Returns the errors that explain why no expected output could be computed for an input file. The exception holds
     * only the first error. So if the input is invalid, this method reads it again to find all errors.
     */
    public List<Fault> faults(NoAnswer cause, IOSupplier<InputStream> input) throws IOException {
        try (InputStream again = input.get()) {
            return cause.unproven().isPresent() ? List.of(cause.unproven().get()) : faults(again);
        }
    }

    /** Returns a SHA-256 hash of the input's words. Inputs that differ only in white space get the same hash. */
    public String digest(InputStream input) throws IOException {
        WordDigest digest = new WordDigest();
        WordReader words = new WordReader(input);
        words.observe(digest::add);
        words.skipRest();
        return digest.finish();
    }

    /**
     * Returns whether an input matches this problem's format, ignoring white space. This method solves nothing, so it
     * does not check promises such as "always solvable".
     */
    public boolean accepts(InputStream input) throws IOException {
        try {
            InputReader.lenient(format, input, NoAnswer::new).forEach(any -> {});
            return true;
        } catch (NoAnswer invalid) {
            return false;
        }
    }

    /**
     * Reads and solves the cases of an input in order, and passes each solved case to the action.
     *
     * @throws NoAnswer if the input is invalid or an answer cannot be proven. The caller must then discard whatever it
     *     made from the earlier cases
     */
    public void forEachCase(InputStream input, IOConsumer<Case> action) throws IOException {
        int[] number = {0};
        InputReader.lenient(format, input, NoAnswer::new).forEach(given -> action.accept(solve(++number[0], given)));
    }

    /**
     * Solves one case of an input file. Throws if the solver gives up, or if the case breaks a guarantee of the problem
     * statement, such as "there is always a solution".
     */
    private Case solve(int number, GivenCase given) throws NoAnswer {
        Case testCase = solve(number, given.name(), given.setup(), Instance.DEFAULT_EFFORT);
        Optional<Promise> broken = brokenPromise(given.setup(), testCase != null && testCase.isSolvable());
        if (broken.isPresent()) {
            throw new NoAnswer(broken.get().fault(given.line()));
        }
        if (testCase == null) {
            String reason = "case " + Phrases.number(number) + " has too many solutions for its answer to be proven";
            throw new NoAnswer(new Fault(FaultCode.UNPROVEN, given.line(), 1, reason, null));
        }
        return testCase;
    }

    /**
     * Solves the generated boards of one test, and numbers them in the order of the input file. Equal boards are solved
     * only once.
     *
     * <p>Returns empty if any board is unusable. A board is unusable if it is invalid, if it breaks a guarantee of the
     * problem statement, or if the solver gives up before it has proven the answer.
     */
    public Optional<List<Case>> solve(List<Setup> setups) {
        List<Case> cases = new ArrayList<>();
        Map<Setup, Case> solved = new HashMap<>();
        // Give up early on hard graphs. If each case lists a graph that says which lamps change together, the solver
        // gets only 1% of its usual search budget. Even a small graph can be very slow to solve.
        long effort = Instance.DEFAULT_EFFORT / (format.moveBounds() instanceof LinkBounds ? 100 : 1);
        for (Setup generated : setups) {
            Setup setup = format.writable(generated);
            Case testCase = solved.computeIfAbsent(setup, absent -> allows(setup) ? solve(1, "", setup, effort) : null);
            if (testCase == null) {
                return Optional.empty();
            }
            cases.add(testCase.at(cases.size() + 1, format));
        }
        return Optional.of(cases);
    }

    /**
     * Solves one case. Returns null if the solver uses up its search budget, {@code effort}, before it is sure of the
     * answer.
     */
    private @Nullable Case solve(int number, String caseName, Setup setup, long effort) {
        Instance instance = puzzle().read(setup);
        Outcome outcome = answers.solve(instance, effort);
        if (answers.withMoveLimit(outcome) instanceof Outcome.Unproven) {
            return null;
        }
        // If the solver did not find the exact minimum, store its upper bound instead. This happens only if the board
        // certainly needs more moves than the problem allows. For example, it needs 37 to 120 moves and the limit is 6,
        // so the printed answer is -1 anyway.
        int minimum = outcome instanceof Outcome.Unproven tooLong
                ? tooLong.atMost()
                : outcome.answer().getAsInt();
        int answer = answers.answer(minimum);
        String presses = "";
        if (answer >= 0 && answers.hasPresses() && outcome instanceof Outcome.Solved solved) {
            presses = PressGrids.of(instance, solved, answers.leastPresses());
            if (presses == null) {
                return null;
            }
        }
        return new Case(number, caseName, setup, minimum, answer, presses, answers.solutions(instance));
    }

    /** Returns the answer key (the expected output) of these cases, exactly as the judge expects it. */
    public String key(List<Case> cases) {
        return keyPieces(cases).collect(joining());
    }

    /**
     * Returns the expected output of these cases as one string for each case, so that a large output can be written
     * piece by piece.
     */
    public Stream<String> keyPieces(List<Case> cases) {
        return cases.stream().map(testCase -> answers.text(testCase, format));
    }

    /**
     * Solves an input and writes its answer key.
     *
     * @throws NoAnswer if the input is invalid or an answer cannot be proven. The caller must then discard whatever was
     *     written
     */
    public void writeKey(InputStream input, OutputStream key) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(key, UTF_8));
        forEachCase(input, testCase -> text.write(answers.text(testCase, format)));
        text.flush();
    }

    /**
     * Two problems are equal if their problem files have the same text. All other fields are derived from that text.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem problem && source.equals(problem.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
