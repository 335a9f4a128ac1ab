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
 * Writes typed values, which come from Parquet or from a data frame, as JSON. A row of them is then read as any JSON
 * record is, with the same paths, checks and options.
 */
public final class TypedValues {
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().rootValueSeparator((String) null).build();

    private TypedValues() {}

    /** A writer that puts nothing between rows. */
    public static JsonGenerator writer(OutputStream rows) throws IOException {
        return FACTORY.createGenerator(rows);
    }

    /** Writes a value that is no list or struct. One that JSON has no type for, such as a date, becomes its text. */
    public static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value == null || (value instanceof Number number && Double.isNaN(number.doubleValue()))) {
            // Data frames mark a gap among numbers with NaN.
            json.writeNull();
        } else if (value instanceof byte[] bytes) {
            writeBytes(bytes, json);
        } else if (value instanceof BigDecimal decimal) {
            json.writeNumber(decimal.toPlainString());
        } else if (value instanceof Number number && isExactWholeFloat(number)) {
            // Java would write the mask 33554431.0 as 3.3554431E7.
            json.writeNumber(number.longValue() + ".0");
        } else if (value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            json.writeString(value.toString());
        }
    }

    /**
     * Returns whether a number is a whole float or double that is certain to have all its digits. A float from 2^24 up,
     * or a double from 2^53 up, may have been rounded. It keeps its exponent, so that it is never read as a mask.
     */
    private static boolean isExactWholeFloat(Number number) {
        double limit = number instanceof Double ? 0x1p53 : number instanceof Float ? 0x1p24 : 0;
        double value = number.doubleValue();
        return Math.abs(value) < limit && value == Math.rint(value);
    }

    /** Older writers do not mark text as such. Other bytes, such as a picture's, must not break their row. */
    private static void writeBytes(byte[] bytes, JsonGenerator json) throws IOException {
        if (Span.of(bytes).isUtf8()) {
            json.writeUTF8String(bytes, 0, bytes.length);
        } else {
            json.writeBinary(bytes);
        }
    }
}
