package io.flipbatch.input.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.batch.Solved;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that every format is read in blocks of bounded size, and which inputs can be split at line breaks. */
class FormatChooserTest {
    private static final BlockLimits SMALL = new BlockLimits(1000, 1 << 15, 1, 2000);

    private static BlockReader open(String name, byte[] bytes, InputFormat format) throws BadInput {
        ReadOptions options = new ReadOptions(
                Solved.options("lights-out").choice(),
                null,
                format,
                null,
                Map.of(),
                Map.of(),
                UTF_8,
                BoardEncoding.USUAL,
                MoveStyle.DEFAULT,
                true);
        return FormatChooser.open(name, new ByteArrayInputStream(bytes), options, List.of(), SMALL);
    }

    private static List<List<ParsedRecord>> blocks(String text, InputFormat format) throws BadInput {
        BlockReader records = open("a", text.getBytes(UTF_8), format);
        List<List<ParsedRecord>> blocks = new ArrayList<>();
        for (List<Chunk> chunks = records.nextBlock(); !chunks.isEmpty(); chunks = records.nextBlock()) {
            blocks.add(chunks.stream()
                    .flatMap(chunk -> IntStream.range(0, chunk.size()).mapToObj(chunk::read))
                    .filter(Objects::nonNull)
                    .toList());
        }
        return blocks;
    }

    /**
     * Returns each format with the text before its records, a template for one record, and the text after its records.
     * The template has {@code %s} for a row of the board.
     */
    static Stream<Arguments> formats() {
        return Stream.of(
                argumentSet("CSV", InputFormat.TABLE, "board\n", "%s/%<s\n", ""),
                argumentSet("line file", InputFormat.LINES, "", "%s/%<s\n", ""),
                argumentSet("drawn grids", InputFormat.GRIDS, "", "%s\n%<s\n\n", ""),
                argumentSet("JSON Lines", InputFormat.JSON, "", "{\"board\": \"%s/%<s\"}\n", ""),
                argumentSet("JSON objects on one line", InputFormat.JSON, "", "{\"board\": \"%s/%<s\"}", ""),
                argumentSet(
                        "JSON array",
                        InputFormat.JSON,
                        "[\n",
                        "{\"board\": \"%s/%<s\"},\n",
                        "{\"board\": \"00/00\"}]"));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aBlockEndsWithTheRecordThatFillsIt(InputFormat format, String head, String record, String tail)
            throws BadInput {
        String records = record.formatted("0".repeat(50)).repeat(1500);

        List<List<ParsedRecord>> blocks = blocks(head + records + tail, format);

        assertThat(blocks.stream().flatMap(List::stream))
                .hasSize(tail.isEmpty() ? 1500 : 1501)
                .allMatch(ParsedRecord.Valid.class::isInstance);
        assertThat(blocks.stream().skip(1)).allMatch(block -> block.size() <= 10);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aRecordThatIsTooLongIsRejectedAlone(InputFormat format, String head, String record, String tail)
            throws BadInput {
        String records = Stream.of(2, 1500, 2, 3000, 2)
                .map(columns -> record.formatted("0".repeat(columns)))
                .collect(joining());

        assertThat(blocks(head + records + tail, format).stream()
                        .flatMap(List::stream)
                        .limit(5))
                .map(parsed -> parsed instanceof ParsedRecord.Rejected rejected
                        ? rejected.fault().kind()
                        : null)
                .containsExactly(null, FaultCode.OUT_OF_RANGE, null, FaultCode.OUT_OF_RANGE, null);
    }

    @Test
    void blankLinesThatFillBlocksAreStillCounted() throws BadInput {
        String lines = "00/00\n".repeat(1000) + "\n".repeat(5000) + "11/11\n";

        assertThat(blocks(lines, InputFormat.LINES).get(1))
                .map(ParsedRecord::line)
                .containsExactly(6001L);
    }

    @Test
    void onlyUncompressedUtf8CanBeSplitAtLineBreaks() throws IOException {
        String table = "id,board\na,11/11\n";
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(gzip)) {
            out.write(table.getBytes(UTF_8));
        }

        assertThat(restart(table.getBytes(UTF_8), InputFormat.TABLE)).contains(Span.of("id,board"));
        assertThat(restart("11/11\n".getBytes(UTF_8), InputFormat.LINES)).contains(Span.EMPTY);
        assertThat(restart(gzip.toByteArray(), InputFormat.TABLE)).isEmpty();
        assertThat(restart(table.getBytes(UTF_16), InputFormat.TABLE)).isEmpty();
        assertThat(restart("11/11\n".getBytes(UTF_16), InputFormat.LINES)).isEmpty();
        assertThat(restart("id board\na 11/11\n".getBytes(UTF_8), InputFormat.ALIGNED))
                .isEmpty();
    }

    private static Optional<Span> restart(byte[] bytes, InputFormat format) throws BadInput {
        return open("a", bytes, format).format().prefixForLaterParts();
    }
}
