package io.flipbatch.input.parquet;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * A buffer that receives Parquet rows as they are converted to JSON text. For speed, brackets, commas and single digits
 * are written directly as bytes, because Jackson's checks on each token are slow. Jackson still writes strings and all
 * other numbers.
 */
final class JsonBuffer extends OutputStream {
    private final JsonGenerator generator = TypedValues.newWriter(this);
    private byte[] bytes = new byte[1 << 10];
    private int size;

    JsonBuffer() throws IOException {}

    /** Writes a value that is not a list or a struct, as {@link TypedValues#write} does. */
    void writeValue(Object value) throws IOException {
        TypedValues.write(value, generator);
        generator.flush();
    }

    void writeInteger(long value) throws IOException {
        if (value >= 0 && value <= 9) {
            write('0' + (int) value);
        } else {
            generator.writeNumber(value);
            generator.flush();
        }
    }

    @Override
    public void write(int ascii) {
        makeRoom(1);
        bytes[size++] = (byte) ascii;
    }

    @Override
    public void write(byte[] text, int offset, int length) {
        makeRoom(length);
        System.arraycopy(text, offset, bytes, size, length);
        size += length;
    }

    private void makeRoom(int length) {
        if (length > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.addExact(size, Math.max(length, size)));
        }
    }

    int size() {
        return size;
    }

    /** Empties the buffer and returns its text, which stays valid until the next write. */
    InputStream drain() {
        InputStream text = new ByteArrayInputStream(bytes, 0, size);
        size = 0;
        return text;
    }
}
