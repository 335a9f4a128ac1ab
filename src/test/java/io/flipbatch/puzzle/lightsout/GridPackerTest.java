package io.flipbatch.puzzle.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Oracles;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the fast parsers for grids on randomly damaged text. They must accept the same texts as a regular expression,
 * and read them correctly.
 */
class GridPackerTest {
    private static String grid(int rows, int columns, String symbols, Random random) {
        return String.join(
                "/",
                Stream.generate(() -> Oracles.randomRow(symbols, columns, random))
                        .limit(rows)
                        .toList());
    }

    /**
     * Returns the text with one character changed, removed or added. One time in four, it returns the text unchanged.
     */
    private static String damaged(String text, Random random) {
        int at = random.nextInt(text.length());
        String other = Oracles.randomRow("/01289#Ox", 1, random);
        return switch (random.nextInt(4)) {
            case 0 -> text;
            case 1 -> text.substring(0, at) + text.substring(at + 1);
            case 2 -> text.substring(0, at) + other + text.substring(at + 1);
            default -> text.substring(0, at) + other + text.substring(at);
        };
    }

    /**
     * Parses a grid with simple string operations, and returns its size and cells, such as {@code 2x2 #OO#}. Returns
     * null unless the text has at least two rows of equal length, all in one alphabet.
     */
    private static @Nullable String parseSimply(Puzzle puzzle, String text) {
        String[] rows = text.split("/", -1);
        String digits = "012345678".substring(0, puzzle.symbols().length());
        boolean isRectangle = rows.length > 1
                && Arrays.stream(rows).allMatch(row -> !row.isEmpty() && row.length() == rows[0].length());
        if (!isRectangle || !text.matches("[/" + digits + "]+|[/" + puzzle.symbols() + "]+")) {
            return null;
        }
        String cells = String.join("", rows);
        return rows.length + "x" + rows[0].length() + " "
                + (digits.length() == 2 ? cells.replace('0', '#').replace('1', 'O') : cells);
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
            shows,                         variant, symbols
            the classic symbols,           dark,    #O
            two colours as digits,         dark,    01
            a variant with two colours,    wrap,    #O
            three colours,                 mod3,    012
            the most colours in four bits, mod8,    01234567
            the most colours,              mod9,    012345678
            """)
    void aStartOrATargetIsParsedCorrectlyOrDeclined(String shows, String variant, String symbols) throws BadRecord {
        Puzzle puzzle = Puzzles.named("lights-out+" + variant);
        Random random = new Random(symbols.length());
        for (int round = 0; round < 2000; round++) {
            String undamaged =
                    grid(1 + random.nextInt(4), 1 + random.nextInt(round % 2 == 0 ? 3 : 70), symbols, random);
            String text = damaged(undamaged, random);
            String expected = parseSimply(puzzle, text);
            Instance asStart = puzzle.readUsualEncoding(Span.of(text), Span.EMPTY);

            assertThat(asStart == null ? null : asStart.size() + " " + asStart.start())
                    .as(text)
                    .isEqualTo(expected);
            if (undamaged.contains("/")) {
                Instance asTarget = puzzle.readUsualEncoding(Span.of(undamaged), Span.of(text));
                boolean fits = text.length() == undamaged.length() && text.indexOf('/') == undamaged.indexOf('/');

                assertThat(asTarget == null ? null : asTarget.size() + " " + asTarget.goal())
                        .as(text)
                        .isEqualTo(fits ? expected : null);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ", "})
    void nestedListsAreConvertedCorrectlyOrLeftUnchanged(String comma) {
        Random random = new Random(comma.length());
        for (int round = 0; round < 5000; round++) {
            String flat = grid(1 + random.nextInt(4), 2 + random.nextInt(4), "012", random);
            String undamaged = "[[" + flat.replaceAll("(?<=\\d)(?=\\d)", comma).replace("/", "]" + comma + "[") + "]]";
            int at = random.nextInt(undamaged.length());
            String text = undamaged.substring(0, at)
                    + Oracles.randomRow("[], /1x", random.nextInt(2), random)
                    + undamaged.substring(at + random.nextInt(2));
            String row = "\\[\\d(" + comma + "\\d){" + (flat.split("/", -1)[0].length() - 1) + "}]";
            boolean isRegular = text.matches("\\[" + row + "(" + comma + row + ")*]");
            String digits = text.replace("]" + comma + "[", "/").replaceAll("[\\[\\], ]", "");
            String flattened = NestedLists.flattened(Span.of(text)).toString();

            if (isRegular) {
                assertThat(flattened).as(text).isEqualTo(digits);
            } else if (!flattened.equals(text)) {
                // The damage may have left a valid list of a single row, whose length differs from the original rows.
                assertThat(text).matches("\\[\\[\\d((,\\d)*|(, \\d)*)]]");
                assertThat(flattened).isEqualTo(digits);
            }
        }
    }
}
