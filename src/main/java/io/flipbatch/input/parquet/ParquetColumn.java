package io.flipbatch.input.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import org.apache.parquet.column.values.ValuesReader;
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
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    private final ColumnCursor cursor;
    private final PrimitiveTypeName physicalType;
    private final @Nullable LogicalTypeAnnotation logicalType;
    private final PrimitiveStringifier stringifier;
    private final boolean isPlainInteger;

    ParquetColumn(ColumnCursor cursor, PrimitiveType type) {
        this.cursor = cursor;
        physicalType = type.getPrimitiveTypeName();
        logicalType = type.getLogicalTypeAnnotation();
        stringifier = type.stringifier();
        isPlainInteger = logicalType instanceof IntLogicalTypeAnnotation integer
                ? integer.isSigned() || integer.getBitWidth() < Integer.SIZE
                : logicalType == null && isInteger();
    }

    /** Writes the current value as JSON, and moves to the next value. */
    void write(JsonBuffer json) throws IOException {
        writeValue(cursor.values(), json);
        cursor.advance(1);
    }

    /**
     * Writes the next items of a list, such as {@code 1,0,1}, and moves past them. It stops at the end of the list, at
     * a null, or where the cursor's batch of decoded entries ends. So a long list may need several calls. The items
     * must be simple values, and not structs.
     */
    void writeListItems(JsonBuffer json) throws IOException {
        ValuesReader reader = cursor.values();
        int count = cursor.countListValues();
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                json.write(',');
            }
            writeValue(reader, json);
        }
        cursor.advance(count);
    }

    private void writeValue(ValuesReader reader, JsonBuffer json) throws IOException {
        // Most values are the cells of boards, so integers and booleans are written without creating an object.
        if (isPlainInteger) {
            json.writeInteger(integer(reader));
        } else if (physicalType == PrimitiveTypeName.BOOLEAN) {
            json.write(reader.readBoolean() ? TRUE : FALSE);
        } else {
            json.writeValue(value(reader));
        }
    }

    /** Reads one value from this column, and returns it as a string. */
    String text() throws IOException {
        Object value = value(cursor.values());
        cursor.advance(1);
        return value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString();
    }

    private Object value(ValuesReader reader) {
        return switch (physicalType) {
            case BOOLEAN -> reader.readBoolean();
            case FLOAT -> reader.readFloat();
            case DOUBLE -> reader.readDouble();
            case INT32, INT64 -> ofInteger(integer(reader));
            case INT96 -> ofJulianTime(reader.readBytes().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
            case BINARY, FIXED_LEN_BYTE_ARRAY -> ofBytes(reader.readBytes());
        };
    }

    private boolean isInteger() {
        return physicalType == PrimitiveTypeName.INT32 || physicalType == PrimitiveTypeName.INT64;
    }

    private long integer(ValuesReader reader) {
        return physicalType == PrimitiveTypeName.INT32 ? reader.readInteger() : reader.readLong();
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
