package io.flipbatch.input.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.column.values.RequiresPreviousReader;
import org.apache.parquet.column.values.ValuesReader;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the entries of one column in a Parquet row group, page by page. An entry is a value, a null or an empty
 * list.
 *
 * <p>Parquet describes the nesting of each entry with two numbers. The definition level tells a value from a null or an
 * empty list. The repetition level says whether the entry continues a list or starts a new row.
 *
 * <p>The Parquet library's {@code ColumnReader} decodes these numbers one entry at a time, which is too slow when every
 * cell of a board is an entry. This class decodes them in batches. The library still decodes values that are not in a
 * dictionary.
 */
final class ColumnCursor {
    /**
     * Decodes a Parquet page's repetition levels or definition levels, the numbers that describe how its values are
     * nested. Each call puts the next {@code count} numbers at the start of the array.
     */
    private interface LevelDecoder {
        void read(int[] levels, int count);
    }

    /**
     * A decoder that leaves its array full of zeros. In a column without lists or nulls, for example, every repetition
     * and definition level is 0, so Parquet does not store them.
     */
    private static final LevelDecoder NO_LEVELS = (levels, count) -> {};

    /**
     * How many entries of a column are decoded at a time. The number is small to save memory, because each column has
     * its own buffers, and a file may have thousands of columns.
     */
    private static final int BATCH_ENTRIES = 256;

    private final ColumnDescriptor column;
    private final PageReader pages;
    private final @Nullable Dictionary dictionary;

    private LevelDecoder repetitionDecoder = NO_LEVELS;
    private LevelDecoder definitionDecoder = NO_LEVELS;
    private @Nullable ValuesReader values;
    private int leftInPage;

    private final int[] repetitionLevels = new int[BATCH_ENTRIES];
    private final int[] definitionLevels = new int[BATCH_ENTRIES];
    /**
     * How many entries the current batch has in {@link #repetitionLevels} and {@link #definitionLevels}. It becomes 0
     * when the whole column has been read.
     */
    private int batchSize;

    private int index;

    ColumnCursor(ColumnDescriptor column, PageReader pages) throws IOException {
        this.column = column;
        this.pages = pages;
        DictionaryPage dictionaryPage = pages.readDictionaryPage();
        dictionary =
                dictionaryPage == null ? null : dictionaryPage.getEncoding().initDictionary(column, dictionaryPage);
        nextBatch();
    }

    /**
     * Returns Parquet's repetition level for the current entry. It is 0 if the entry starts a new row, and otherwise
     * the depth of the list that the entry continues. It is also 0 after the last entry.
     */
    int repetitionLevel() {
        return repetitionLevels[index];
    }

    int definitionLevel() {
        return definitionLevels[index];
    }

    boolean isAtEnd() {
        return batchSize == 0;
    }

    /**
     * Returns the reader that supplies the current entry's value. The caller must read each value exactly once, or the
     * reader will return the wrong values for later entries.
     */
    ValuesReader values() throws IOException {
        if (isAtEnd() || definitionLevel() != column.getMaxDefinitionLevel()) {
            throw new IOException("a column has no value where its row needs one");
        }
        return requireNonNull(values);
    }

    /**
     * Returns how many values can be read in one go, starting at the current entry. The count stops at a null, at the
     * end of the list, or at the last entry that has been decoded so far. For example, it is 2 at the start of {@code
     * [1, 0, null, 1]}.
     */
    int countListValues() {
        int end = index + 1;
        while (end < batchSize
                && repetitionLevels[end] == column.getMaxRepetitionLevel()
                && definitionLevels[end] == column.getMaxDefinitionLevel()) {
            end++;
        }
        return end - index;
    }

    /**
     * Moves past some entries. {@code entries} must be 1 or the result of {@link #countListValues}, so that the cursor
     * does not jump into entries that are not decoded yet. Throws if no entry is left.
     */
    void advance(int entries) throws IOException {
        if (isAtEnd()) {
            throw new IOException("a column has fewer values than the rows take");
        }
        index += entries;
        if (index >= batchSize) {
            nextBatch();
        }
    }

    private void nextBatch() throws IOException {
        if (leftInPage == 0) {
            openNextPage();
        }
        index = 0;
        batchSize = Math.min(leftInPage, BATCH_ENTRIES);
        leftInPage -= batchSize;
        // After the last entry, the batch is empty and the decoders write nothing. repetitionLevel() must then return
        // 0, which means "a new row starts here", so that the caller sees that the last row has ended.
        repetitionLevels[0] = 0;
        repetitionDecoder.read(repetitionLevels, batchSize);
        definitionDecoder.read(definitionLevels, batchSize);
    }

    /** Opens the column's next page, skipping empty pages. Sets {@link #leftInPage} to 0 if no page is left. */
    private void openNextPage() throws IOException {
        DataPage next = pages.readPage();
        while (next != null && next.getValueCount() <= 0) {
            next = pages.readPage();
        }
        leftInPage = next == null ? 0 : next.getValueCount();
        if (next instanceof DataPageV1 page) {
            ByteBufferInputStream bytes = page.getBytes().toInputStream();
            repetitionDecoder = levels(bytes, page.getRlEncoding(), ValuesType.REPETITION_LEVEL);
            definitionDecoder = levels(bytes, page.getDlEncoding(), ValuesType.DEFINITION_LEVEL);
            openValues(bytes, page.getValueEncoding());
        } else if (next instanceof DataPageV2 page) {
            repetitionDecoder = levels(page.getRepetitionLevels().toInputStream(), column.getMaxRepetitionLevel());
            definitionDecoder = levels(page.getDefinitionLevels().toInputStream(), column.getMaxDefinitionLevel());
            openValues(page.getData().toInputStream(), page.getDataEncoding());
        }
    }

    /**
     * Returns a decoder for the repetition or definition levels in a page of Parquet's version 1 format. We decode the
     * usual run-length encoding (RLE) ourselves, and leave older encodings to the Parquet library.
     */
    private LevelDecoder levels(ByteBufferInputStream page, Encoding encoding, ValuesType kind) throws IOException {
        int highest =
                kind == ValuesType.REPETITION_LEVEL ? column.getMaxRepetitionLevel() : column.getMaxDefinitionLevel();
        if (encoding == Encoding.RLE && highest > 0) {
            return levels(page.sliceStream(BytesUtils.readIntLittleEndian(page)), highest);
        }
        ValuesReader reader = encoding.getValuesReader(column, kind);
        reader.initFromPage(leftInPage, page);
        return (levels, count) -> {
            for (int i = 0; i < count; i++) {
                levels[i] = reader.readInteger();
            }
        };
    }

    private static LevelDecoder levels(ByteBufferInputStream runs, int highest) throws IOException {
        return highest == 0
                ? NO_LEVELS
                : new RunLengthDecoder(runs.readAllBytes(), BytesUtils.getWidthFromMaxInt(highest))::read;
    }

    private void openValues(ByteBufferInputStream bytes, Encoding encoding) throws IOException {
        if (encoding.usesDictionary()) {
            values = new DictionaryValues(requireNonNull(dictionary), bytes);
            return;
        }
        ValuesReader next = encoding.getValuesReader(column, ValuesType.VALUES);
        next.initFromPage(leftInPage, bytes);
        // Parquet can store a string as its difference from the previous string. Files written by parquet-mr before
        // version 1.8 do this even across pages, so the new page's reader needs the previous page's reader.
        if (next instanceof RequiresPreviousReader strings && values instanceof RequiresPreviousReader) {
            strings.setPreviousReader(values);
        }
        values = next;
    }
}
