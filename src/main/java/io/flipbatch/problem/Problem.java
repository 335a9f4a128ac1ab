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
import java.util.function.Consumer;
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
     * Returns an error if a board provably breaks a guarantee of the problem statement, such as "there is always a
     * solution". Returns empty if the board keeps every guarantee, or if it is too hard to tell.
     */
    public Optional<Fault> brokenPromise(Setup setup) {
        return checkPromises(setup, 1).filter(fault -> fault.code() == FaultCode.BROKEN_PROMISE);
    }

    /**
     * Checks a board against the guarantees of the problem statement, such as "there is always a solution". Returns an
     * error at {@code line} if a guarantee is broken, or if the board is too hard to check.
     */
    private Optional<Fault> checkPromises(Setup setup, long line) {
        if (breaksUnsolvedPromise(setup)) {
            return Optional.of(Promise.UNSOLVED.brokenAt(line));
        }
        if (!promises.contains(Promise.SOLVABLE)) {
            return Optional.empty();
        }
        // If the problem has no limit on moves, any solution will do. Effort 0 skips the search for the shortest.
        Instance instance = puzzle().read(setup);
        Outcome outcome = answers.mostMoves().isEmpty()
                ? instance.solve(0)
                : answers.withMoveLimit(answers.solve(instance, Instance.DEFAULT_EFFORT));
        if (outcome instanceof Outcome.Unproven range && range.atMost() > answers.limit()) {
            String reason = "the case has too many solutions to prove that it can be solved in "
                    + Phrases.count(answers.limit(), "move") + ", as the problem promises";
            return Optional.of(new Fault(FaultCode.UNPROVEN, line, 1, reason, null));
        }
        return outcome instanceof Outcome.Unsolvable ? Optional.of(Promise.SOLVABLE.brokenAt(line)) : Optional.empty();
    }

    private boolean breaksUnsolvedPromise(Setup setup) {
        if (!promises.contains(Promise.UNSOLVED)) {
            return false;
        }
        Instance instance = puzzle().read(setup);
        return instance.isGoal(instance.start());
    }

    /**
     * Returns whether a generated board may be used in a test. The board must be valid for the input format, and must
     * not break a guarantee of the problem statement, such as "there is always a solution".
     */
    public boolean allows(Setup setup) {
        return format.allows(setup) && brokenPromise(format.writable(setup)).isEmpty();
    }

    /**
     * Validates an input file byte for byte, and returns its errors in line order. It checks the format, the white
     * space and the guarantees of the problem statement. An empty list means that the input is valid.
     */
    public List<Fault> faults(InputStream input) throws IOException {
        FaultList promiseFaults = new FaultList();
        FaultList formatFaults = new FaultList();
        InputReader reader = InputReader.strict(format, input, formatFaults);
        reader.forEach(given -> checkPromises(given.setup(), given.line()).ifPresent(promiseFaults::add));
        return inLineOrder(reader, formatFaults, promiseFaults);
    }

    /**
     * Validates an input file and solves its cases, reading the file only once. Each solved case is passed to the
     * action. If a case cannot be answered, the later cases are only validated.
     */
    public Validation validateAndSolve(InputStream input, Consumer<Case> action) throws IOException {
        FaultList promiseFaults = new FaultList();
        FaultList formatFaults = new FaultList();
        InputReader reader = InputReader.strict(format, input, formatFaults);
        WordDigest digest = new WordDigest();
        reader.observeWords(digest::add);
        NoAnswer noAnswer = null;
        try {
            reader.forEach(given -> action.accept(solve(given)));
        } catch (NoAnswer e) {
            noAnswer = e;
            if (e.unproven().isEmpty()) {
                promiseFaults.add(e.fault);
            }
            reader.forEach(given -> checkPromises(given.setup(), given.line()).ifPresent(promiseFaults::add));
        }
        List<Fault> faults = inLineOrder(reader, formatFaults, promiseFaults);
        return new Validation(faults, digest.finish(), reader.agreesWithLenientReader(), noAnswer);
    }

    private static List<Fault> inLineOrder(InputReader reader, FaultList formatFaults, FaultList promiseFaults) {
        List<Fault> all = new ArrayList<>(formatFaults.list());
        // Report broken guarantees only if the boards were read correctly. After a format error such as a missing row,
        // a message like "the case has no solution" would be about a misread board.
        if (reader.hasOnlyWhiteSpaceFaults()) {
            all.addAll(promiseFaults.list());
        }
        all.sort(Comparator.comparingLong(Fault::line));
        return all;
    }

    /**
     * Returns all the reasons why an input file has no answer key. If the input is invalid, it is read again to find
     * every error.
     *
     * @param cause the exception from the attempt to write the key, which holds only the first error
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
        InputReader.lenient(format, input, NoAnswer::new).forEach(given -> action.accept(solve(given)));
    }

    /**
     * Solves one case of an input file. Throws if the solver gives up, or if the case breaks a guarantee of the problem
     * statement, such as "there is always a solution".
     */
    private Case solve(GivenCase given) throws NoAnswer {
        if (breaksUnsolvedPromise(given.setup())) {
            throw new NoAnswer(Promise.UNSOLVED.brokenAt(given.line()));
        }
        Case testCase = solve(given.number(), given.name(), given.setup(), Instance.DEFAULT_EFFORT);
        if (testCase == null) {
            String reason =
                    "case " + Phrases.number(given.number()) + " has too many solutions for its answer to be proven";
            throw new NoAnswer(new Fault(FaultCode.UNPROVEN, given.line(), 1, reason, null));
        }
        if (!testCase.isSolvable() && promises.contains(Promise.SOLVABLE)) {
            throw new NoAnswer(Promise.SOLVABLE.brokenAt(given.line()));
        }
        return testCase;
    }

    /**
     * Solves the generated boards of one test, and returns them as numbered cases. Returns empty if any board is
     * invalid for this problem, or is too hard to solve.
     */
    public Optional<List<Case>> solve(List<Setup> setups) {
        List<Case> cases = new ArrayList<>();
        Map<Setup, Case> solved = new HashMap<>();
        // To keep test generation fast, drop any graph puzzle that needs more than 1% of the usual search steps. Even a
        // small graph can be very slow to solve.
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

    /** Solves one case. Returns null if proving the answer needs more than {@code effort} steps of search. */
    private @Nullable Case solve(int number, String caseName, Setup setup, long effort) {
        Instance instance = puzzle().read(setup);
        Outcome outcome = answers.solve(instance, effort);
        if (answers.withMoveLimit(outcome) instanceof Outcome.Unproven) {
            return null;
        }
        // On a hard board, the solver may know only that the shortest solution has, say, 37 to 120 moves. We get here
        // only if that whole range is above the problem's move limit, as in "print -1 if more than 6 moves are needed".
        // Any number in the range gives the same answer, so we simply take 120.
        int minimum = outcome instanceof Outcome.Unproven range
                ? range.atMost()
                : outcome.answer().getAsInt();
        int answer = answers.answer(minimum);
        String presses = "";
        if (answer >= 0 && answers.hasPresses() && outcome instanceof Outcome.Solved solved) {
            presses = PressGrids.of(instance, solved, answers.hasTieBreak());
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

    /** Returns the answer key as one string for each case, so that a large key can be written piece by piece. */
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

    /** Two problems are equal if their problem files have the same text. */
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
