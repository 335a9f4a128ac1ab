package io.flipbatch.input.json;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** JSON Lines, in which a broken line costs no other. Files that were joined may leave several objects on a line. */
final class JsonLines {
    /** A line's records are in memory together. */
    private static final int TOO_MANY_ON_A_LINE = 100_000;

    private JsonLines() {}

    /** Whether the first line is whole or, if that one is broken, the later ones show that each should be. */
    static boolean areObjects(List<RawRecord> lines) {
        // The last record of a document's array may fill a line too, but no other object follows it.
        RawRecord first = lines.get(0);
        return (startsObject(first) && !values(withoutComma(first.text())).isEmpty())
                || (lines.size() == 2 && isWhole(lines.get(1)))
                || IntStream.range(2, lines.size())
                        .anyMatch(i -> isWhole(lines.get(i - 1)) && startsObject(lines.get(i)));
    }

    private static boolean isWhole(RawRecord line) {
        return startsObject(line) && !values(line.text()).isEmpty();
    }

    /** A line without the comma that it would need in an array. */
    static Span withoutComma(Span line) {
        Span text = line.strip();
        return text.at(text.length() - 1) == ',' ? text.slice(0, text.length() - 1) : line;
    }

    private static boolean startsObject(RawRecord line) {
        return line.text().strip().at(0) == '{';
    }

    /** The values on a line, or none if it is broken. */
    private static List<Span> values(Span line) {
        try {
            return JsonSyntax.standardValues(line, TOO_MANY_ON_A_LINE);
        } catch (IOException broken) {
            return List.of();
        }
    }

    /** Whether an object seems to start where another ends. It is a quick look, which a string can fool. */
    static boolean mayBeJoined(Span line) {
        byte[] bytes = line.bytes();
        int end = line.to();
        for (int at = ByteLanes.indexOf(bytes, line.from(), end, '}');
                at < end;
                at = ByteLanes.indexOf(bytes, at, end, '}')) {
            do {
                at++;
            } while (at < end && Span.isSpace(bytes[at]));
            if (at < end && bytes[at] == '{') {
                return true;
            }
        }
        return false;
    }

    /** The records on a line. A broken or overfull one stays whole, to be rejected. */
    static Stream<RawRecord> records(RawRecord line) {
        List<Span> values = line.fault() == null && mayBeJoined(line.text()) ? values(line.text()) : List.of();
        return values.size() < 2 || values.size() == TOO_MANY_ON_A_LINE
                ? Stream.of(line)
                : values.stream().map(text -> new RawRecord(line.line(), text, null));
    }
}
