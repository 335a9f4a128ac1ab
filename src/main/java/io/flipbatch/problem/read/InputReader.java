package io.flipbatch.problem.read;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.Framing;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a judge's input a case at a time, and reports its faults to a sink. It leaves the stream open.
 *
 * <p>A lost row may show only at the end, so no case can be trusted until the whole input has been read without a fault
 * beyond white space.
 */
public final class InputReader {
    private final ProblemFormat format;
    private final Framing framing;
    private final boolean joined;
    private final Cursor cursor;
    private final CaseReader cases;

    /** The cases of the present input, or null before the first input starts. */
    private @Nullable Repetition repetition;

    private boolean ended;

    private InputReader(ProblemFormat format, InputStream input, FaultSink faults, boolean linesCount, boolean joined)
            throws IOException {
        this.format = format;
        this.joined = joined;
        framing = format.framing();
        cursor = new Cursor(new WordReader(input, faults, joined), faults, linesCount);
        cases = new CaseReader(format, cursor, joined);
    }

    /** Holds one input to its format byte for byte. It goes on after each fault, so that one pass finds them all. */
    public static InputReader strict(ProblemFormat format, InputStream input, FaultList faults) throws IOException {
        return new InputReader(format, input, faults, true, false);
    }

    /** Reads one input as an accepted solution would, whatever its white space, and fails at any other fault. */
    public static InputReader lenient(ProblemFormat format, InputStream input, Function<Fault, IOException> failure)
            throws IOException {
        return new InputReader(format, input, FaultSink.lenient(failure), false, false);
    }

    /**
     * The same for any number of inputs, one after another, with cells in either letter case. Where cells could pass
     * for a size, what is left of a damaged input could pass for a further one, so there lines count.
     */
    public static InputReader joined(ProblemFormat format, InputStream input, Function<Fault, IOException> failure)
            throws IOException {
        return new InputReader(format, input, FaultSink.lenient(failure), format.cellsPassForSize(), true);
    }

    /** Whether there has been no fault beyond white space. */
    public boolean isSound() {
        return cursor.isSound();
    }

    /** Reads to the end. */
    public void forEach(IOConsumer<GivenCase> action) throws IOException {
        for (GivenCase given = next(); given != null; given = next()) {
            action.accept(given);
        }
    }

    /** The next case, or null at the end. None is given after a fault beyond white space. */
    public @Nullable GivenCase next() throws IOException {
        for (Word first = findCase(); first != null; first = findCase()) {
            Repetition present = requireNonNull(repetition);
            boolean isFirst = present.count() == 0;
            if (!isFirst && cases.isSurplusRow(first.line())) {
                cursor.extra(
                        requireNonNull(cursor.startLine()), "a row of cells stands where the next case should start");
                continue;
            }
            checkStep(first, isFirst);
            if (!isFirst && framing.blankBetween()) {
                cursor.expectBlankLine();
            }
            GivenCase given = cases.read(first.line().number(), present.advance());
            if (given != null) {
                return given;
            }
        }
        return null;
    }

    /**
     * Boards with nothing before them are told apart only by counting rows, so a row too many could make up for one
     * that was lost. The blank lines between such boards show it.
     */
    private void checkStep(Word first, boolean isFirst) throws IOException {
        boolean followsBoard = joined && format.startsWithBoard() && (!isFirst || !framing.counted());
        if (followsBoard && cases.blankInBoard() > 0 && first.breaks() < 2) {
            String message =
                    "a blank line stands within a board, but none after it; a row may be lost, or one too many";
            cursor.fault(FaultCode.MISSING_DATA, new Line(cases.blankInBoard(), 0, ""), 0, 0, message);
        }
    }

    /** Reads what stands before the next case, and returns that case's first word, or null at the end. */
    private @Nullable Word findCase() throws IOException {
        while (!ended) {
            if (repetition != null) {
                if (repetition.hasNext()) {
                    return cursor.peek(0);
                }
                repetition.finish(cases);
            }
            if (cursor.peek(0) != null && (joined || repetition == null)) {
                repetition = readStart();
            } else {
                readRest();
            }
        }
        return null;
    }

    /** Reads the line that counts an input's cases, if the format has one. */
    private Repetition readStart() throws IOException {
        if (framing.counted()) {
            cases.readWords(List.of(Template.of(Placeholder.CASES)));
            return Repetition.counted(Repetition.Part.CASE, cursor, cases.number(Placeholder.CASES));
        }
        if (framing.hasLastLine()) {
            return Repetition.until(Repetition.Part.CASE, cursor, framing.until(), framing.cases());
        }
        if (!framing.hasManyCases()) {
            return Repetition.counted(Repetition.Part.CASE, cursor, 1);
        }
        // Nothing shows where one joined input ends and the next starts, so together they may have any number of cases.
        Range allowed = joined ? new Range(framing.cases().min(), Range.OPEN) : framing.cases();
        return Repetition.until(Repetition.Part.CASE, cursor, List.of(), allowed);
    }

    private void readRest() throws IOException {
        ended = true;
        if (repetition == null && !joined) {
            cursor.missing("the file has no data");
        }
        for (Word word = cursor.startLine(); word != null; word = cursor.startLine()) {
            cursor.extra(word, "there is more after " + lastPart());
        }
    }

    private String lastPart() {
        if (framing.hasLastLine()) {
            return "the line " + SafeText.quote(framing.lastLine());
        }
        String last = format.lines().get(format.lines().size() - 1).isLinks() ? "the last link" : "the last row";
        long count = requireNonNull(repetition).count();
        return framing.counted() ? "the " + Phrases.count(count, "case") + " that T counts" : last;
    }
}
