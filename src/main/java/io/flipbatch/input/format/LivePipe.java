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

/** Tells by its first line alone whether a pipe can be answered line by line. No second one may come before that. */
final class LivePipe {
    private static final Logger LOG = LoggerFactory.getLogger(LivePipe.class);
    private static final int SEEN_OF_A_LINE = 1 << 20;

    /** Compressed data, Parquet and UTF-16 all show themselves within so many characters. */
    private static final int SIGNATURE = 5;

    private LivePipe() {}

    /** Waits for the first line, and leaves it to be read. Where the answer is no, it says so: a client would hang. */
    static boolean canAnswer(String name, BufferedInputStream pipe, ReadOptions options) throws BadInput {
        if (options.format() != InputFormat.JSON && options.format() != InputFormat.LINES) {
            return false;
        }
        Span line = peekLine(pipe);
        boolean isText = options.encoding().equals(UTF_8)
                && line.head(SIGNATURE).chars().noneMatch(c -> c == '\uFFFD' || (c < ' ' && !Span.isSpace(c)));
        boolean isLines = isText && (options.format() == InputFormat.LINES || !startsDocument(line, options));
        if (!line.isEmpty() && !isLines) {
            LOG.warn(
                    "{}: it starts as {}, so it is read as a file, and not answered line by line",
                    SafeText.text(name),
                    isText ? "a JSON document" : "other data than UTF-8 text");
        }
        return !line.isEmpty() && isLines;
    }

    private static Span peekLine(BufferedInputStream pipe) throws BadInput {
        try {
            pipe.mark(SEEN_OF_A_LINE + 1);
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (int seen = 0; seen < SEEN_OF_A_LINE; seen++) {
                int next = pipe.read();
                if (next < 0 || (next == '\n' && line.size() > 0)) {
                    break;
                } else if (line.size() > 0 || !Span.isSpace(next)) {
                    line.write(next);
                }
            }
            pipe.reset();
            // While it has a mark, the stream copies all that is read through its own buffer.
            pipe.mark(0);
            return Span.of(line.toString(UTF_8).replaceFirst("^\uFEFF", "")).strip();
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    /** Any other first line is a record, or a broken one. */
    private static boolean startsDocument(Span line, ReadOptions options) {
        String text = line.toString();
        if (options.records() != null && !options.records().equals(".")) {
            return true;
        } else if (JsonShape.startsWithRecord(new ByteArrayInputStream(text.getBytes(UTF_8)), options)) {
            return false;
        }
        boolean goesOn = text.matches("(?s)//.*|/\\*.*|\\[\\s*(\\{.*)?|\\{(.*[\\[{,])?|\\[.*[\\[,]");
        return goesOn || options.records() != null || listsRecords(text, options);
    }

    private static boolean listsRecords(String text, ReadOptions options) {
        try (JsonParser parser = JsonSyntax.documentParser(new StringReader(text))) {
            while (parser.nextToken() != null) {
                if (!parser.hasToken(JsonToken.FIELD_NAME)) {
                    continue;
                }
                // The path of a pack's start is the name of its list, and then the start's own.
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
