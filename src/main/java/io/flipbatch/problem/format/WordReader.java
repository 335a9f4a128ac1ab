package io.flipbatch.problem.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words of a file, as a solution or a checker reads them, with as much look-ahead as is asked for. */
public final class WordReader {
    private static final int MARK = '\uFEFF';

    /**
     * A run of characters between white space.
     *
     * @param text the word, cut off where it is far too long
     * @param breaks the number of line ends since the word before; 1 or more for the first word
     */
    public record Word(long line, int column, String text, long length, long breaks) {
        boolean startsLine() {
            return breaks > 0;
        }

        boolean followsBlankLine() {
            return breaks > 1;
        }
    }

    private final TextFile file;

    /** No valid word of an input or an output is this long. */
    private final int longest;

    private final List<String> until;
    private final boolean joined;
    private final List<Word> ahead = new ArrayList<>();
    private long line = 1;
    private long column = 1;
    private long lineOfLastWord;
    private long taken;

    /** Leaves the stream open. Where files may be {@code joined}, a byte order mark between them is white space. */
    public WordReader(Format format, InputStream bytes, boolean joined) throws IOException {
        file = new TextFile(bytes);
        longest = format.bounds().columns().max() + 2 * Format.LONGEST_NAME;
        until = format.framing().until();
        this.joined = joined;
    }

    public boolean hasByteOrderMark() {
        return file.mark() != null;
    }

    /** Takes the next word, or returns null at the end. */
    public @Nullable Word next() throws IOException {
        Word word = ahead.isEmpty() ? read() : ahead.remove(0);
        taken += word == null ? 0 : 1;
        return word;
    }

    /** The word {@code distance} places ahead, or null past the end. */
    @Nullable
    Word peek(int distance) throws IOException {
        while (ahead.size() <= distance) {
            Word next = read();
            if (next == null) {
                return null;
            }
            ahead.add(next);
        }
        return ahead.get(distance);
    }

    /** Takes the next {@code count} words, or as many as are left. */
    List<Word> take(int count) throws IOException {
        peek(count - 1);
        List<Word> front = ahead.subList(0, Math.min(count, ahead.size()));
        List<Word> words = new ArrayList<>(front);
        front.clear();
        taken += words.size();
        return words;
    }

    /** How many words have been taken. */
    long taken() {
        return taken;
    }

    /** The line of the last word that was read, or 0. */
    public long lastLine() {
        return lineOfLastWord;
    }

    /** Whether the word {@code distance} places ahead is the last of its line. */
    boolean endsLine(int distance) throws IOException {
        Word next = peek(distance + 1);
        return next == null || next.startsLine();
    }

    /** The number {@code distance} places ahead, or -1. */
    long number(int distance) throws IOException {
        Word word = peek(distance);
        return word == null ? -1 : Format.number(word.text());
    }

    /** Whether the input's last line comes {@code distance} places ahead, as a line of its own or at the very end. */
    boolean isLastLine(int distance) throws IOException {
        for (int i = 0; i < until.size(); i++) {
            Word word = peek(distance + i);
            if (word == null || !word.text().equals(until.get(i))) {
                return false;
            }
        }
        Word first = until.isEmpty() ? null : peek(distance);
        int last = distance + until.size() - 1;
        return first != null && (peek(last + 1) == null || (first.startsLine() && endsLine(last)));
    }

    private @Nullable Word read() throws IOException {
        for (int next = file.peek(); isSpace(next); next = file.peek()) {
            if (file.readLineEnd().isEmpty()) {
                file.skip(next);
                column++;
            } else {
                line++;
                column = 1;
            }
        }
        StringBuilder text = new StringBuilder();
        long length = file.readUntil(this::isSpace, text, longest);
        if (length == 0) {
            return null;
        }
        int start = (int) Math.min(column, Integer.MAX_VALUE);
        Word word = new Word(line, start, text.toString(), length, line - lineOfLastWord);
        column += length;
        lineOfLastWord = line;
        return word;
    }

    private boolean isSpace(int c) {
        return c <= ' ' ? c == ' ' || (c >= '\t' && c <= '\r') : joined && c == MARK;
    }
}
