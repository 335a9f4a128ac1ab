package io.flipbatch.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.BadInput;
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
 * Decides for {@link FormatChooser} whether a pipe can be answered line by line. Only the first line is examined,
 * because the writer may not send a second line until it has the answer to the first.
 */
final class LivePipe {
    private static final Logger LOG = LoggerFactory.getLogger(LivePipe.class);
    private static final int MAX_PEEKED_BYTES = 1 << 20;

    /**
     * Compressed data, Parquet and UTF-16 all have a control character or invalid UTF-8 within this many characters.
     */
    private static final int SIGNATURE_CHARS = 5;

    private LivePipe() {}

    /**
     * Returns whether the pipe can be answered line by line. This waits for the first line, but does not consume it. If
     * the format allows such answers but the data does not, a warning is logged, because a waiting client would hang.
     */
    static boolean canAnswer(String name, BufferedInputStream pipe, ReadOptions options) throws BadInput {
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
    private static Span peekLine(BufferedInputStream pipe) throws BadInput {
        try {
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
            // This cancels the large mark. A marked stream copies everything that is read through its own buffer.
            pipe.mark(0);
            return Span.of(line.toString(UTF_8).replaceFirst("^\uFEFF", "")).strip();
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    /**
     * Returns whether the first line starts a JSON document with records inside it. If it does not, the line is a
     * record of JSON Lines, valid or broken.
     */
    private static boolean startsDocument(Span line, ReadOptions options) {
        String text = line.toString();
        if (options.records() != null && !options.records().equals(".")) {
            return true;
        } else if (JsonShape.startsWithRecord(new ByteArrayInputStream(text.getBytes(UTF_8)), options)) {
            return false;
        }
        // These lines cannot be a whole record: a comment, "[", "[{...", "{", and a line that starts with a bracket
        // and ends in a comma or another opening bracket.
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
                // We look for a path such as "levels.0.board": the name of a list, its first item, and a start column.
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
