package io.flipbatch.problem;

import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Holds an input to its format byte for byte, and goes on after each fault, so that one pass finds them all. */
public final class StrictReader {
    private static final int UNKNOWN = -1;
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]*");

    private final Format format;
    private final Faults faults = new Faults();
    private final Deque<Line> lines = new ArrayDeque<>();
    private final int lineAfterLast;

    private StrictReader(Format format, TextFile file) {
        this.format = format;
        for (Line line : file.lines(faults)) {
            if (!line.isEmpty()) {
                lines.add(line);
            } else {
                faults.add(Code.EXTRA_DATA, line, 0, 0, "the line is blank");
            }
        }
        lineAfterLast = lines.isEmpty() ? 1 : lines.getLast().number() + 1;
    }

    /** Every fault of an input, in the order of their places. */
    public static List<Fault> faults(Format format, TextFile file) {
        StrictReader reader = new StrictReader(format, file);
        reader.readCases();
        return reader.faults.list();
    }

    private void readCases() {
        if (lines.isEmpty()) {
            missing(lineAfterLast, "the file has no data");
            return;
        }
        int count = format.manyCases() ? readCount() : 1;
        int read = 0;
        while (!lines.isEmpty() && (count == UNKNOWN || read < count)) {
            if (read > 0 && format.spells(lines.getFirst().content())) {
                extra(lines.removeFirst(), "a row of cells stands where the next case's N should");
            } else {
                readCase();
                read++;
            }
        }
        if (read < count) {
            missing(
                    lineAfterLast,
                    "the file ends after " + Words.count(read, "case") + ", but T is " + Words.number(count));
        }
        String last = format.manyCases() ? "the " + Words.count(read, "case") + " that T counts" : "the last row";
        lines.forEach(line -> extra(line, "there is more after " + last));
    }

    private int readCount() {
        Line line = lines.removeFirst();
        BigInteger count = readNumber(line, "T");
        if (count == null) {
            return UNKNOWN;
        }
        if (count.signum() < 1 || count.bitLength() >= Integer.SIZE) {
            String wanted = count.signum() < 1 ? "at least 1" : "at most " + Words.number(Integer.MAX_VALUE);
            faults.add(
                    Code.OUT_OF_RANGE,
                    line,
                    line.from(),
                    line.to(),
                    "T is " + Visible.quote(line.content()) + "; expected " + wanted);
            return UNKNOWN;
        }
        return count.intValue();
    }

    private void readCase() {
        int n = format.statesN() ? readN() : format.maxN();
        if (n == UNKNOWN) {
            // The first row is the best witness left of what N was meant to be.
            n = lines.isEmpty() ? format.minN() : new RowChecker(format, new Faults(), lines.getFirst()).cells();
        }
        for (int row = 0; row < format.lines(n); row++) {
            if (lines.isEmpty()
                    || (format.manyCases()
                            && INTEGER.matcher(lines.getFirst().content()).matches())) {
                missing(
                        lines.isEmpty() ? lineAfterLast : lines.getFirst().number(),
                        format.lineName(row) + " is missing");
                return;
            }
            new RowChecker(format, faults, lines.removeFirst()).check(format.lineName(row), n);
        }
    }

    private int readN() {
        Line line = lines.removeFirst();
        BigInteger n = readNumber(line, "N");
        if (n != null && n.bitLength() < Integer.SIZE && format.allows(n.intValue())) {
            return n.intValue();
        }
        if (n != null) {
            String word = line.text().substring(line.from(), line.wordEnd(line.from()));
            faults.add(
                    Code.OUT_OF_RANGE,
                    line,
                    line.from(),
                    line.from() + word.length(),
                    format.outOfRange(Span.of(word).head(20)));
        }
        return UNKNOWN;
    }

    /** The number that should be all of a line, or null if its first word is none. */
    private @Nullable BigInteger readNumber(Line line, String name) {
        int end = line.wordEnd(line.from());
        String word = line.text().substring(line.from(), end);
        if (line.from() > 0) {
            faults.add(Code.BAD_NUMBER, line, 0, line.from(), "white space stands before " + name);
        }
        if (end < line.to()) {
            faults.add(
                    Code.EXTRA_DATA, line, line.wordStart(end), line.to(), "there is more on the line after " + name);
        }
        if (!INTEGER.matcher(word).matches()) {
            String message =
                    name + " is " + Visible.quote(word) + "; expected plain digits, with no sign or leading zero";
            faults.add(Code.BAD_NUMBER, line, line.from(), end, message);
            return null;
        }
        // Twenty digits are out of any range, and millions would take long to convert.
        return new BigInteger(word.substring(0, Math.min(20, word.length())));
    }

    private void missing(int line, String message) {
        faults.add(Code.MISSING_DATA, message, line, () -> new Fault(Code.MISSING_DATA, line, 1, message, null));
    }

    private void extra(Line line, String message) {
        faults.add(Code.EXTRA_DATA, line, line.from(), line.to(), message);
    }
}
