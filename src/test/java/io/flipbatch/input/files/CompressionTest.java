package io.flipbatch.input.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests reading and writing gzip and zstd files, and that a damaged file fails instead of losing records. */
class CompressionTest extends Solving {
    private static byte[] compressed(String name, String... parts) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (String part : parts) {
            try (OutputStream out = Compression.compress(name, file)) {
                out.write(part.getBytes(UTF_8));
            }
        }
        return file.toByteArray();
    }

    private Ran solve(String name, byte[] bytes) throws IOException {
        return Ran.command("solve", Files.write(path(name), bytes), "-o", "-");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv.gz", "a.csv.zst"})
    void concatenatedFilesAreReadAsOneAndFailIfEitherIsTruncated(String name) throws IOException {
        String first = "puzzle,start\nrgb,RGGB\n";
        byte[] whole = compressed(name, first, "rgb,BRR\n");
        assertThat(results(solve(name, whole))).isEqualTo("line 2: 3, line 3: -1");
        int firstLength = compressed(name, first).length;
        for (int length : new int[] {0, 1, 3, 4, firstLength - 1, firstLength + 1, firstLength + 7, whole.length - 1}) {
            assertFails(solve(name, Arrays.copyOf(whole, length)), "damaged or cut short");
        }
    }

    @Test
    void aSkippableZstdFrameMayComeFirst() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(HexFormat.of().parseHex("502a4d180100000000"));
        file.write(compressed("a.zst", "rgb RGGB\n"));
        assertThat(results(solve("a.txt.zst", file.toByteArray()))).isEqualTo("line 1: 3");
    }

    @Test
    void generateCompressesByFileNameAndSolveFindsTheFileInAFolder() throws IOException {
        Files.createDirectory(path("in"));
        Ran.command("generate", "--puzzle", "rgb", "--count", "9", "--size", "9", "-o", path("in/a.jsonl.ZST"));
        try (InputStream bytes = new ZstdCompressorInputStream(Files.newInputStream(path("in/a.jsonl.ZST")))) {
            assertThat(bytes.read()).isEqualTo('{');
        }
        Ran.command("solve", path("in"), "-o", path("out"));
        assertThat(tally("out/summary.json").checked()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.jsonl.gz", "a.jsonl.zst", "part-00000.csv.gz"})
    void aFileTruncatedToNothingFailsButAnEmptyTextThatWasCompressedDoesNot(String name) throws IOException {
        assertFails(solve(name, new byte[0]), "cut short");
        assertThat(solve(name, compressed(name, "")).exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rgb RRR\n", "\0\0\0\0\0\0\0\0"})
    void bytesAfterTheLastGzipMemberAreDamage(String tail) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(compressed("a.gz", "rgb RGGB\n"));
        file.write(tail.getBytes(UTF_8));
        assertFails(solve("a.txt.gz", file.toByteArray()), "damaged");
    }

    @Test
    void aZstdFileThatNeedsTooMuchMemoryIsNotCalledDamaged() throws IOException {
        // This frame asks for a decompression buffer of 256 MiB, and holds "rgb RRR" as one raw block.
        Ran ran = solve("a.txt.zst", HexFormat.of().parseHex("28b52ffd0090390000" + "72676220525252"));
        assertFails(ran, "zstd --long");
        assertThat(ran.err()).doesNotContain("damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.jsonl.gz", "a.parquet", "a"})
    void aGitLfsPointerIsNamedWhateverFileItStandsFor(String name) throws IOException {
        String pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:" + "0a".repeat(32) + "\nsize 9\n";
        assertFails(solve(name, pointer.getBytes(UTF_8)), "git lfs pull");
    }
}
