package io.flipbatch.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.Flipbatch;
import io.flipbatch.puzzle.lightsout.LightsOut;
import io.flipbatch.puzzle.registry.Puzzles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the names of Lights Out variants, such as {@code lights-out+mod3+wrap}, and the symmetries of each variant. */
class VariantNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        given name                            | canonical name
        lights-out+wrap+mod3                  | lights-out+mod3+wrap
        lights-out+uniform+inside+knight+mod9 | lights-out+mod9+knight+inside+uniform
        lights-out+mod2+plus+clip+dark        | lights-out
        Lights Out + Row_Column + LIT         | lights-out+row-column+lit
        lights-out+01010/10101/01010+mod4     | lights-out+mod4+01010/10101/01010
        lights-out+111111111                  | lights-out+111111111
        """)
    void theWordsOfANameAreReadInAnyOrderAndWrittenInAFixedOrder(String given, String canonical) throws BadRecord {
        Puzzle puzzle = Puzzles.named(given);

        assertThat(puzzle.name()).isEqualTo(canonical);
        assertThat(puzzle).isEqualTo(Puzzles.named(canonical)).hasSameHashCodeAs(Puzzles.named(canonical));
        assertThat(puzzle).isNotEqualTo(Puzzles.named("lights-out+mod5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        name                                    | part of the message
        lights-out+torus                | 'torus' is no rule; the words are mod2 to mod9; plus, diagonal, square, knight
        lights-out+mod1                         | 'mod1' is no rule
        lights-out+mod10                        | 'mod10' is no rule
        lights-out+                             | a + has no word
        lights-out+mod3++wrap                   | a + has no word
        lights-out+wrap+wrap                    | 'wrap' and 'wrap' both give the edges
        lights-out+mod2+mod3                    | 'mod2' and 'mod3' both give the colours
        lights-out+square+111                   | 'square' and '111' both give the press
        lights-out+mod3+plus+wrap+lit+dark+clip | 'lit' and 'dark' both give the goal
        lights-out+11/11                        | sides are odd and at most 9
        lights-out+111/111                      | sides are odd and at most 9
        lights-out+111/1/111                    | is a rectangle
        lights-out+11111111111                  | sides are odd and at most 9
        lights-out+1/1/1/1/1/1/1/1/1/1/1        | sides are odd and at most 9
        lights-out+000                          | at least one 1
        bulbs+wrap                              | expected bulbs, rgb, lights-out, othello
        """)
    void anInvalidNameIsRefusedWithTheReason(String name, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Flipbatch.solve(name, "00/00"))
                .withMessageStartingWith("unknown puzzle")
                .withMessageContaining(reason);
    }

    @Test
    void theNumberOfColoursCanBeChangedWithinTheFamily() throws BadRecord {
        Puzzle rgb = Puzzles.named("rgb");

        assertThat(Puzzles.named("lights-out+wrap").withColours(9)).hasToString("lights-out+mod9+wrap");
        assertThat(Puzzles.named("lights-out+mod3").withColours(2)).isEqualTo(LightsOut.PUZZLE);
        assertThat(rgb.withColours(3)).isSameAs(rgb);
        assertThatThrownBy(() -> rgb.withColours(2)).hasMessage("colours is 2, but the puzzle is 'rgb'");
        assertThatThrownBy(() -> LightsOut.PUZZLE.withColours(1)).hasMessage("a board has 2 to 9 colours, not 1");
        assertThatThrownBy(() -> LightsOut.PUZZLE.withColours(10)).hasMessage("a board has 2 to 9 colours, not 10");
    }

    @Test
    void similarPuzzlesDifferInOneWordAndKeepTheColours() throws BadRecord {
        assertThat(Puzzles.named("lights-out+mod3+lit").similarVariants())
                .extracting(puzzle -> puzzle.name().substring("lights-out+mod3".length()))
                .containsExactly(
                        "+diagonal+lit",
                        "+square+lit",
                        "+knight+lit",
                        "+row-column+lit",
                        "+wrap+lit",
                        "+inside+lit",
                        "",
                        "+uniform");
    }

    @ParameterizedTest
    @CsvSource({
        "lights-out, IDENTITY QUARTER_TURN HALF_TURN THREE_QUARTER_TURN LEFT_RIGHT TOP_BOTTOM DIAGONAL ANTIDIAGONAL",
        "lights-out+01010/10101/01010, IDENTITY HALF_TURN LEFT_RIGHT TOP_BOTTOM",
        "lights-out+010/110/000, IDENTITY DIAGONAL",
        "lights-out+010/011/000, IDENTITY ANTIDIAGONAL",
        "lights-out+01000/00001/00100/10000/00010, IDENTITY QUARTER_TURN HALF_TURN THREE_QUARTER_TURN",
        "lights-out+011/010/000, IDENTITY",
        "rgb, IDENTITY LEFT_RIGHT",
        "othello, IDENTITY LEFT_RIGHT"
    })
    void aPuzzleHasTheSymmetriesOfItsPress(String name, String symmetries) throws BadRecord {
        assertThat(Puzzles.named(name).symmetries()).extracting(Symmetry::name).containsExactly(symmetries.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        symmetry           | new size | new cells | is a reflection
        IDENTITY           | 2x3      | abcdef    | false
        QUARTER_TURN       | 3x2      | daebfc    | false
        HALF_TURN          | 2x3      | fedcba    | false
        THREE_QUARTER_TURN | 3x2      | cfbead    | false
        LEFT_RIGHT         | 2x3      | cbafed    | true
        TOP_BOTTOM         | 2x3      | defabc    | true
        DIAGONAL           | 3x2      | adbecf    | true
        ANTIDIAGONAL       | 3x2      | fcebda    | true
        """)
    void aSymmetryMovesEveryCell(Symmetry symmetry, String size, String cells, boolean mirrors) {
        Board turned = Board.of(new Size.Grid(2, 3), "abcdef", "abcdef").turned(symmetry);

        assertThat(turned).hasToString(cells);
        assertThat(turned.size()).hasToString(size);
        assertThat(symmetry.mirrors()).isEqualTo(mirrors);
    }
}
