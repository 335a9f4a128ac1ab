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

    private boolean started;
    private boolean ended;

    /** The number of cases that the input should have, or {@link CaseReader#UNKNOWN} if it gave no valid number. */
    private int expectedCases;

    private long casesRead;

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
     * or lower case. It ignores wrong white space, and throws at any other fault.
     *
     * <p>Line breaks are the exception if a row of cells, such as {@code 1 1}, can look like a board's size. In such a
     * format, the reader checks where each line ends. Otherwise it could mistake a surplus row for the start of the
     * next file.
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
     * Returns whether a program that reads word by word is sure to see the same cases as this reader. For example, the
     * row "01 0" makes the result false. This reader joins the two words into "010", but such a program reads only
     * "01".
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
     * Returns the next case, or null at the end of the input. A case is returned even if its spacing is wrong. After a
     * more serious fault, such as a bad symbol, this method scans the rest of the input for more faults and returns
     * null.
     */
    public @Nullable GivenCase next() throws IOException {
        while (findCase()) {
            Word first = requireNonNull(cursor.peek(0));
            if (casesRead > 0 && cases.isSurplusRow(first.line())) {
                cursor.startLine();
                cursor.extra(first, "there is a row of cells where the next case should start");
                continue;
            }
            checkBlankLinesBetweenBoards(first);
            if (casesRead > 0 && framing.blankBetween()) {
                cursor.expectBlankLine();
            }
            GivenCase given = cases.read(first.line().number(), (int) ++casesRead);
            if (given != null) {
                return given;
            }
        }
        return null;
    }

    /**
     * Reports a fault if the previous board has a blank line inside it, but none after it.
     *
     * <p>Suppose that boards have 10 rows, but the file has 9 rows, a blank line, and 11 rows. The reader takes 10 rows
     * for each board, so both boards look valid. Only the blank line shows that a row is in the wrong place.
     */
    private void checkBlankLinesBetweenBoards(Word first) throws IOException {
        boolean followsBoard = isConcatenated && format.startsWithBoard() && (casesRead > 0 || !framing.counted());
        if (followsBoard && cases.blankInBoard() > 0 && first.breaks() < 2) {
            String message = "there is a blank line inside a board, but none after it; a row may be missing or extra";
            cursor.faultOnLine(FaultCode.MISSING_DATA, cases.blankInBoard(), message);
        }
    }

    /** Reads everything before the next case, such as the number of cases. Returns false if no case follows. */
    private boolean findCase() throws IOException {
        while (!ended && !isAtCase()) {
            if (started) {
                readEnd();
            }
            if (cursor.peek(0) != null && (isConcatenated || !started)) {
                readStart();
            } else {
                readRest();
            }
        }
        return !ended;
    }

    private boolean isAtCase() throws IOException {
        boolean expectsMore = expectedCases == CaseReader.UNKNOWN || casesRead < expectedCases;
        return expectsMore && cursor.peek(0) != null && !cursor.isAt(framing.until());
    }

    /** Starts an input file. If the file's first line gives the number of cases, this method reads that line. */
    private void readStart() throws IOException {
        started = true;
        casesRead = 0;
        if (framing.counted()) {
            cases.readLine(List.of(Template.of(Placeholder.CASES)));
            expectedCases = cases.number(Placeholder.CASES);
        } else {
            expectedCases = framing.hasLastLine() || framing.hasManyCases() ? CaseReader.UNKNOWN : 1;
        }
    }

    /** Checks the number of cases in an input file, and reads the file's last line, such as "0 0", if it has one. */
    private void readEnd() throws IOException {
        if (casesRead < expectedCases) {
            cursor.missing("the file ends after " + Phrases.count(casesRead, "case") + ", but T is "
                    + Phrases.number(expectedCases));
        } else if (framing.hasLastLine()) {
            if (casesRead == 0 && cursor.peek(0) != null) {
                cursor.missing("there is no case before " + lastPart());
            } else {
                cursor.checkCount("the number of cases", casesRead, framing.cases());
            }
            cases.readLastLine(framing.until());
        } else if (!framing.counted()) {
            // The maximum number of cases applies to one file. Do not enforce it if several files were joined together.
            Range allowed = isConcatenated ? new Range(framing.cases().min(), Range.OPEN) : framing.cases();
            if (!allowed.contains(casesRead)) {
                String message = allowed.errorFor("the number of cases", Phrases.number(casesRead));
                cursor.faultAhead(FaultCode.OUT_OF_RANGE, message);
            }
        }
    }

    /** Reads whatever follows the last case, and reports each remaining line as extra data. */
    private void readRest() throws IOException {
        ended = true;
        if (!started && !isConcatenated) {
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
        return framing.counted() ? "the " + Phrases.count(casesRead, "case") + " that T counts" : last;
    }
}
