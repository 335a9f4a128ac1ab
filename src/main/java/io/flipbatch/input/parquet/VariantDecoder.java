package io.flipbatch.input.parquet;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.time.ZoneOffset.UTC;
import static java.time.temporal.ChronoUnit.MICROS;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Converts the values of a VARIANT column to JSON, for {@link ParquetRows}. VARIANT is Parquet's binary form of
 * JSON-like data. It must be decoded, because it may hold a setting such as {@code "colours": 3}. All the numeric codes
 * in this class come from Parquet's specification "Variant Binary Encoding".
 */
final class VariantDecoder {
    // The lowest two bits of a value's first byte give its kind. The meaning of the other six bits depends on the kind.
    private static final int PRIMITIVE = 0;
    private static final int SHORT_STRING = 1;
    private static final int OBJECT = 2;

    /** The names of the members of all objects in the current row. An object refers to a name by its index. */
    private byte[][] names = {};

    /** Reads the list of member names that comes with each row. Call it before writing the row's values. */
    void readNames(byte[] metadata) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(metadata);
        int header = unsigned(bytes, 1);
        if ((header & 0xF) != 1) {
            throw new IOException("a VARIANT is not in version 1 of the encoding");
        }
        int width = (header >> 6) + 1;
        int[] offsets = unsignedList(bytes, unsigned(bytes, width) + 1, width);
        names = new byte[offsets.length - 1][];
        for (int i = 0; i < names.length; i++) {
            names[i] = take(bytes, offsets[i + 1] - offsets[i]);
        }
    }

    /**
     * Adds the binary part of a value to its typed part, which is the last thing in {@code json}. If the typed part is
     * null, the binary part replaces it. Otherwise both parts must be objects, and their members are joined.
     */
    void addBinaryPart(byte[] binary, JsonBuffer json) throws IOException {
        ByteBuffer value = ByteBuffer.wrap(binary);
        if (json.removeEnding("null")) {
            write(value, json);
        } else if ((binary[0] & 3) == OBJECT && json.removeEnding("}")) {
            writeItemsAndClose(unsigned(value, 1), value, json, true);
        } else {
            throw new IOException("a VARIANT has two values");
        }
    }

    /** Writes the value that starts at the buffer's position. */
    private void write(ByteBuffer value, JsonBuffer json) throws IOException {
        int header = unsigned(value, 1);
        switch (header & 3) {
            case PRIMITIVE -> json.writeValue(primitive(header >> 2, value.order(LITTLE_ENDIAN)));
            case SHORT_STRING -> json.writeValue(take(value, header >> 2));
            default -> {
                json.write((header & 3) == OBJECT ? '{' : '[');
                writeItemsAndClose(header, value, json, false);
            }
        }
    }

    /**
     * Writes the items of an object or a list, and its closing bracket. The data holds the number of items, the index
     * of each item's name (for an object), the offset of each item, and then the items. The header says how many bytes
     * each of these numbers takes.
     */
    private void writeItemsAndClose(int header, ByteBuffer value, JsonBuffer json, boolean followsOtherItems)
            throws IOException {
        boolean isObject = (header & 3) == OBJECT;
        boolean isLarge = (header & (isObject ? 0x40 : 0x10)) != 0;
        int count = unsigned(value, isLarge ? 4 : 1);
        int[] nameIndexes = unsignedList(value, isObject ? count : 0, ((header >> 4) & 3) + 1);
        int[] offsets = unsignedList(value, count + 1, ((header >> 2) & 3) + 1);
        for (int i = 0; i < count; i++) {
            if (i > 0 || followsOtherItems) {
                json.write(',');
            }
            if (isObject) {
                json.writeValue(names[nameIndexes[i]]);
                json.write(':');
            }
            write(value.slice().position(offsets[i]), json);
        }
        json.write(isObject ? '}' : ']');
    }

    private static @Nullable Object primitive(int type, ByteBuffer value) throws IOException {
        return switch (type) {
            case 0 -> null;
            case 1, 2 -> type == 1;
            case 3, 4, 5, 6 -> signed(value, 1 << (type - 3));
            case 7 -> value.getDouble();
            case 8, 9, 10 -> {
                int scale = value.get();
                yield new BigDecimal(signed(value, 4 << (type - 8)), scale);
            }
            case 11 -> LocalDate.ofEpochDay(value.getInt());
            case 12 -> Instant.EPOCH.plus(value.getLong(), MICROS);
            case 13 -> LocalDateTime.ofInstant(Instant.EPOCH.plus(value.getLong(), MICROS), UTC);
            case 14 -> value.getFloat();
            case 15, 16 -> take(value, value.getInt());
            case 17 -> LocalTime.MIDNIGHT.plus(value.getLong(), MICROS);
            case 18 -> Instant.EPOCH.plusNanos(value.getLong());
            case 19 -> LocalDateTime.ofInstant(Instant.EPOCH.plusNanos(value.getLong()), UTC);
            case 20 -> new UUID(Long.reverseBytes(value.getLong()), Long.reverseBytes(value.getLong()));
            default -> throw new IOException("a VARIANT has a value of the unknown type " + type);
        };
    }

    /** Reads a signed number of {@code width} bytes, lowest byte first. */
    private static BigInteger signed(ByteBuffer bytes, int width) {
        byte[] highestFirst = new byte[width];
        for (int i = width - 1; i >= 0; i--) {
            highestFirst[i] = bytes.get();
        }
        return new BigInteger(highestFirst);
    }

    /** Reads an unsigned number of {@code width} bytes, lowest byte first. Throws if it is too large for an int. */
    private static int unsigned(ByteBuffer bytes, int width) {
        long number = 0;
        for (int i = 0; i < width; i++) {
            number |= Byte.toUnsignedLong(bytes.get()) << (Byte.SIZE * i);
        }
        return Math.toIntExact(number);
    }

    private static int[] unsignedList(ByteBuffer bytes, int count, int width) {
        return IntStream.generate(() -> unsigned(bytes, width)).limit(count).toArray();
    }

    private static byte[] take(ByteBuffer bytes, int length) {
        byte[] taken = new byte[length];
        bytes.get(taken);
        return taken;
    }
}
