package io.flipbatch.input.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.JulianFields;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.io.ParquetDecodingException;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveStringifier;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** The values of one column of a row group, with the meaning that its logical type gives them. */
final class ParquetColumn {
    private final ColumnReader reader;
    private final PrimitiveTypeName stored;
    private final @Nullable LogicalTypeAnnotation meaning;
    private final PrimitiveStringifier words;
    private final boolean isPlainInteger;
    private long valuesLeft;

    @SuppressWarnings("deprecation") // Nothing else tells where a column ends.
    ParquetColumn(ColumnReader reader) {
        PrimitiveType type = reader.getDescriptor().getPrimitiveType();
        this.reader = reader;
        stored = type.getPrimitiveTypeName();
        meaning = type.getLogicalTypeAnnotation();
        words = type.stringifier();
        isPlainInteger = meaning instanceof IntLogicalTypeAnnotation integer
                ? integer.isSigned() || integer.getBitWidth() < Integer.SIZE
                : meaning == null && isInteger();
        valuesLeft = reader.getTotalValueCount();
    }

    ColumnReader reader() {
        return reader;
    }

    /** Past a column's end, the library would give its last value again and again. */
    void advance() {
        if (--valuesLeft < 0) {
            throw new ParquetDecodingException("a column has fewer values than the rows take");
        }
        reader.consume();
    }

    boolean isUsedUp() {
        return valuesLeft == 0;
    }

    /** Writes the value, and advances. */
    void write(JsonGenerator json) throws IOException {
        // Most values are cells, which are spared being made objects.
        if (isPlainInteger) {
            json.writeNumber(integer());
        } else if (stored == PrimitiveTypeName.BOOLEAN) {
            json.writeBoolean(reader.getBoolean());
        } else {
            TypedValues.write(value(), json);
        }
        advance();
    }

    /** Takes the value as the key of a map, and advances. */
    String text() {
        Object value = value();
        advance();
        return value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString();
    }

    private Object value() {
        return switch (stored) {
            case BOOLEAN -> reader.getBoolean();
            case FLOAT -> reader.getFloat();
            case DOUBLE -> reader.getDouble();
            case INT32, INT64 -> ofInteger(integer());
            case INT96 -> ofJulianTime(reader.getBinary().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
            case BINARY, FIXED_LEN_BYTE_ARRAY -> ofBytes(reader.getBinary());
        };
    }

    private boolean isInteger() {
        return stored == PrimitiveTypeName.INT32 || stored == PrimitiveTypeName.INT64;
    }

    private long integer() {
        return stored == PrimitiveTypeName.INT32 ? reader.getInteger() : reader.getLong();
    }

    private Object ofInteger(long value) {
        if (meaning instanceof TimestampLogicalTypeAnnotation time) {
            Instant instant =
                    Instant.EPOCH.plus(value, ChronoUnit.valueOf(time.getUnit().name()));
            return time.isAdjustedToUTC() ? instant : LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        }
        String text = stored == PrimitiveTypeName.INT32 ? words.stringify((int) value) : words.stringify(value);
        return meaning instanceof IntLogicalTypeAnnotation || meaning instanceof DecimalLogicalTypeAnnotation
                ? new BigDecimal(text)
                : text;
    }

    private Object ofBytes(Binary value) {
        if (meaning instanceof DecimalLogicalTypeAnnotation) {
            return new BigDecimal(words.stringify(value));
        } else if (meaning instanceof Float16LogicalTypeAnnotation) {
            return Float.valueOf(words.stringify(value));
        }
        return meaning != null && stored != PrimitiveTypeName.BINARY ? words.stringify(value) : value.getBytesUnsafe();
    }

    /** Spark's timestamps are the nanoseconds of a day, and that day's Julian number. */
    private static Instant ofJulianTime(ByteBuffer time) {
        long nanos = time.getLong();
        return LocalDate.EPOCH
                .with(JulianFields.JULIAN_DAY, time.getInt())
                .atStartOfDay()
                .toInstant(ZoneOffset.UTC)
                .plusNanos(nanos);
    }
}
