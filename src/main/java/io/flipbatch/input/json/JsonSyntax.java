package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/**
 * Configures the Jackson parsers for all JSON input, and rewords their error messages for users.
 *
 * <p>Parsing is the slowest step when boards are nested lists, such as {@code [[1,0],[0,1]]}. Only fastjson2 measured
 * faster than Jackson. We avoid fastjson2 because it needs {@code sun.misc.Unsafe}, which Java is removing.
 */
public final class JsonSyntax {
    private static final int MOST_LEVELS = 64;

    static final String UNDECODABLE =
            "it holds bytes that are not text in this encoding; name the file's encoding with --encoding";

    private static final int LONGEST_NAME = 1 << 20;

    /**
     * This factory reads standard JSON and also NaN, which Python writes for a missing number. It does not detect
     * encodings, because the input is already UTF-8. A number may have any length, because it is only copied as text.
     */
    private static final JsonFactory STRICT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MOST_LEVELS)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(LONGEST_NAME)
                    .build())
            .build();

    /**
     * Like {@link #STRICT}, but also accepts comments and trailing commas, which are common in hand-written JSON. The
     * cache of field names is turned off to save memory. These parsers count offsets in characters instead of bytes.
     */
    private static final JsonFactory LENIENT = new JsonFactoryBuilder(STRICT)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private static final ThreadLocal<RenewedFactory> THREAD_FACTORY = ThreadLocal.withInitial(RenewedFactory::new);

    /**
     * Provides a parser factory that is replaced regularly. A Jackson factory caches every field name that its parsers
     * see, so a file with ever new names would otherwise fill the memory.
     */
    private static final class RenewedFactory {
        private static final int MOST_BYTES = 1 << 18;

        private JsonFactory factory = STRICT.copy();
        private int bytes;

        JsonFactory factoryFor(Span text) {
            JsonFactory current = factory;
            bytes += text.length();
            if (bytes > MOST_BYTES) {
                factory = STRICT.copy();
                bytes = 0;
            }
            return current;
        }
    }

    /**
     * This matches the end of a Jackson message that users do not need: advice about Jackson's settings, and a
     * location, which flipbatch reports separately.
     */
    private static final Pattern TECHNICAL_DETAILS = Pattern.compile("(?s)( \\(for \\w+ starting| \\(start marker|"
            + ": enable `| \\(consider enabling| \\(not recognized|, from `|\\n).*");

    private JsonSyntax() {}

    /** Returns a parser for standard JSON, which reports the byte offset of each value. */
    static JsonParser parser(Span text) throws IOException {
        return THREAD_FACTORY.get().factoryFor(text).createParser(text.bytes(), text.from(), text.length());
    }

    /** Returns a parser for text of any length, which also accepts comments and trailing commas. */
    public static JsonParser documentParser(Reader text) {
        return Uncheck.get(() -> LENIENT.createParser(text));
    }

    /**
     * Returns up to {@code most} values from a text, each rewritten as standard JSON. Comments and trailing commas are
     * removed, so that they cannot end up in a board or in a field that is copied to the results.
     */
    static List<Span> standardValues(Span text, int most) throws IOException {
        List<Span> values = new ArrayList<>();
        InputStream bytes = new ByteArrayInputStream(text.bytes(), text.from(), text.length());
        try (JsonParser parser = documentParser(new InputStreamReader(bytes, UTF_8.newDecoder()))) {
            while (values.size() < most && parser.nextToken() != null) {
                ByteArrayOutputStream value = new ByteArrayOutputStream();
                try (JsonGenerator out = STRICT.createGenerator(value)) {
                    copyValue(parser, out);
                }
                values.add(Span.of(value.toByteArray()));
            }
        }
        return values;
    }

    private static void copyValue(JsonParser parser, JsonGenerator out) throws IOException {
        do {
            if (parser.currentToken().isNumeric()) {
                out.writeNumber(parser.getText());
            } else {
                out.copyCurrentEvent(parser);
            }
        } while (!parser.getParsingContext().inRoot() && parser.nextToken() != null);
    }

    /** Returns the fault for a record that is not usable JSON. */
    static BadRecord broken(String reason) {
        return new BadRecord(FaultCode.BROKEN_JSON, null, reason);
    }

    /** Returns Jackson's description of a syntax error, shortened and reworded for users. */
    static String describe(JsonProcessingException fault) {
        String message = TECHNICAL_DETAILS.matcher(fault.getOriginalMessage()).replaceFirst("");
        if (message.contains("nesting depth")) {
            return "it is nested deeper than the limit of " + MOST_LEVELS + " levels";
        } else if (message.startsWith("Unexpected end-of-input")) {
            return "it ends too early";
        } else if (message.startsWith("Invalid UTF-8")) {
            return UNDECODABLE;
        }
        return SafeText.text(Character.toLowerCase(message.charAt(0))
                + Span.of(message.substring(1)).head(200));
    }
}
