package io.flipbatch.problem.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.io.UnmarkedInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The characters of an input, a key or an output, read once from start to end. Lines and words are made of them. */
final class TextFile {
    static final int END = -1;

    private final Reader reader;
    private final @Nullable Charset mark;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private boolean ended;

    /** Leaves the stream open. */
    TextFile(InputStream bytes) throws IOException {
        UnmarkedInput input = UnmarkedInput.of(bytes);
        mark = input.mark();
        reader = new InputStreamReader(input.bytes(), mark == null ? UTF_8 : mark);
    }

    /** The encoding that the file's byte order mark names, if it has one. */
    @Nullable
    Charset mark() {
        return mark;
    }

    /** The next character, which stays unread, or {@link #END}. */
    int peek() throws IOException {
        return position < limit || fill(1) ? buffer[position] : END;
    }

    /** Passes over the next character, if it is this one. */
    boolean skip(int wanted) throws IOException {
        boolean found = peek() == wanted;
        position += found ? 1 : 0;
        return found;
    }

    /** Reads up to a character that {@code stops}, adds at most {@code most} to {@code kept}, and counts them all. */
    long readUntil(IntPredicate stops, StringBuilder kept, int most) throws IOException {
        long length = 0;
        while (peek() != END && !stops.test(buffer[position])) {
            int from = position;
            while (position < limit && !stops.test(buffer[position])) {
                position++;
            }
            kept.append(new String(buffer, from, (int) Math.max(0, Math.min(position - from, most - length))));
            length += position - from;
        }
        return length;
    }

    /** Reads LF, CRLF, CR or nothing, and returns it. CR CR LF, which a second conversion leaves, counts as CRLF. */
    String readLineEnd() throws IOException {
        if (!skip('\r')) {
            return skip('\n') ? "\n" : "";
        }
        if (fill(2) && buffer[position] == '\r' && buffer[position + 1] == '\n') {
            position++;
        }
        return skip('\n') ? "\r\n" : "\r";
    }

    /** Has so many unread characters in the buffer, unless the file ends first. */
    private boolean fill(int wanted) throws IOException {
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
