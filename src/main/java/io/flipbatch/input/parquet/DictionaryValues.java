package io.flipbatch.input.parquet;

import java.io.IOException;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.io.api.Binary;

/**
 * Reads the values of a page that stores each value as an index into the column's dictionary. Most writers store the
 * cells of boards in this way. The Parquet library has such a reader too, but a run over a file of boards takes about a
 * tenth longer with it.
 */
final class DictionaryValues extends ValuesReader {
    private final Dictionary dictionary;
    private final RunLengthDecoder indexes;

    DictionaryValues(Dictionary dictionary, ByteBufferInputStream page) throws IOException {
        this.dictionary = dictionary;
        // The first byte gives the width of an index. A page of nulls may have no bytes at all.
        int bitsPerIndex = page.available() == 0 ? 0 : page.read();
        if (bitsPerIndex > Integer.SIZE) {
            throw new IOException("a page has dictionary indexes of " + bitsPerIndex + " bits");
        }
        indexes = new RunLengthDecoder(page.readAllBytes(), bitsPerIndex);
    }

    @Override
    public int readInteger() {
        return dictionary.decodeToInt(indexes.next());
    }

    @Override
    public long readLong() {
        return dictionary.decodeToLong(indexes.next());
    }

    @Override
    public float readFloat() {
        return dictionary.decodeToFloat(indexes.next());
    }

    @Override
    public double readDouble() {
        return dictionary.decodeToDouble(indexes.next());
    }

    @Override
    public boolean readBoolean() {
        return dictionary.decodeToBoolean(indexes.next());
    }

    @Override
    public Binary readBytes() {
        return dictionary.decodeToBinary(indexes.next());
    }

    @Override
    public void skip() {
        indexes.next();
    }
}
