package io.flipbatch.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/**
 * Writes and reads flipbatch's own JSON files, such as summaries. Java records, maps and lists are converted directly,
 * so the names of a record's components become the JSON field names.
 */
public final class Json {
    /** flipbatch recognises its own JSON files by this text, which it writes near the start of each file. */
    public static final String SIGNATURE = "\"generator\": \"flipbatch\"";

    /**
     * Size limits that stop a damaged JSON file from filling the heap. The files that flipbatch writes stay below these
     * limits.
     */
    private static final StreamReadConstraints LIMITS = StreamReadConstraints.builder()
            .maxDocumentLength(1 << 25)
            .maxTokenCount(2_000_000)
            .maxStringLength(1 << 20)
            .build();

    private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");

    private static final JSON MAPPER = JSON.builder(
                    JsonFactory.builder().streamReadConstraints(LIMITS).build())
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES, JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .prettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(INDENT)
                    .withArrayIndenter(INDENT))
            .build();

    /**
     * Caches the accessor methods of each Java record class. Without the cache, finding them by reflection took 2% of
     * the time of a run on many small files.
     */
    private static final ClassValue<Method[]> ACCESSORS = new ClassValue<>() {
        @Override
        protected Method[] computeValue(Class<?> type) {
            Method[] accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toArray(Method[]::new);
            AccessibleObject.setAccessible(accessors, true);
            return accessors;
        }
    };

    private record Head(String generator, int format) {}

    private Json() {}

    /**
     * Builds a JSON document by merging all the {@code parts} into one object. The object starts with the two fields
     * {@code generator} and {@code format}.
     *
     * @param format the version of the document's layout
     * @param parts Java records or maps. Each record component or map entry becomes a JSON field
     */
    public static byte[] document(int format, Object... parts) {
        Map<String, Object> fields = merge(new Head("flipbatch", format), merge(parts));
        return (Uncheck.get(() -> MAPPER.asString(fields)) + "\n").getBytes(UTF_8);
    }

    /** Returns one JSON object that has the fields of all the {@code parts}, which are Java records or maps. */
    public static Map<String, Object> merge(Object... parts) {
        Map<String, Object> fields = new LinkedHashMap<>();
        try {
            for (Object part : parts) {
                if (part instanceof Map<?, ?> entries) {
                    entries.forEach((name, value) -> fields.put(name.toString(), value));
                } else {
                    for (Method accessor : ACCESSORS.get(part.getClass())) {
                        fields.put(accessor.getName(), accessor.invoke(part));
                    }
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("not plain data", e);
        }
        return fields;
    }

    /**
     * Reads a JSON document into a Java record of the class {@code part}, and closes the stream. JSON fields that the
     * class does not declare are ignored, and a missing field is read as null or 0. Returns empty if the document is
     * damaged.
     */
    public static <T extends Record> Optional<T> read(Class<T> part, InputStream document) throws IOException {
        try (document) {
            return Optional.ofNullable(MAPPER.beanFrom(part, document));
        } catch (JacksonException | CharConversionException damaged) {
            return Optional.empty();
        }
    }
}
