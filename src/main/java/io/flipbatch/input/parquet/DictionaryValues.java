package io.flipbatch.input.parquet;

import java.io.IOException;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.io.api.Binary;

/**
 * Reads a dictionary-encoded Parquet page, in which each value is stored as an index into a list of the column's
 * distinct values. Most writers store the cells of boards in this way. This class exists for speed: with the Parquet
 * library's own reader, a file of boards takes about 10% longer.
 */
final class DictionaryValues extends ValuesReader {
    private final Dictionary dictionary;
    private final RunLengthDecoder indexes;

    DictionaryValues(Dictionary dictionary, ByteBufferInputStream page) throws IOException {
        this.dictionary = dictionary;
        // The page's first byte says how many bits each dictionary index takes. A page that holds only nulls may lack
        // even this byte.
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
