package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.List;

/**
 * Counts the items of a list in an input file, and detects where the list ends. The items are either the test cases of
 * the file, or the edges (links) of one graph. A list ends after a number of items that the input stated, or at an end
 * line such as "0 0", or at the end of the file.
 *
 * <p>Call {@link #advance} for each item while {@link #hasNext} is true, and then call {@link #finish}.
 */
final class Repetition {
    /** What is being counted: the test cases of an input file, or the edges (links) of a graph. */
    enum Part {
        CASE,
        LINK
    }

    private final Part part;
    private final Cursor cursor;
    private final Range allowed;
    private final List<String> lastLine;

    /**
     * The number of items that the input said would follow, such as 3 if the file starts with "3" and then has three
     * test cases. It is {@link CaseReader#UNKNOWN} if the input gave no valid number.
     */
    private final int announced;

    private long count;

    private Repetition(Part part, Cursor cursor, int announced, Range allowed, List<String> lastLine) {
        this.part = part;
        this.cursor = cursor;
        this.announced = announced;
        this.allowed = allowed;
        this.lastLine = lastLine;
    }

    /**
     * Returns a counter for a list whose length is known in advance, such as test cases that follow their count. The
     * caller must already have checked that the problem allows a list of {@code announced} items.
     */
    static Repetition counted(Part part, Cursor cursor, int announced) {
        return new Repetition(part, cursor, announced, new Range(0, Range.OPEN), List.of());
    }

    /**
     * Returns a counter for a list that continues until an end line, such as "0 0". {@code lastLine} holds the words of
     * that line. If {@code lastLine} is empty, the list continues to the end of the file.
     */
    static Repetition until(Part part, Cursor cursor, List<String> lastLine, Range allowed) {
        return new Repetition(part, cursor, CaseReader.UNKNOWN, allowed, lastLine);
    }

    boolean hasNext() throws IOException {
        return cursor.peek(0) != null && (announced == CaseReader.UNKNOWN || count < announced) && !isAtLastLine();
    }

    /**
     * Returns whether the input is at the line that ends the list, such as "end" or "0 0".
     *
     * <p>In a list of test cases, "end" must be alone on its line, because {@code end 0110} could be a case named
     * "end". In a list of graph edges, line breaks do not matter, because no valid edge looks like the end line.
     */
    private boolean isAtLastLine() throws IOException {
        return part == Part.CASE ? cursor.isAt(lastLine) : !lastLine.isEmpty() && cursor.isBefore(lastLine);
    }

    /** Adds one to the count before the next item of the list is read. Returns that item's number, starting from 1. */
    long advance() {
        return ++count;
    }

    /** Returns how many items of the list have been counted so far. */
    long count() {
        return count;
    }

    /**
     * Finishes reading the list. It reports an error if the list has fewer items than the input stated, or more or
     * fewer than the problem allows. It then reads the end line, such as "0 0", if the format has one. Returns false if
     * the input ended too early.
     */
    boolean finish(CaseReader reader) throws IOException {
        Word next = cursor.peek(0);
        String line = "the line " + SafeText.quote(String.join(" ", lastLine));
        if (count < announced) {
            cursor.missing(
                    part == Part.CASE
                            ? "the file ends after " + Phrases.count(count, "case") + ", but T is "
                                    + Phrases.number(announced)
                            : "link " + Phrases.number(count + 1) + " is missing");
            return false;
        }
        if (!lastLine.isEmpty() && next == null) {
            cursor.missing(line + " is missing");
            return false;
        }
        if (!allowed.contains(count)) {
            String noun = part == Part.CASE ? "the number of cases" : Placeholder.LINKS.noun();
            String refusal = allowed.errorFor(noun, Phrases.number(count));
            if (part == Part.CASE && count == 0) {
                cursor.missing("there is no case before " + line);
            } else if (next == null) {
                cursor.faultAhead(FaultCode.OUT_OF_RANGE, refusal);
            } else {
                cursor.fault(FaultCode.OUT_OF_RANGE, next, refusal);
            }
        }
        if (!lastLine.isEmpty()) {
            reader.readWords(lastLine.stream().map(Template::literal).toList());
        }
        return true;
    }
}
