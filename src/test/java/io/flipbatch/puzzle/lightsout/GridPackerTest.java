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

/** The shortcut for the usual spelling takes just the texts that a regular expression does, and reads them right. */
class GridPackerTest {
    private static String grid(int rows, int columns, String symbols, Random random) {
        return String.join(
                "/",
                Stream.generate(() -> Oracles.randomRow(symbols, columns, random))
                        .limit(rows)
                        .toList());
    }

    /** The text with one character changed, dropped or added; or, one time in four, as it is. */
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

    /** The size and the cells, or null unless there are several rows of one length, in one alphabet. */
    private static @Nullable String plainly(Puzzle puzzle, String text) {
        String[] rows = text.split("/", -1);
        String digits = "012345678".substring(0, puzzle.symbols().length());
        boolean even = rows.length > 1
                && Arrays.stream(rows).allMatch(row -> !row.isEmpty() && row.length() == rows[0].length());
        if (!even || !text.matches("[/" + digits + "]+|[/" + puzzle.symbols() + "]+")) {
            return null;
        }
        String cells = String.join("", rows);
        return rows.length + "x" + rows[0].length() + " "
                + (digits.length() == 2 ? cells.replace('0', '#').replace('1', 'O') : cells);
    }

    @ParameterizedTest
    @CsvSource({"dark, #O", "dark, 01", "wrap, #O", "mod3, 012", "mod8, 01234567", "mod9, 012345678"})
    void aStartOrATargetIsPackedRightOrNotAtAll(String words, String symbols) throws BadRecord {
        Puzzle puzzle = Puzzles.named("lights-out+" + words);
        Random random = new Random(symbols.length());
        for (int round = 0; round < 2000; round++) {
            String whole = grid(1 + random.nextInt(4), 1 + random.nextInt(round % 2 == 0 ? 3 : 70), symbols, random);
            String text = damaged(whole, random);
            String expected = plainly(puzzle, text);
            Instance alone = puzzle.packUsual(Span.of(text), Span.EMPTY);

            assertThat(alone == null ? null : alone.size() + " " + alone.start())
                    .as(text)
                    .isEqualTo(expected);
            if (whole.contains("/")) {
                Instance paired = puzzle.packUsual(Span.of(whole), Span.of(text));
                boolean fits = text.length() == whole.length() && text.indexOf('/') == whole.indexOf('/');

                assertThat(paired == null ? null : paired.size() + " " + paired.goal())
                        .as(text)
                        .isEqualTo(fits ? expected : null);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ", "})
    void nestedListsAreFlattenedRightOrNotAtAll(String comma) {
        Random random = new Random(comma.length());
        for (int round = 0; round < 5000; round++) {
            String flat = grid(1 + random.nextInt(4), 2 + random.nextInt(4), "012", random);
            String whole = "[[" + flat.replaceAll("(?<=\\d)(?=\\d)", comma).replace("/", "]" + comma + "[") + "]]";
            int at = random.nextInt(whole.length());
            String text = whole.substring(0, at)
                    + Oracles.randomRow("[], /1x", random.nextInt(2), random)
                    + whole.substring(at + random.nextInt(2));
            String row = "\\[\\d(" + comma + "\\d){" + (flat.split("/", -1)[0].length() - 1) + "}]";
            boolean isRegular = text.matches("\\[" + row + "(" + comma + row + ")*]");
            String digits = text.replace("]" + comma + "[", "/").replaceAll("[\\[\\], ]", "");
            String flattened = NestedLists.flattened(Span.of(text)).toString();

            if (isRegular) {
                assertThat(flattened).as(text).isEqualTo(digits);
            } else if (!flattened.equals(text)) {
                // The damage may have left a list of one row and another length.
                assertThat(text).matches("\\[\\[\\d((,\\d)*|(, \\d)*)]]");
                assertThat(flattened).isEqualTo(digits);
            }
        }
    }
}
