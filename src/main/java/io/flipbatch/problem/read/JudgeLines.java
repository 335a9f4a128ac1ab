package io.flipbatch.problem.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.ByteOrderMarkedInput;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The lines of an input, a key or an output. It reports the faults of the file's start and of each line's end. */
final class JudgeLines {
    /** Longer than any problem's longest line. A longer line comes in pieces, and a longer word is cut off. */
    private static final int LONGEST = 1 << 21;

    private final Reader reader;
    private final @Nullable Charset mark;
    private final FaultSink faults;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private boolean ended;
    private long number;
    private long offset;

    JudgeLines(InputStream bytes, FaultSink faults) throws IOException {
        ByteOrderMarkedInput input = ByteOrderMarkedInput.of(bytes);
        mark = input.mark();
        reader = new InputStreamReader(input.bytes(), mark == null ? UTF_8 : mark);
        this.faults = faults;
    }

    boolean hasByteOrderMark() {
        return mark != null;
    }

    /** The next line, or null at the end. */
    @Nullable
    Line next() throws IOException {
        String text = readText();
        if (number == 0 && mark != null) {
            String encoding =
                    mark.equals(UTF_8) ? "" : ", and is " + mark.name().replaceFirst("[LB]E$", "");
            faults.spacing(
                    FaultCode.BOM,
                    new Line(1, 0, "\uFEFF" + text),
                    0,
                    1,
                    "the file starts with a byte order mark" + encoding);
        }
        if (text.isEmpty() && !has(1)) {
            return null;
        }
        Line line = new Line(offset == 0 ? ++number : number, offset, text);
        boolean goesOn = has(1) && !isLineEnd(buffer[position]);
        offset = goesOn ? offset + text.length() : 0;
        if (goesOn) {
            String message = "the line has more than " + Phrases.count(LONGEST, "character");
            faults.spacing(FaultCode.EXTRA_DATA, line, LONGEST, LONGEST, message);
        } else {
            readEnd(line);
        }
        return line;
    }

    private String readText() throws IOException {
        String start = readBuffered(false);
        if (position < limit) {
            return start;
        }
        StringBuilder text = new StringBuilder(start);
        while (position == limit && has(1)) {
            String more = readBuffered(text.length() >= LONGEST);
            text.append(text.length() < 2 * LONGEST ? more : "");
        }
        return text.toString();
    }

    /** Reads what the buffer has of the line, or only of the word, since a piece ends between words. */
    private String readBuffered(boolean wordOnly) {
        int end = position;
        while (end < limit && !(wordOnly ? Line.isBlank(buffer[end]) : isLineEnd(buffer[end]))) {
            end++;
        }
        String text = new String(buffer, position, end - position);
        position = end;
        return text;
    }

    private void readEnd(Line line) throws IOException {
        int end = line.text().length();
        if (line.end() < end) {
            faults.spacing(FaultCode.TRAILING_SPACE, line, line.end(), end, "the line ends in white space");
        }
        if (skip("\n")) {
            return;
        }
        // CR CR LF, which a second conversion leaves, is one line end.
        boolean hasFeed = skip("\r\n") || skip("\r\r\n");
        if (hasFeed || skip("\r")) {
            String message = hasFeed ? "the line ends in CRLF; expected LF" : "the line ends in CR; expected LF";
            faults.spacing(FaultCode.CRLF, new Line(number, line.offset(), line.text() + "\r"), end, end + 1, message);
        } else if (line.end() > 0) {
            faults.spacing(FaultCode.MISSING_NEWLINE, line, end, end, "the last line has no line end");
        }
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    /** Passes over these characters, if they come next. */
    private boolean skip(String wanted) throws IOException {
        for (int i = 0; i < wanted.length(); i++) {
            if (!has(i + 1) || buffer[position + i] != wanted.charAt(i)) {
                return false;
            }
        }
        position += wanted.length();
        return true;
    }

    /** Gets so many unread characters into the buffer, unless the file ends first. */
    private boolean has(int wanted) throws IOException {
        while (limit - position < wanted && !ended) {
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
            int read = reader.read(buffer, limit, buffer.length - limit);
            ended = read < 0;
            limit += Math.max(0, read);
        }
        return limit - position >= wanted;
    }
}
