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
 * Steps through the entries of one column in a Parquet row group, page by page. Each entry has the two levels that
 * {@link ParquetRows} describes. An entry also has a value, unless it stands for a null or an empty list.
 *
 * <p>The Parquet library's {@code ColumnReader} does the same job one entry at a time, which is too slow for the
 * cells of boards. This class decodes the levels in batches. The library still decodes values that are not in a
 * dictionary.
 */
final class ColumnCursor {
    /** Decodes the next levels of a page into the start of an array. */
    private interface LevelDecoder {
        void read(int[] levels, int count);
    }

    /** This stands for a kind of level that a column does not store, because it is always 0. */
    private static final LevelDecoder NO_LEVELS = (levels, count) -> {};

    /** Levels are decoded in batches of this size. A batch is small, because a file may have thousands of columns. */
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
    private int batchSize;
    private int index;
    private boolean isAtEnd;

    ColumnCursor(ColumnDescriptor column, PageReader pages) throws IOException {
        this.column = column;
        this.pages = pages;
        DictionaryPage dictionaryPage = pages.readDictionaryPage();
        dictionary =
                dictionaryPage == null ? null : dictionaryPage.getEncoding().initDictionary(column, dictionaryPage);
        nextBatch();
    }

    /** Returns the repetition level of the current entry, or 0 after the last entry. */
    int repetitionLevel() {
        return repetitionLevels[index];
    }

    int definitionLevel() {
        return definitionLevels[index];
    }

    boolean isAtEnd() {
        return isAtEnd;
    }

    /** Returns the reader from which the caller must take the current entry's value, exactly once. */
    ValuesReader values() throws IOException {
        if (isAtEnd || definitionLevel() != column.getMaxDefinitionLevel()) {
            throw new IOException("a column has no value where its row needs one");
        }
        return requireNonNull(values);
    }

    /**
     * Counts the current entry and the entries after it that continue the innermost list with a value. In the list
     * {@code [1, 0, null, 1]}, that is 2 at the first entry. The count also stops at the end of a batch.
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

    /** Moves forward by one entry, or by the result of {@link #countListValues}. Throws if no entry is left. */
    void advance(int entries) throws IOException {
        index += entries;
        if (index >= batchSize) {
            nextBatch();
        }
    }

    private void nextBatch() throws IOException {
        if (isAtEnd) {
            throw new IOException("a column has fewer values than the rows take");
        }
        isAtEnd = leftInPage == 0 && !nextPage();
        index = 0;
        batchSize = Math.min(leftInPage, BATCH_ENTRIES);
        leftInPage -= batchSize;
        // At the end of the column, no levels are read, and this 0 ends all the lists.
        repetitionLevels[0] = 0;
        repetitionDecoder.read(repetitionLevels, batchSize);
        definitionDecoder.read(definitionLevels, batchSize);
    }

    /** Opens the next page that has entries, and returns false if there is none. */
    private boolean nextPage() throws IOException {
        for (DataPage page = pages.readPage(); page != null; page = pages.readPage()) {
            if (page.getValueCount() > 0) {
                leftInPage = page.getValueCount();
                if (page instanceof DataPageV1 version1) {
                    open(version1);
                } else {
                    open((DataPageV2) page);
                }
                return true;
            }
        }
        return false;
    }

    private void open(DataPageV1 page) throws IOException {
        ByteBufferInputStream bytes = page.getBytes().toInputStream();
        repetitionDecoder = levels(bytes, page.getRlEncoding(), ValuesType.REPETITION_LEVEL);
        definitionDecoder = levels(bytes, page.getDlEncoding(), ValuesType.DEFINITION_LEVEL);
        openValues(bytes, page.getValueEncoding());
    }

    private void open(DataPageV2 page) throws IOException {
        repetitionDecoder = levels(page.getRepetitionLevels().toInputStream(), column.getMaxRepetitionLevel());
        definitionDecoder = levels(page.getDefinitionLevels().toInputStream(), column.getMaxDefinitionLevel());
        openValues(page.getData().toInputStream(), page.getDataEncoding());
    }

    /** Takes one kind of level from the start of a version 1 page. Old writers used other encodings than RLE. */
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
        // In files from parquet-mr before 1.8, a page's first string may share its prefix with the previous page's
        // last.
        if (next instanceof RequiresPreviousReader strings && values instanceof RequiresPreviousReader) {
            strings.setPreviousReader(values);
        }
        values = next;
    }
}
