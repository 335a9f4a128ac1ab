package io.flipbatch.input.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import io.flipbatch.input.files.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how Parquet files are converted to JSON and solved, and that a damaged file fails. */
class ParquetTest extends Solving {
    private static final CompressionCodecName PLAIN = CompressionCodecName.UNCOMPRESSED;

    /**
     * Writes a Parquet file, and returns its rows as JSON Lines. Double quotes are replaced with single quotes, so that
     * the expected strings need no escapes.
     */
    private String asJson(String fields, int rows, ObjIntConsumer<Group> filler) throws IOException {
        return asJson(ParquetFiles.write(path("a.parquet"), PLAIN, fields, rows, filler));
    }

    private static String asJson(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return new String(new ParquetLines(bytes, file).readAllBytes(), UTF_8).replace('"', '\'');
        }
    }

    private static Ran solve(Path file) {
        return Ran.command("solve", file, "--puzzle", "rgb", "-o", "-");
    }

    @ParameterizedTest
    @EnumSource(names = {"UNCOMPRESSED", "SNAPPY", "ZSTD", "LZ4_RAW"})
    void rowsAreNumberedThroughAllRowGroups(CompressionCodecName codec) throws IOException {
        assertThat(rows(solve(ParquetFiles.rgb(path("a.parquet"), codec, 3050))))
                .extracting(row -> row.get("line") + ":" + row.get("id") + ":" + row.get("answer"))
                .isEqualTo(IntStream.range(0, 3050)
                        .mapToObj(i -> (i + 1) + ":" + i + ":3")
                        .toList());
    }

    @Test
    void nestedListsKeepTheirNullsAndTheirEmptyRows() throws IOException {
        String fields = """
                optional group board (LIST) { repeated group list { optional group element (LIST) {
                    repeated group list { optional int32 element; } } } }
                """;
        String json = asJson(fields, 3, (row, i) -> {
            Group board = i == 0 ? null : row.addGroup("board");
            if (i == 2) {
                Group cells = board.addGroup("list").addGroup("element");
                cells.addGroup("list").add("element", 1);
                cells.addGroup("list");
                board.addGroup("list");
                board.addGroup("list").addGroup("element");
            }
        });
        assertThat(json.lines()).containsExactly("{'board':null}", "{'board':[]}", "{'board':[[1,null],null,[]]}");
    }

    /** Some lists are longer than a batch of levels, and each row group has several pages. */
    @ParameterizedTest
    @EnumSource
    void randomListsAreReadAsTheyWereWritten(WriterVersion version) throws IOException {
        String fields = """
                required group board (LIST) { repeated group list { optional group element (LIST) {
                    repeated group list { optional int64 element; } } } }
                """;
        Random random = new Random(1);
        List<String> expected = new ArrayList<>();
        Path file = ParquetFiles.write(
                path("a.parquet"),
                ParquetFiles.schema(fields),
                writer -> writer.withWriterVersion(version)
                        .withPageRowCountLimit(7)
                        .withMinRowCountForPageSizeCheck(1),
                150,
                (row, i) -> {
                    Group board = row.addGroup("board");
                    List<String> lists = IntStream.range(0, random.nextInt(4))
                            .mapToObj(unused -> addRandomList(board.addGroup("list"), random))
                            .toList();
                    expected.add(("{'board':" + lists + "}").replace(" ", ""));
                });
        assertThat(asJson(file).lines()).isEqualTo(expected);
    }

    /** Adds a list of numbers and nulls, or sometimes leaves the whole list null. Returns the list as JSON. */
    private static String addRandomList(Group parent, Random random) {
        if (random.nextInt(5) == 0) {
            return "null";
        }
        Group list = parent.addGroup("element");
        List<Long> cells = new ArrayList<>();
        for (int left = random.nextInt(random.nextInt(10) == 0 ? 700 : 12); left > 0; left--) {
            Long cell = random.nextInt(20) == 0 ? null : random.nextLong(-2, 12);
            Group item = list.addGroup("list");
            if (cell != null) {
                item.add("element", cell);
            }
            cells.add(cell);
        }
        return cells.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"(VARIANT(1))", ""})
    void aVariantColumnFailsTheFileBecauseItMayHoldATarget(String annotation) throws IOException {
        String fields = """
                required binary start (STRING);
                optional group rules %s { required binary metadata; required binary value; }
                """.formatted(annotation);
        Path file = ParquetFiles.write(path("a.parquet"), PLAIN, fields, 1, (row, i) -> row.add("start", "RGGB"));
        assertFails(solve(file), "the column 'rules' is a VARIANT");
    }

    @Test
    void aVersion2PageOfNullsMayBeMarkedAsCompressedThoughItHasNoData() throws IOException {
        Path file = ParquetFiles.write(
                path("a.parquet"),
                ParquetFiles.schema("optional double size;"),
                writer -> writer.withWriterVersion(WriterVersion.PARQUET_2_0)
                        .withDictionaryEncoding(false)
                        .withCompressionCodec(CompressionCodecName.SNAPPY),
                2,
                (row, i) -> {});
        // This writer marks the empty page as not compressed, but other writers do not. So the flag in the page's
        // header is changed. It follows the length of the repetition levels, which is 0.
        String notCompressed = "\u0015\u0000\u0012";
        String bytes = Files.readString(file, ISO_8859_1);
        assertThat(bytes).containsOnlyOnce(notCompressed);
        Files.writeString(file, bytes.replace(notCompressed, "\u0015\u0000\u0011"), ISO_8859_1);
        assertThat(asJson(file).lines()).containsExactly("{'size':null}", "{'size':null}");
    }

    @Test
    void olderListsAndMapsAndStructsAreRead() throws IOException {
        String fields = """
                repeated boolean bare;
                required group old (LIST) { repeated group array { required int32 x; } }
                required group map (MAP) { repeated group key_value { required binary key; optional int32 value; } }
                optional group state { optional int32 a; repeated int32 b; }
                """;
        String json = asJson(fields, 2, (row, i) -> {
            Group old = row.addGroup("old");
            Group map = row.addGroup("map");
            if (i == 1) {
                row.append("bare", true).append("bare", false);
                old.addGroup("array").add("x", 7);
                map.addGroup("key_value").append("key", "k").append("value", 1);
                map.addGroup("key_value").append("key", "l");
                row.addGroup("state").append("b", 2).append("b", 3);
            }
        });
        assertThat(json.lines())
                .containsExactly(
                        "{'bare':[],'old':[],'map':{},'state':null}",
                        "{'bare':[true,false],'old':[{'x':7}],'map':{'k':1,'l':null},'state':{'a':null,'b':[2,3]}}");
    }

    @Test
    void valuesHaveTheMeaningOfTheirTypes() throws IOException {
        String fields = """
                required int64 mask (INTEGER(64,false)); required int32 price (DECIMAL(5,2)); required int32 day (DATE);
                required int64 at (TIMESTAMP(MILLIS,true)); required double gap; required binary picture;
                """;
        String json = asJson(
                fields,
                1,
                (row, i) -> row.append("mask", -1L)
                        .append("price", 150)
                        .append("day", 1)
                        .append("at", 1000L)
                        .append("gap", Double.NaN)
                        .append("picture", Binary.fromConstantByteArray(new byte[] {-1})));
        assertThat(json)
                .isEqualTo("{'mask':18446744073709551615,'price':1.50,'day':'1970-01-02',"
                        + "'at':'1970-01-01T00:00:01Z','gap':null,'picture':'/w=='}\n");
    }

    @Test
    void aFolderGivesItsFilesAndColumnsAndAnUnchangedFileIsSkipped() throws IOException {
        ParquetFiles.rgb(path("in/puzzle=rgb/a.parquet"), PLAIN, 250);
        ParquetFiles.rgb(path("in/puzzle=rgb/none.parquet"), PLAIN, 0);
        Object[] args = {"solve", path("in"), "-o", path("out"), "--skip-unchanged", "--format", "table"};
        assertThat(Ran.command(args).exit()).isZero();
        assertThat(tally("out/summary.json").counts().solved()).isEqualTo(250);
        assertThat(Ran.command(args).err()).contains("a.parquet and 1 more: skipped");
    }

    @Test
    void parquetIsRecognisedByItsContentAndCanBeAudited() throws IOException {
        byte[] bytes = Files.readAllBytes(ParquetFiles.rgb(path("a.parquet"), PLAIN, 2));
        try (OutputStream out = Compression.compress("b.gz", Files.newOutputStream(path("b.gz")))) {
            out.write(bytes);
        }
        assertThat(results(solve(path("b.gz")))).isEqualTo("line 1: 3, line 2: 3");
        assertThat(Ran.command("audit", path("a.parquet"), "--puzzle", "rgb").out())
                .contains("duplicate");
    }

    @Test
    void aFileThatIsCutShortOrIsNotParquetFails() throws IOException {
        byte[] whole = Files.readAllBytes(ParquetFiles.rgb(path("a.parquet"), PLAIN, 5));
        for (int length : new int[] {0, 3, whole.length / 2, whole.length - 1}) {
            assertFails(solve(Files.write(path("b.parquet"), Arrays.copyOf(whole, length))), "damaged, cut short");
        }
        assertFails(solve("c.parquet", "puzzle,start\nrgb,RGGB\n", ""), "damaged");
    }

    @Test
    void aChangedCellFailsItsPagesChecksum() throws IOException {
        String whole = Files.readString(ParquetFiles.rgb(path("a.parquet"), PLAIN, 5), ISO_8859_1);
        assertFails(
                solve(Files.writeString(path("b.parquet"), whole.replaceFirst("RGGB", "RGBB"), ISO_8859_1)), "damaged");
    }

    @Test
    void aColumnOfNumbersHoldsCellsOnlyIfTheRowGivesASize() throws IOException {
        String fields = "required int64 start; required int64 target; optional int32 size;";
        Path file = ParquetFiles.write(path("a.parquet"), PLAIN, fields, 3, (row, i) -> {
            row.append("start", 111L).append("target", 100L);
            if (i > 0) {
                row.add("size", 2 + i);
            }
        });
        assertThat(results(Ran.command("solve", file, "--puzzle", "bulbs", "-o", "-")))
                .isEqualTo("line 1: rejected, line 2: 1, line 3: rejected");
    }

    @Test
    void wholeFloatsHaveNoExponentUnlessTheyMayHaveBeenRounded() throws IOException {
        String fields = "required double a; required double b; required float c; required float d; required double e;";
        String json = asJson(
                fields,
                1,
                (row, i) -> row.append("a", 33554431.0)
                        .append("b", 0x1p53)
                        .append("c", 16777215f)
                        .append("d", 0x1p24f)
                        .append("e", 2.5));
        assertThat(json)
                .isEqualTo("{'a':33554431.0,'b':9.007199254740992E15,'c':16777215.0,'d':1.6777216E7,'e':2.5}\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"SNAPPY", "GZIP", "ZSTD", "BROTLI", "LZ4_RAW"})
    void aPageMayHaveNoDataBytes(CompressionCodecName codec) throws IOException {
        assertThat(new ParquetCodecs()
                        .getDecompressor(codec)
                        .decompress(BytesInput.empty(), 0)
                        .size())
                .isZero();
    }
}
