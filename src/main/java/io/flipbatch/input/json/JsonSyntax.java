package io.flipbatch.input.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.util.regex.Pattern;

/** The JSON that is read, and its faults in a user's words. */
final class JsonSyntax {
    private static final int MOST_LEVELS = 64;

    /** Python writes NaN for a missing number. The bytes are UTF-8 already. */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MOST_LEVELS).build())
            .build();

    /** What Jackson adds for programmers: its own settings, and a location that we give in our way. */
    private static final Pattern FOR_PROGRAMMERS = Pattern.compile("(?s)( \\(for \\w+ starting| \\(start marker|"
            + ": enable `| \\(consider enabling| \\(not recognized|, from `|\\n).*");

    private JsonSyntax() {}

    static JsonParser parser(Span text) throws IOException {
        return FACTORY.createParser(text.bytes(), text.from(), text.length());
    }

    static String describe(JsonProcessingException fault) {
        String said = FOR_PROGRAMMERS.matcher(fault.getOriginalMessage()).replaceFirst("");
        if (said.contains("nesting depth")) {
            return "it is nested deeper than the limit of " + MOST_LEVELS + " levels";
        } else if (said.startsWith("Unexpected end-of-input")) {
            return "it ends too early";
        } else if (said.startsWith("Invalid UTF-8")) {
            return "it holds bytes that are not text in this encoding; name the file's own with --encoding";
        }
        return Visible.text(Character.toLowerCase(said.charAt(0))
                + Span.of(said.substring(1)).head(200));
    }
}
