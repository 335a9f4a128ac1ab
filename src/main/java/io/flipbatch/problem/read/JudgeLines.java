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

/**
 * Splits a judge's input, an answer key or a program's output into lines, for {@link WordReader}. It reports a byte
 * order mark, trailing spaces, CRLF and a missing last line end as white space faults.
 */
final class JudgeLines {
    /**
     * A line with more characters than this is returned in pieces, to limit memory use. Pieces end between words.
     *
     * <p>If one word makes a piece twice this long, the rest of the word is discarded. No valid word is affected,
     * because a board has at most a million cells.
     */
    private static final int LONGEST_LINE = 1 << 21;

    private final Reader reader;
    /** The encoding that the file's byte order mark names, or null if the file has no such mark. */
    private final @Nullable Charset markedCharset;

    private final FaultSink faults;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private boolean ended;
    private long lineNumber;
    private long offset;

    JudgeLines(InputStream bytes, FaultSink faults) throws IOException {
        ByteOrderMarkedInput input = ByteOrderMarkedInput.of(bytes);
        markedCharset = input.mark();
        reader = new InputStreamReader(input.bytes(), markedCharset == null ? UTF_8 : markedCharset);
        this.faults = faults;
    }

    boolean hasByteOrderMark() {
        return markedCharset != null;
    }

    /** Returns the next line, or the next piece of a very long line. Returns null at the end of the file. */
    @Nullable
    Line next() throws IOException {
        String text = readText();
        if (lineNumber == 0 && markedCharset != null) {
            String encoding = markedCharset.equals(UTF_8)
                    ? ""
                    : ", and is " + markedCharset.name().replaceFirst("[LB]E$", "");
            faults.spacing(
                    FaultCode.BOM,
                    new Line(1, 0, "\uFEFF" + text),
                    0,
                    1,
                    "the file starts with a byte order mark" + encoding);
        }
        if (text.isEmpty() && !hasBuffered(1)) {
            return null;
        }
        Line line = new Line(offset == 0 ? ++lineNumber : lineNumber, offset, text);
        boolean lineContinues = hasBuffered(1) && !isLineEnd(buffer[position]);
        offset = lineContinues ? offset + text.length() : 0;
        if (lineContinues) {
            String message = "the line has more than " + Phrases.count(LONGEST_LINE, "character");
            faults.spacing(FaultCode.EXTRA_DATA, line, LONGEST_LINE, LONGEST_LINE, message);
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
        while (position == limit && hasBuffered(1)) {
            String more = readBuffered(text.length() >= LONGEST_LINE);
            text.append(text.length() < 2 * LONGEST_LINE ? more : "");
        }
        return text.toString();
    }

    /**
     * Takes the buffered characters up to the end of the line. If {@code wordOnly} is true, it stops at the end of the
     * current word, so that a very long line is split between words.
     */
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
        // A file that was converted to Windows line ends twice has CR CR LF. This counts as a single line end.
        boolean hasFeed = skip("\r\n") || skip("\r\r\n");
        if (hasFeed || skip("\r")) {
            String message = hasFeed ? "the line ends in CRLF; expected LF" : "the line ends in CR; expected LF";
            faults.spacing(
                    FaultCode.CRLF, new Line(lineNumber, line.offset(), line.text() + "\r"), end, end + 1, message);
        } else if (line.end() > 0) {
            faults.spacing(FaultCode.MISSING_NEWLINE, line, end, end, "the last line has no line end");
        }
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    /** Consumes these characters and returns true if they come next in the file. Otherwise it consumes nothing. */
    private boolean skip(String wanted) throws IOException {
        for (int i = 0; i < wanted.length(); i++) {
            if (!hasBuffered(i + 1) || buffer[position + i] != wanted.charAt(i)) {
                return false;
            }
        }
        position += wanted.length();
        return true;
    }

    /** Fills the buffer until it holds this many unread characters. Returns false if the file ends first. */
    private boolean hasBuffered(int wanted) throws IOException {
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
