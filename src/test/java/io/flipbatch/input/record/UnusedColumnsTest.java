package io.flipbatch.input.record;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a record states is used or objected to, and the advice works. A tilde stands for a line end. */
class UnusedColumnsTest extends Solving {
    private Ran solve(String text, String options) throws IOException {
        return solve("a", text.replace('~', '\n').replace('\'', '"'), "--puzzle lights-out " + options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        board,colours,colors~11/10,,3                 @ --column colours=colors         @ 2:2
        board,colours,colors~11/10,2,3                @ --column colours=colours        @ 2:1
        board,rules.colours~11/10,3                   @ --column colours=rules.colours  @ 2:2
        {'board': '11/10', 'a': {'b': {'colors': 3}}} @ --column colours=a.b.colors     @ 1:2
        {'board': '11/10', 'a': [{'colors': 3}]}      @ --column colours=               @ 1:1
        {'board': '11/10', 'a': {'goal': 'all lit'}}  @ --column target=                @ 1:1
        {'board': '11/10', 'a': {'type': 'lights-out+lit'}} @ --column puzzle=               @ 1:1
        puzzle,type,board~,lights-out+lit,11/10       @ --column puzzle=type            @ 2:3
        board,target,goal~11/10,11/10,00/00           @ --column target=goal            @ 2:1
        board,expected,answer~11/10,,1                @ --column expected=answer        @ 2:1
        board,key~11/10,10/00                         @ --column target=                @ 2:1
        {'board': '11/10', 'target': 'r1c1'}          @ --column target=                @ 1:1
        board,type~11/10,easy                         @ --column puzzle=                @ 2:1
        board,answer~11/10,r1c1                       @ --column expected=              @ 2:1
        board,colors~11/10,red                        @ --column colours=               @ 2:1
        """)
    void theRecordIsNotSolvedUntilTheUserSaysWhatIsMeant(String text, String remedy, String answers)
            throws IOException {
        Ran ran = solve(text, "");
        assertThat(ran.out()).doesNotContain(",solved,");
        assertThat(ran.err()).contains(remedy);
        assertThat(answers(solve(text, remedy))).isEqualTo(answers);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board,colours,colors~11/10,,2",
                "board,expected,answer~11/10,1,7",
                "puzzle,type,board~,easy,11/10",
                "board,target,goal~11/10,00/00,00/00",
                "board,model.answer~11/10,7"
            })
    void whatChangesNothingIsLeftAlone(String text) throws IOException {
        assertThat(answers(solve(text, ""))).isEqualTo("2:1");
    }

    @Test
    void aRowPuzzleIsHeldToTheColoursThatItStates() throws IOException {
        assertThat(answers(solve("puzzle,start,target,colours~bulbs,000,010,3~bulbs,000,010,2~rgb,RGGB,,3", "")))
                .isEqualTo("2:x 3:3 4:3");
    }

    @Test
    void anUnusedBoardHasThreeChoices() throws IOException {
        assertFails(
                solve("board,key~11/10,10/00", ""),
                "--column target=key",
                "--column attempt=key",
                "neither, --column target=");
    }

    @Test
    void aMistypedTargetIsNoReasonToDropTargets() throws IOException {
        assertThat(solve("board,target~111/101,111/1x1", "").err())
                .contains("'x'")
                .doesNotContain("--column");
    }
}
