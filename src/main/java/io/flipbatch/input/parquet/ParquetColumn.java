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

/**
 * Reads the values of one column in a Parquet row group, for {@link ParquetRows}. Each value is interpreted by the
 * logical type of the column, so an integer may become a date or a decimal.
 */
final class ParquetColumn {
    private final ColumnReader reader;
    private final PrimitiveTypeName physicalType;
    private final @Nullable LogicalTypeAnnotation logicalType;
    private final PrimitiveStringifier stringifier;
    private final boolean isPlainInteger;
    private long valuesLeft;

    @SuppressWarnings("deprecation") // The library has no other way to count the values of a column.
    ParquetColumn(ColumnReader reader) {
        PrimitiveType type = reader.getDescriptor().getPrimitiveType();
        this.reader = reader;
        physicalType = type.getPrimitiveTypeName();
        logicalType = type.getLogicalTypeAnnotation();
        stringifier = type.stringifier();
        isPlainInteger = logicalType instanceof IntLogicalTypeAnnotation integer
                ? integer.isSigned() || integer.getBitWidth() < Integer.SIZE
                : logicalType == null && isInteger();
        valuesLeft = reader.getTotalValueCount();
    }

    ColumnReader reader() {
        return reader;
    }

    /**
     * Moves to the next value, and throws if the column has no more. The Parquet library would silently repeat the last
     * value instead.
     */
    void advance() {
        if (--valuesLeft < 0) {
            throw new ParquetDecodingException("a column has fewer values than the rows take");
        }
        reader.consume();
    }

    boolean isUsedUp() {
        return valuesLeft == 0;
    }

    /** Writes the current value as JSON, and moves to the next value. */
    void write(JsonGenerator json) throws IOException {
        // Most values are the cells of boards, so integers and booleans are written without creating an object.
        if (isPlainInteger) {
            json.writeNumber(integer());
        } else if (physicalType == PrimitiveTypeName.BOOLEAN) {
            json.writeBoolean(reader.getBoolean());
        } else {
            TypedValues.write(value(), json);
        }
        advance();
    }

    /** Returns the current value as text, for use as the key of a map, and moves to the next value. */
    String text() {
        Object value = value();
        advance();
        return value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString();
    }

    private Object value() {
        return switch (physicalType) {
            case BOOLEAN -> reader.getBoolean();
            case FLOAT -> reader.getFloat();
            case DOUBLE -> reader.getDouble();
            case INT32, INT64 -> ofInteger(integer());
            case INT96 -> ofJulianTime(reader.getBinary().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
            case BINARY, FIXED_LEN_BYTE_ARRAY -> ofBytes(reader.getBinary());
        };
    }

    private boolean isInteger() {
        return physicalType == PrimitiveTypeName.INT32 || physicalType == PrimitiveTypeName.INT64;
    }

    private long integer() {
        return physicalType == PrimitiveTypeName.INT32 ? reader.getInteger() : reader.getLong();
    }

    private Object ofInteger(long value) {
        if (logicalType instanceof TimestampLogicalTypeAnnotation time) {
            Instant instant =
                    Instant.EPOCH.plus(value, ChronoUnit.valueOf(time.getUnit().name()));
            return time.isAdjustedToUTC() ? instant : LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        }
        String text = physicalType == PrimitiveTypeName.INT32
                ? stringifier.stringify((int) value)
                : stringifier.stringify(value);
        return logicalType instanceof IntLogicalTypeAnnotation || logicalType instanceof DecimalLogicalTypeAnnotation
                ? new BigDecimal(text)
                : text;
    }

    private Object ofBytes(Binary value) {
        if (logicalType instanceof DecimalLogicalTypeAnnotation) {
            return new BigDecimal(stringifier.stringify(value));
        } else if (logicalType instanceof Float16LogicalTypeAnnotation) {
            return Float.valueOf(stringifier.stringify(value));
        }
        return logicalType != null && physicalType != PrimitiveTypeName.BINARY
                ? stringifier.stringify(value)
                : value.getBytesUnsafe();
    }

    /**
     * Decodes an INT96 timestamp, as Spark writes it: the nanoseconds within the day, followed by the Julian day
     * number.
     */
    private static Instant ofJulianTime(ByteBuffer time) {
        long nanos = time.getLong();
        return LocalDate.EPOCH
                .with(JulianFields.JULIAN_DAY, time.getInt())
                .atStartOfDay()
                .toInstant(ZoneOffset.UTC)
                .plusNanos(nanos);
    }
}
