package io.flipbatch.input.judge;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.scan.Buffer;
import io.flipbatch.text.Span;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words of a judge's input, with as much look-ahead as a case needs. */
final class Tokens {
    /** More than any problem's longest word. */
    private static final int KEPT_BYTES = 1 << 18;

    /**
     * A run of bytes between white space.
     *
     * @param text the word, cut off where it is far too long
     */
    record Token(long line, Span text, long length, boolean afterBlankLine) {}

    private final Buffer buffer;
    private final List<Token> ahead = new ArrayList<>();
    private int position;
    private long line = 1;

    Tokens(InputStream text) {
        buffer = new Buffer(text, 4 * KEPT_BYTES, 4 * KEPT_BYTES);
    }

    /** The token {@code distance} places ahead, or null past the end. */
    @Nullable
    Token peek(int distance) throws BadInput {
        while (ahead.size() <= distance) {
            Token next = read();
            if (next == null) {
                return null;
            }
            ahead.add(next);
        }
        return ahead.get(distance);
    }

    /** Removes the next {@code count} tokens, or as many as are left. */
    List<Token> take(int count) throws BadInput {
        peek(count - 1);
        List<Token> front = ahead.subList(0, Math.min(count, ahead.size()));
        List<Token> taken = List.copyOf(front);
        front.clear();
        return taken;
    }

    /** The line that reading has reached. */
    long line() {
        return line;
    }

    private @Nullable Token read() throws BadInput {
        long lineBefore = line;
        for (int b = current(); Span.isSpace(b); b = current()) {
            position++;
            if (b == '\n' || (b == '\r' && buffer.at(position) != '\n')) {
                line++;
            }
        }
        if (current() < 0) {
            return null;
        }
        Span text = advance().copy();
        long length = text.length();
        while (current() >= 0 && !Span.isSpace(current())) {
            length += advance().length();
        }
        return new Token(line, text, length, line - lineBefore > 1);
    }

    /** Passes over a word, or the next part of a very long one. */
    private Span advance() throws BadInput {
        int start = position;
        int cap = start + KEPT_BYTES;
        position = buffer.findBelow(start, cap, ' ' + 1);
        while (position < cap && buffer.at(position) >= 0 && !Span.isSpace(buffer.at(position))) {
            position = buffer.findBelow(position + 1, cap, ' ' + 1);
        }
        return buffer.span(start, position);
    }

    private int current() throws BadInput {
        if (position > 2 * KEPT_BYTES) {
            buffer.restartAt(position);
            position = 0;
        }
        return buffer.at(position);
    }
}
