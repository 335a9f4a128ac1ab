package io.flipbatch.input.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that files with lost leading zeros or rounded boards fail, and that similar intact files do not. */
class SpreadsheetDamageCheckTest extends Solving {
    private static final String WINDOW = "--puzzle window --value window=1";

    private final Random random = new Random(1);

    /** Each case gives a file name, the header, the format of a line with %s for each board, and the options. */
    static final List<Arguments> FILE_LAYOUTS = List.of(
            argumentSet("unquoted starts in a table", "a.csv", "start", "%s", WINDOW),
            argumentSet("quoted starts in a table", "a.csv", "start", "\"%s\"", WINDOW),
            argumentSet(
                    "quoted starts and targets in a table", "a.csv", "start,target", "\"%s\",\"%s\"", "--puzzle bulbs"),
            argumentSet("starts in JSON Lines", "a.jsonl", "", "{\"start\": \"%s\"}", WINDOW),
            argumentSet(
                    "starts and targets in JSON Lines",
                    "a.jsonl",
                    "",
                    "{\"start\": \"%s\", \"target\": \"%s\"}",
                    "--puzzle bulbs"));

    @ParameterizedTest
    @FieldSource("FILE_LAYOUTS")
    void lostZerosAreFoundInAWholeFileOrInAStretch(String name, String header, String form, String options)
            throws IOException {
        String intact = header + "\n" + lines(1500, () -> form.formatted(bits(12), bits(12)));
        Supplier<String> damaged = () -> form.formatted(asNumber(bits(12)), asNumber(bits(12)));

        assertIsRead(solve(name, intact, options));
        assertIsDamaged(solve(name, header + "\n" + lines(20, damaged), options), "leading zero");
        assertIsDamaged(solve(name, intact + lines(120, damaged), options), "leading zero");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            cells | options
            25    | --puzzle lights-out --size 5
            18    | --puzzle window --value window=1 --value size=18
            """)
    void roundedBoardsAreFoundEvenIfTheirSizeIsRight(int cells, String options) throws IOException {
        String intact = "start\n" + lines(1100, () -> bits(cells));
        String damaged = lines(12, () -> asNumber("1" + bits(cells - 1)));

        assertIsRead(solve("a.csv", intact, options));
        assertIsDamaged(solve("a.csv", "start\n" + damaged, options), "15th digit");
        assertIsDamaged(solve("a.csv", intact + damaged, options), "15th digit");
    }

    @Test
    void roundedDecimalMasksAreFound() throws IOException {
        String options = "--puzzle lights-out --cells mask --size 8";
        Supplier<String> mask = () -> new BigInteger(64, random).toString();

        assertIsRead(solve("a.csv", "start\n" + lines(200, mask), options));
        assertIsDamaged(solve("a.csv", "start\n" + lines(4, () -> asNumber(mask.get())), options), "15th digit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "\"%s\""})
    void sortedRowsOfManyLengthsAreRead(String form) throws IOException {
        String table = Stream.generate(() -> bits(8 + random.nextInt(12)))
                .limit(1500)
                .sorted()
                .map(form::formatted)
                .collect(joining("\n", "start\n", "\n"));

        assertIsRead(solve("a.csv", table, WINDOW));
    }

    @Test
    void quotedRowsThatAllStartWithOneAreReadIfTheirLengthsAgree() throws IOException {
        String fullyLit = IntStream.range(1, 40)
                .mapToObj(length -> '"' + "1".repeat(length) + '"')
                .collect(joining("\n", "start\n", "\n"));
        Supplier<String> pair = () -> {
            int length = 3 + random.nextInt(9);
            return "\"1" + bits(length) + "\",\"1" + bits(length) + '"';
        };

        assertIsRead(solve("a.csv", fullyLit, WINDOW));
        assertIsRead(solve("a.csv", "start\n" + lines(200, () -> "\"1" + bits(9) + '"'), WINDOW));
        assertIsRead(solve("a.csv", "start,target\n" + lines(200, pair), "--puzzle bulbs"));
    }

    @Test
    void aLargeFileOfMostlyLitRowsIsRead() throws IOException {
        Supplier<String> row = () -> (random.nextInt(15) == 0 ? "0" : "1") + bits(5 + random.nextInt(5));

        assertIsRead(solve("a.csv", "start\n" + lines(8000, row), WINDOW));
    }

    @Test
    void aBoardThatIsRepeatedForManyAttemptsCountsOnce() throws IOException {
        String rows = "\"1010\"\n".repeat(40) + "\"11010\"\n".repeat(40);

        assertIsRead(solve("a.csv", "start\n" + rows, WINDOW));
        assertIsRead(solve("a.csv", "start\n" + "1011011011011010\n".repeat(40), "--puzzle lights-out --size 4"));
    }

    /** Returns the digits as a spreadsheet would save them: without leading zeros, and cut to 15 digits. */
    private static String asNumber(String digits) {
        return new BigDecimal(digits, new MathContext(15, RoundingMode.DOWN)).toPlainString();
    }

    private String bits(int length) {
        return random.ints(length, 0, 2).mapToObj(Integer::toString).collect(joining());
    }

    private static String lines(int count, Supplier<String> line) {
        return Stream.generate(line).limit(count).collect(joining("\n", "", "\n"));
    }

    private static void assertIsRead(Ran ran) {
        assertThat(ran.exit()).as(ran.err()).isZero();
    }

    private static void assertIsDamaged(Ran ran, String sign) {
        assertFails(ran, sign, "go back to the original data");
        assertThat(ran.err()).doesNotContain("size column");
    }
}
