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
 * Counts a repeated part of an input while it is read, and finds where it ends. The parts are the cases of a file, or
 * the links of a case. They end after a count that the input gave, or at a fixed line, or at the end of the file.
 *
 * <p>Call {@link #advance} for each part while {@link #hasNext} is true, and then call {@link #finish}.
 */
final class Repetition {
    /** Says whether the repeated items are the cases of a file or the links of a graph. */
    enum Part {
        CASE,
        LINK
    }

    private final Part part;
    private final Cursor cursor;
    private final Range allowed;
    private final List<String> lastLine;

    /**
     * The number of cases or links that the input said would follow. It is {@link CaseReader#UNKNOWN} if the input gave
     * no such number, or an invalid number.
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
     * Returns a counter for a list of cases or links whose length the input states in advance. The caller must already
     * have checked that {@code announced} is an allowed length.
     */
    static Repetition counted(Part part, Cursor cursor, int announced) {
        return new Repetition(part, cursor, announced, new Range(0, Range.OPEN), List.of());
    }

    /**
     * Returns a counter for a list of cases or links that ends at a fixed line, such as "0 0". {@code lastLine} holds
     * the words of that line. If {@code lastLine} is empty, the list continues to the end of the file.
     */
    static Repetition until(Part part, Cursor cursor, List<String> lastLine, Range allowed) {
        return new Repetition(part, cursor, CaseReader.UNKNOWN, allowed, lastLine);
    }

    boolean hasNext() throws IOException {
        return cursor.peek(0) != null && (announced == CaseReader.UNKNOWN || count < announced) && !isAtLastLine();
    }

    /**
     * Returns whether the next words are the fixed line that ends the list of cases or links, such as "end" or "0 0".
     *
     * <p>For cases, the words must fill a whole line, because {@code end 0110} could be a case named "end". For links,
     * line breaks do not matter, because no valid link can be confused with the end line.
     */
    private boolean isAtLastLine() throws IOException {
        return part == Part.CASE ? cursor.isAt(lastLine) : !lastLine.isEmpty() && cursor.isBefore(lastLine);
    }

    /** Counts the case or link that is about to be read, and returns its number, starting from 1. */
    long advance() {
        return ++count;
    }

    /** Returns how many cases or links have been counted so far. */
    long count() {
        return count;
    }

    /**
     * Checks the number of cases or links that were read, and reads the fixed end line if the format has one. Returns
     * false if the input ended too early.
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
