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
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One judge's edition of a puzzle, as its problem file declares it. Methods that take a stream hold one case at a time,
 * and leave the stream open.
 *
 * @param source the text of the problem file
 */
public record Problem(String name, ProblemFormat format, AnswerFormat answers, Set<Promise> promises, String source) {

    public Puzzle puzzle() {
        return format.puzzle();
    }

    /** The promise that a case breaks, if any. */
    public Optional<Promise> brokenBy(Setup setup) {
        for (Promise promise : promises) {
            if (promise.isBrokenBy(puzzle().read(setup), answers)) {
                return Optional.of(promise);
            }
        }
        return Optional.empty();
    }

    /** Whether a case that was made is valid, and keeps every promise. */
    public boolean allows(Setup setup) {
        return format.allows(setup) && brokenBy(format.writable(setup)).isEmpty();
    }

    /** Every way in which an input differs from the format, byte for byte, and every promise that it breaks. */
    public List<Fault> faults(InputStream input) throws IOException {
        FaultList faults = new FaultList();
        FaultList broken = new FaultList();
        InputReader reader = InputReader.strict(format, input, faults);
        reader.forEach(testCase -> brokenBy(testCase.setup())
                .ifPresent(promise -> broken.add(
                        FaultCode.BROKEN_PROMISE, promise, testCase.line(), () -> promise.fault(testCase.line()))));
        // The cases of an input with a fault beyond white space may not be those that were meant.
        return Stream.concat(faults.list().stream(), reader.isSound() ? broken.list().stream() : Stream.empty())
                .sorted(Comparator.comparingLong(Fault::line))
                .toList();
    }

    /** The faults to show for an input that has no answer. */
    public List<Fault> faults(NoAnswer cause, IOSupplier<InputStream> input) throws IOException {
        try (InputStream again = input.get()) {
            return cause.unproven().isPresent() ? List.of(cause.unproven().get()) : faults(again);
        }
    }

    /** Text that two inputs share just if they are the same, white space apart. */
    public String digest(InputStream input) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
        WordReader words = new WordReader(input);
        for (WordReader.Word word = words.next(); word != null; word = words.next()) {
            digest.update((word.text() + " ").getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Whether an input has the format, white space apart. It solves nothing, and so checks no promise. */
    public boolean accepts(InputStream input) throws IOException {
        try {
            InputReader.lenient(format, input, NoAnswer::new).forEach(any -> {});
            return true;
        } catch (NoAnswer invalid) {
            return false;
        }
    }

    /**
     * Solves an input's cases in order.
     *
     * @throws NoAnswer if the input turns out to have none; whatever was made of its earlier cases must then be dropped
     */
    public void forEachCase(InputStream input, IOConsumer<Case> action) throws IOException {
        int[] number = {0};
        InputReader.lenient(format, input, NoAnswer::new).forEach(valid -> {
            Optional<Promise> broken = brokenBy(valid.setup());
            if (broken.isPresent()) {
                throw new NoAnswer(broken.get().fault(valid.line()));
            }
            Case testCase = solve(++number[0], valid.name(), valid.setup(), Instance.DEFAULT_EFFORT);
            if (testCase == null) {
                String reason =
                        "case " + Phrases.number(number[0]) + " has too many solutions for its answer to be proven";
                throw new NoAnswer(new Fault(FaultCode.UNPROVEN, valid.line(), 1, reason, null));
            }
            action.accept(testCase);
        });
    }

    /**
     * Solves the cases of the input that {@link ProblemFormat#write} makes of them. Empty if any is unproven or
     * breaks a
     * promise. A case that recurs is solved once, and held once.
     */
    public Optional<List<Case>> solve(List<Setup> setups) {
        List<Case> cases = new ArrayList<>();
        Map<Setup, Case> solved = new HashMap<>();
        // The size of a graph does not tell how long its proof takes, so those that turn out hard are soon given up.
        long effort = Instance.DEFAULT_EFFORT / (format.wires() instanceof LinkBounds ? 100 : 1);
        for (Setup made : setups) {
            Setup setup = format.writable(made);
            Case testCase = solved.computeIfAbsent(setup, absent -> allows(setup) ? solve(1, "", setup, effort) : null);
            if (testCase == null) {
                return Optional.empty();
            }
            cases.add(testCase.at(cases.size() + 1, format));
        }
        return Optional.of(cases);
    }

    private @Nullable Case solve(int number, String caseName, Setup setup, long effort) {
        Instance instance = puzzle().read(setup);
        Outcome outcome = answers.solve(instance, effort);
        if (answers.counted(outcome) instanceof Outcome.Unproven) {
            return null;
        }
        int minimum = outcome instanceof Outcome.Unproven tooLong
                ? tooLong.atMost()
                : outcome.answer().getAsInt();
        int answer = answers.answer(minimum);
        String presses = answer >= 0 && answers.hasPresses() && outcome instanceof Outcome.Solved solved
                ? PressGrids.of(instance, solved, answers.leastPresses())
                : "";
        return presses == null
                ? null
                : new Case(number, caseName, setup, minimum, answer, presses, answers.solutions(instance));
    }

    /** The answer file of these cases, exactly as the judge expects it. */
    public String key(List<Case> cases) {
        return keyPieces(cases).collect(joining());
    }

    /** The same, an answer at a time. */
    public Stream<String> keyPieces(List<Case> cases) {
        return cases.stream().map(testCase -> answers.text(testCase, format));
    }

    /**
     * Writes an input's answer file.
     *
     * @throws NoAnswer if the input turns out to have none; whatever was written must then be dropped
     */
    public void writeKey(InputStream input, OutputStream key) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(key, UTF_8));
        forEachCase(input, testCase -> text.write(answers.text(testCase, format)));
        text.flush();
    }

    /** All else follows from the source. */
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
