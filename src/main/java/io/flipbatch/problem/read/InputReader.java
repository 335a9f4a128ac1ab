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
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a judge's input one case at a time, and reports its faults. It leaves the stream open. The validator uses
 * {@link #strict}, the writer of answer keys uses {@link #lenient}, and batch runs use {@link #concatenated}.
 *
 * <p>A missing row shifts all later rows, and may be noticed only at the end of the file. So a caller must not trust
 * any case until the whole input has been read with no faults other than white space.
 */
public final class InputReader {
    private final ProblemFormat format;
    private final Framing framing;
    private final boolean isConcatenated;
    private final WordReader words;
    private final Cursor cursor;
    private final CaseReader cases;

    /**
     * Counts the cases of the input file that is being read, and detects where they end. It is null until reading
     * starts.
     */
    private @Nullable Repetition repetition;

    private boolean ended;

    private InputReader(
            ProblemFormat format, InputStream input, FaultSink faults, boolean lineBreaksMatter, boolean isConcatenated)
            throws IOException {
        this.format = format;
        this.isConcatenated = isConcatenated;
        framing = format.framing();
        words = new WordReader(input, faults, isConcatenated);
        cursor = new Cursor(words, faults, lineBreaksMatter);
        cases = new CaseReader(format, cursor, isConcatenated);
    }

    /** Returns a reader that checks one input byte for byte, and continues after a fault so that it finds them all. */
    public static InputReader strict(ProblemFormat format, InputStream input, FaultList faults) throws IOException {
        return new InputReader(format, input, faults, true, false);
    }

    /** Returns a reader that ignores white space, as a contestant's program would, and throws at any other fault. */
    public static InputReader lenient(ProblemFormat format, InputStream input, Function<Fault, IOException> failure)
            throws IOException {
        return new InputReader(format, input, FaultSink.lenient(failure), false, false);
    }

    /**
     * Returns a reader for several input files joined together, as made by {@code cat *.in}. It accepts cells in upper
     * or lower case, and throws at the first error other than wrong white space.
     *
     * <p>Line breaks are checked only if cells can look like a board's size, as {@code 1 1} can. Without that check,
     * extra cells in a damaged board could be mistaken for the start of the next file.
     */
    public static InputReader concatenated(
            ProblemFormat format, InputStream input, Function<Fault, IOException> failure) throws IOException {
        return new InputReader(format, input, FaultSink.lenient(failure), format.cellsCanLookLikeSize(), true);
    }

    /** Passes every word of the input to the observer as it is read, including the words of faulty lines. */
    public void observeWords(Consumer<Word> observer) {
        words.observe(observer);
    }

    /** Returns true if the input has had no faults so far, or only faults in its white space. */
    public boolean hasOnlyWhiteSpaceFaults() {
        return cursor.hasOnlyWhiteSpaceFaults();
    }

    /**
     * Returns whether a contestant's program that reads word by word would certainly have read the same cases so far.
     * Returns false after a format error. It also returns false after a row with a stray space, such as "01 0", because
     * this reader sees "010" but the program would see "01".
     */
    public boolean agreesWithLenientReader() {
        return cursor.hasOnlyWhiteSpaceFaults() && !cursor.tookSurplusWord();
    }

    /** Reads the input to its end, and passes each case that {@link #next} returns to the action. */
    public void forEach(IOConsumer<GivenCase> action) throws IOException {
        for (GivenCase given = next(); given != null; given = next()) {
            action.accept(given);
        }
    }

    /**
     * Returns the next case, or null at the end. After a fault other than white space, it returns no more cases, but
     * still reads the rest of the input to report further faults.
     */
    public @Nullable GivenCase next() throws IOException {
        for (Word first = findCase(); first != null; first = findCase()) {
            Repetition currentInput = requireNonNull(repetition);
            boolean isFirst = currentInput.count() == 0;
            if (!isFirst && cases.isSurplusRow(first.line())) {
                cursor.extra(
                        requireNonNull(cursor.startLine()), "there is a row of cells where the next case should start");
                continue;
            }
            checkBlankLinesBetweenBoards(first, isFirst);
            if (!isFirst && framing.blankBetween()) {
                cursor.expectBlankLine();
            }
            GivenCase given = cases.read(first.line().number(), currentInput.advance());
            if (given != null) {
                return given;
            }
        }
        return null;
    }

    /**
     * Detects a row that has ended up in the wrong board, in a format that has no size line between boards.
     *
     * <p>Suppose that boards should have 10 rows, but the file has a board of 9 rows, a blank line, and a board of 11
     * rows. The reader only counts rows, so it would read two valid boards of 10. The only sign of the damage is that
     * the blank line is inside the first board instead of after it. This method reports that as an error.
     */
    private void checkBlankLinesBetweenBoards(Word first, boolean isFirst) throws IOException {
        boolean followsBoard = isConcatenated && format.startsWithBoard() && (!isFirst || !framing.counted());
        if (followsBoard && cases.blankInBoard() > 0 && first.breaks() < 2) {
            String message = "there is a blank line inside a board, but none after it; a row may be missing or extra";
            cursor.fault(FaultCode.MISSING_DATA, new Line(cases.blankInBoard(), 0, ""), 0, 0, message);
        }
    }

    /** Reads everything before the next case, such as a count. Returns the case's first word, or null at the end. */
    private @Nullable Word findCase() throws IOException {
        while (!ended) {
            if (repetition != null) {
                if (repetition.hasNext()) {
                    return cursor.peek(0);
                }
                repetition.finish(cases);
            }
            if (cursor.peek(0) != null && (isConcatenated || repetition == null)) {
                repetition = readStart();
            } else {
                readRest();
            }
        }
        return null;
    }

    /**
     * Starts reading an input file, including its first line if that line gives the number of cases. Returns an object
     * that counts the cases and detects where they end.
     */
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
        // Drop the upper limit on the number of cases if several input files are joined together. The limit is for one
        // file, and in this format nothing shows where one file ends and the next begins.
        Range allowed = isConcatenated ? new Range(framing.cases().min(), Range.OPEN) : framing.cases();
        return Repetition.until(Repetition.Part.CASE, cursor, List.of(), allowed);
    }

    /** Reads whatever follows the last case, and reports each remaining line as extra data. */
    private void readRest() throws IOException {
        ended = true;
        if (repetition == null && !isConcatenated) {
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
