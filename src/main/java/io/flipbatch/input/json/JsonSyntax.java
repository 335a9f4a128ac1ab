package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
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

/** The JSON that is read, and its faults in a user's words. */
public final class JsonSyntax {
    private static final int MOST_LEVELS = 64;

    static final String UNDECODABLE =
            "it holds bytes that are not text in this encoding; name the file's own with --encoding";

    private static final int LONGEST_NAME = 1 << 20;

    /** Python writes NaN for a missing number. The bytes are UTF-8 already. No number's value is ever worked out. */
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

    /** JSON as people write it. It keeps no table of names, so its parsers count characters and not bytes. */
    private static final JsonFactory HANDWRITTEN = new JsonFactoryBuilder(STRICT)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private static final ThreadLocal<Forgetful> OWN = ThreadLocal.withInitial(Forgetful::new);

    /** A factory of byte parsers remembers each name that they meet, so it is replaced before those can add up. */
    private static final class Forgetful {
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

    /** What Jackson adds for programmers: its own settings, and a location that we give in our way. */
    private static final Pattern FOR_PROGRAMMERS = Pattern.compile("(?s)( \\(for \\w+ starting| \\(start marker|"
            + ": enable `| \\(consider enabling| \\(not recognized|, from `|\\n).*");

    private JsonSyntax() {}

    /** A parser of standard JSON, which tells where in the bytes each value lies. */
    static JsonParser parser(Span text) throws IOException {
        return OWN.get().factoryFor(text).createParser(text.bytes(), text.from(), text.length());
    }

    /** A parser that takes comments and trailing commas too, and text of any length. */
    public static JsonParser documentParser(Reader text) {
        return Uncheck.get(() -> HANDWRITTEN.createParser(text));
    }

    /**
     * The first {@code most} values in a text, each as standard JSON: without comments and trailing commas, which must
     * reach neither a board nor a kept field.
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

    static String describe(JsonProcessingException fault) {
        String said = FOR_PROGRAMMERS.matcher(fault.getOriginalMessage()).replaceFirst("");
        if (said.contains("nesting depth")) {
            return "it is nested deeper than the limit of " + MOST_LEVELS + " levels";
        } else if (said.startsWith("Unexpected end-of-input")) {
            return "it ends too early";
        } else if (said.startsWith("Invalid UTF-8")) {
            return UNDECODABLE;
        }
        return SafeText.text(Character.toLowerCase(said.charAt(0))
                + Span.of(said.substring(1)).head(200));
    }
}
