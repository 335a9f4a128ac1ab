package io.flipbatch.input.parquet;

import io.flipbatch.input.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.brotli.BrotliCompressorInputStream;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/**
 * Decompresses the pages of a Parquet file for {@link ParquetLines}. The Parquet library's own decompressors are not
 * used, because some of them need Hadoop.
 */
final class ParquetCodecs implements CompressionCodecFactory {
    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
        return switch (codec) {
            case UNCOMPRESSED -> new Pages(page -> page);
            case SNAPPY -> new Pages(page -> unsnappy(page.readAllBytes()));
            case GZIP -> new Pages(GZIPInputStream::new);
            case ZSTD -> new Pages(ZstdCompressorInputStream::new);
            case BROTLI -> new Pages(BrotliCompressorInputStream::new);
            case LZ4_RAW -> new Pages(BlockLZ4CompressorInputStream::new);
            case LZ4, LZO ->
                throw new BadInput("it is compressed with Hadoop's " + codec + "; write it with Snappy, zstd or gzip")
                        .unchecked();
        };
    }

    /**
     * Decompresses a Snappy page. It uses the fast native library if the temporary folder is writable, and a Java
     * decoder otherwise. The native library must unpack itself into that folder, and prints a stack trace if the folder
     * is read-only, as it is in many containers.
     */
    private static InputStream unsnappy(byte[] page) throws IOException {
        if (Files.isWritable(FileUtils.getTempDirectory().toPath())) {
            return new ByteArrayInputStream(Snappy.uncompress(page));
        }
        // Snappy data may refer back to any earlier byte of the page, so the decoder's window must be the whole page.
        int window = new SnappyCompressorInputStream(new ByteArrayInputStream(page)).getSize();
        return new SnappyCompressorInputStream(new ByteArrayInputStream(page), Math.max(1, window));
    }

    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName codec) {
        throw new UnsupportedOperationException("Parquet is only read");
    }

    @Override
    public void release() {}

    private record Pages(IOFunction<InputStream, InputStream> codec) implements BytesInputDecompressor {
        @Override
        public BytesInput decompress(BytesInput page, int length) throws IOException {
            if (length == 0) {
                // In Parquet's version 2 layout, a page that holds only nulls has no data. Some writers store such a
                // page without any compression header, so a decompressor would reject it.
                return BytesInput.empty();
            }
            try (InputStream content = codec.apply(page.toInputStream())) {
                byte[] bytes = new byte[length];
                IOUtils.readFully(content, bytes);
                // Try to read one more byte, to check that the page has no extra data. Reaching the end of the data
                // also makes the decompressor verify its checksum.
                if (content.read(new byte[1]) > 0) {
                    throw new IOException("a page is longer than its header says");
                }
                return BytesInput.from(bytes);
            }
        }

        @Override
        public void decompress(ByteBuffer page, int packedLength, ByteBuffer content, int length) {
            throw new UnsupportedOperationException("pages are kept on the heap");
        }

        @Override
        public void release() {}
    }
}
