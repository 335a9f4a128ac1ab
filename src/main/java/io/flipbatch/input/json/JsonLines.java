package io.flipbatch.input.json;

import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Helps {@link JsonReader} to recognise JSON Lines, and to split a line that holds several objects. For example, {@code
 * cat a.jsonl b.jsonl} puts two objects on one line if {@code a.jsonl} does not end with a line break.
 */
final class JsonLines {
    /** All the records of one line are in memory together, so a line with this many records is rejected. */
    private static final int TOO_MANY_ON_A_LINE = 100_000;

    private JsonLines() {}

    /**
     * Guesses from a file's first lines whether the file is JSON Lines. Normally the first line decides: it must be a
     * complete JSON object. If it is not, the following lines are examined too, in case only the first line is damaged.
     */
    static boolean areObjects(List<RawRecord> lines) {
        RawRecord first = lines.get(0);
        if (startsObject(first) && !values(withoutComma(first.text())).isEmpty()) {
            return true;
        }
        // Line 1 may be damaged, so look at the later lines. Two objects on consecutive lines with no comma between
        // them mean JSON Lines, because a JSON array would need the comma. In a file of only two lines, a complete
        // object on line 2 is enough.
        return (lines.size() == 2 && isCompleteObject(lines.get(1)))
                || IntStream.range(2, lines.size())
                        .anyMatch(i -> isCompleteObject(lines.get(i - 1)) && startsObject(lines.get(i)));
    }

    private static boolean isCompleteObject(RawRecord line) {
        return startsObject(line) && !values(line.text()).isEmpty();
    }

    /** Removes a comma from the end of a line. Lines that were copied out of a JSON array often end with a comma. */
    static Span withoutComma(Span line) {
        Span text = line.strip();
        return text.at(text.length() - 1) == ',' ? text.slice(0, text.length() - 1) : line;
    }

    private static boolean startsObject(RawRecord line) {
        return line.text().strip().at(0) == '{';
    }

    /** Returns the JSON values on a line, or an empty list if the line is not valid JSON. */
    private static List<Span> values(Span line) {
        try {
            return JsonSyntax.standardValues(line, TOO_MANY_ON_A_LINE);
        } catch (IOException broken) {
            return List.of();
        }
    }

    /**
     * Returns whether a line may hold several objects, because an opening brace follows a closing brace. This quick
     * test also returns true if the two braces are inside a string.
     */
    static boolean mayBeJoined(Span line) {
        Span text = line.strip();
        int last = text.length() - 1;
        for (int brace = text.indexOf('}'); brace < last; brace = text.indexOf('}', brace + 1)) {
            if (text.slice(brace + 1, text.length()).strip().at(0) == '{') {
                return true;
            }
        }
        return false;
    }

    /**
     * Splits a line such as <code>{"id": 1}{"id": 2}</code> into one record for each object. A line with invalid JSON
     * or too many objects is not split, so {@link JsonRecordParser} will reject it as one bad record.
     */
    static Stream<RawRecord> records(RawRecord line) {
        List<Span> values = line.fault() == null && mayBeJoined(line.text()) ? values(line.text()) : List.of();
        return values.size() < 2 || values.size() == TOO_MANY_ON_A_LINE
                ? Stream.of(line)
                : values.stream().map(text -> new RawRecord(line.line(), text, null));
    }
}
