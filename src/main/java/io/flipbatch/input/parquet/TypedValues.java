package io.flipbatch.input.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Writes values from Parquet files and Spark data frames as JSON. Their rows can then be read like any other JSON
 * records, with the same checks and options.
 */
public final class TypedValues {
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().rootValueSeparator((String) null).build();

    private TypedValues() {}

    /** Returns a JSON writer that puts no separator between rows. */
    public static JsonGenerator newWriter(OutputStream rows) throws IOException {
        return FACTORY.createGenerator(rows);
    }

    /**
     * Writes a single value that is not a list or a struct. A value for which JSON has no type, such as a date, is
     * written as a string.
     */
    public static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value == null || (value instanceof Number number && Double.isNaN(number.doubleValue()))) {
            // Libraries such as pandas store a missing number as NaN, so NaN is written as null.
            json.writeNull();
        } else if (value instanceof byte[] bytes) {
            writeBytes(bytes, json);
        } else if (value instanceof BigDecimal decimal) {
            json.writeNumber(decimal.toPlainString());
        } else if (value instanceof Number number && isExactWholeFloat(number)) {
            // Write plain digits, because the number may be a board with one bit per cell (--cells mask). The board
            // parser accepts 33554431.0, but not Java's usual form 3.3554431E7.
            json.writeNumber(number.longValue() + ".0");
        } else if (value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            json.writeString(value.toString());
        }
    }

    /**
     * Returns whether a float or double is a whole number that cannot have been rounded, and so may safely be read as a
     * board stored as a bit mask. A float of 2^24 or more, or a double of 2^53 or more, may have lost its lowest bits.
     */
    private static boolean isExactWholeFloat(Number number) {
        double limit = number instanceof Double ? 0x1p53 : number instanceof Float ? 0x1p24 : 0;
        double value = number.doubleValue();
        return Math.abs(value) < limit && value == Math.rint(value);
    }

    /**
     * Writes bytes as a string if they are valid UTF-8, because older Parquet writers do not mark text as text. Other
     * bytes, such as an image, are written in Base64 so that the row stays valid JSON.
     */
    private static void writeBytes(byte[] bytes, JsonGenerator json) throws IOException {
        if (Span.of(bytes).isUtf8()) {
            json.writeUTF8String(bytes, 0, bytes.length);
        } else {
            json.writeBinary(bytes);
        }
    }
}
