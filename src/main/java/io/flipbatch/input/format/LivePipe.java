package io.flipbatch.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.Columns;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.json.JsonRoleFinder;
import io.flipbatch.input.json.JsonShape;
import io.flipbatch.input.json.JsonSyntax;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides whether flipbatch can solve each line from a pipe as soon as the line arrives. Only the first line is
 * examined, because the sender may wait for the first result before it sends a second line.
 */
final class LivePipe {
    private static final Logger LOG = LoggerFactory.getLogger(LivePipe.class);
    private static final int MAX_PEEKED_BYTES = 1 << 20;

    /**
     * The number of characters to examine when deciding whether a pipe carries UTF-8 text. Five are enough, because
     * compressed data, Parquet and UTF-16 all have a control character or invalid UTF-8 among the first five.
     */
    private static final int SIGNATURE_CHARS = 5;

    private LivePipe() {}

    /**
     * Returns whether flipbatch can solve each line of the pipe as soon as the line arrives. That requires {@code
     * --format json} or {@code --format lines}. This method waits for the first line, but does not consume it.
     *
     * <p>Compressed data and a large JSON document cannot be read line by line, even with those options. This method
     * then logs a warning, because a sender that waits for a result after each line would hang.
     */
    static boolean canAnswer(String name, BufferedInputStream pipe, ReadOptions options) throws IOException {
        if (options.format() != InputFormat.JSON && options.format() != InputFormat.LINES) {
            return false;
        }
        Span line = peekLine(pipe);
        if (line.isEmpty()) {
            return false;
        }
        boolean isText = options.encoding().equals(UTF_8)
                && line.head(SIGNATURE_CHARS).chars().noneMatch(c -> c == '\uFFFD' || (c < ' ' && !Span.isSpace(c)));
        boolean isLineByLine = isText && (options.format() == InputFormat.LINES || !startsDocument(line, options));
        if (!isLineByLine) {
            LOG.warn(
                    "{}: it starts as {}, so it is read as a file, and not answered line by line",
                    SafeText.text(name),
                    isText ? "a JSON document" : "other data than UTF-8 text");
        }
        return isLineByLine;
    }

    /** Returns the first line that is not blank, and leaves the pipe at the position where it was. */
    private static Span peekLine(BufferedInputStream pipe) throws IOException {
        pipe.mark(MAX_PEEKED_BYTES + 1);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int seen = 0; seen < MAX_PEEKED_BYTES; seen++) {
            int next = pipe.read();
            if (next < 0 || (next == '\n' && line.size() > 0)) {
                break;
            } else if (line.size() > 0 || !Span.isSpace(next)) {
                line.write(next);
            }
        }
        pipe.reset();
        // Cancel the earlier mark(). While a large mark is set, BufferedInputStream copies all data through its own
        // buffer, which is slower.
        pipe.mark(0);
        return Span.of(line.toString(UTF_8).replaceFirst("^\uFEFF", "")).strip();
    }

    /**
     * Returns whether the first line of a pipe starts one large JSON document with all the records inside, as
     * <code>{"levels": [</code> does. Returns false for JSON Lines, where each line is a complete record.
     */
    private static boolean startsDocument(Span line, ReadOptions options) {
        String text = line.toString();
        if (options.records() != null && !options.records().equals(".")) {
            return true;
        } else if (JsonShape.startsWithRecord(new ByteArrayInputStream(text.getBytes(UTF_8)), options)) {
            return false;
        }
        // A JSON document continues on the next line if this line is a comment, is a lone "[" or "{", or is left open
        // like {"levels": [.
        boolean continuesOnNextLine = text.matches("(?s)//.*|/\\*.*|\\[\\s*(\\{.*)?|\\{(.*[\\[{,])?|\\[.*[\\[,]");
        return continuesOnNextLine || options.records() != null || hasListOfRecords(text, options);
    }

    /**
     * Returns whether the text is an object with a list of records, such as <code>{"levels": [{"board":
     * "11/10"}]}</code>.
     */
    private static boolean hasListOfRecords(String text, ReadOptions options) {
        try (JsonParser parser = JsonSyntax.documentParser(new StringReader(text))) {
            while (parser.nextToken() != null) {
                if (!parser.hasToken(JsonToken.FIELD_NAME)) {
                    continue;
                }
                // Look for a board in the first item of a list, at a path such as "levels.0.board".
                String[] path =
                        JsonRoleFinder.path(parser.getParsingContext(), true).split("\\.", 3);
                if (path.length == 3
                        && path[1].equals("0")
                        && Columns.isHeader(path[2], Role.START, options.columns())) {
                    return true;
                }
            }
            return false;
        } catch (IOException brokenOrCutShort) {
            return false;
        }
    }
}
