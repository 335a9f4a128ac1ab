package io.flipbatch.input.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Tests that a column which may change the answer is either used or reported, and that the advice in the report works.
 */
class UnusedColumnsTest extends Solving {
    private Ran solve(String text, String options) throws IOException {
        return solve("a", text, "--puzzle lights-out " + options);
    }

    /** Each case gives the content, the option that the message must suggest, and the results with that option. */
    static final List<Arguments> UNCLEAR_RECORDS = List.of(
            argumentSet(
                    "the colours column is empty, but a second such column is filled",
                    """
                        board,colours,colors
                        11/10,,3""",
                    "--column colours=colors",
                    "line 2: 2"),
            argumentSet("two columns give different numbers of colours", """
                        board,colours,colors
                        11/10,2,3""", "--column colours=colours", "line 2: 1"),
            argumentSet(
                    "a column with a dotted name gives colours", """
                        board,rules.colours
                        11/10,3""", "--column colours=rules.colours", "line 2: 2"),
            argumentSet("a nested JSON object gives colours", """
                        {"board": "11/10", "a": {"b": {"colors": 3}}}""", "--column colours=a.b.colors", "line 1: 2"),
            argumentSet("an object in a JSON list gives colours", """
                        {"board": "11/10", "a": [{"colors": 3}]}""", "--column colours=", "line 1: 1"),
            argumentSet("a nested JSON object has a goal", """
                        {"board": "11/10", "a": {"goal": "all lit"}}""", "--column target=", "line 1: 1"),
            argumentSet("a nested JSON object names another puzzle", """
                        {"board": "11/10", "a": {"type": "lights-out+lit"}}""", "--column puzzle=", "line 1: 1"),
            argumentSet(
                    "the puzzle column is empty, but the type column names a puzzle",
                    """
                        puzzle,type,board
                        ,lights-out+lit,11/10""",
                    "--column puzzle=type",
                    "line 2: 3"),
            argumentSet("the target and goal columns hold different boards", """
                        board,target,goal
                        11/10,11/10,00/00""", "--column target=goal", "line 2: 1"),
            argumentSet(
                    "the expected column is empty, but the answer column is filled",
                    """
                        board,expected,answer
                        11/10,,1""",
                    "--column expected=answer",
                    "line 2: 1"),
            argumentSet("a column with an unknown name holds a board", """
                        board,key
                        11/10,10/00""", "--column target=", "line 2: 1"),
            argumentSet("the target is a move", """
                        {"board": "11/10", "target": "r1c1"}""", "--column target=", "line 1: 1"),
            argumentSet("the type is not a puzzle", """
                        board,type
                        11/10,easy""", "--column puzzle=", "line 2: 1"),
            argumentSet("the answer is not a number", """
                        board,answer
                        11/10,r1c1""", "--column expected=", "line 2: 1"),
            argumentSet("the colours are not a number", """
                        board,colors
                        11/10,red""", "--column colours=", "line 2: 1"));

    @ParameterizedTest
    @FieldSource("UNCLEAR_RECORDS")
    void theRecordIsNotSolvedUntilTheUserSaysWhatIsMeant(String text, String suggestedOption, String expectedResults)
            throws IOException {
        Ran ran = solve(text, "");
        assertThat(ran.out()).doesNotContain(",solved,");
        assertThat(ran.err()).contains(suggestedOption);
        assertThat(results(solve(text, suggestedOption))).isEqualTo(expectedResults);
    }

    static final List<Arguments> HARMLESS_COLUMNS = List.of(
            argumentSet("a second colours column gives the default number", """
                        board,colours,colors
                        11/10,,2"""),
            argumentSet("an answer column is beside a filled expected column", """
                        board,expected,answer
                        11/10,1,7"""),
            argumentSet("the type column names no puzzle", """
                        puzzle,type,board
                        ,easy,11/10"""),
            argumentSet("the goal column repeats the target", """
                        board,target,goal
                        11/10,00/00,00/00"""),
            argumentSet("a nested answer may be a player's guess", """
                        board,model.answer
                        11/10,7"""));

    @ParameterizedTest
    @FieldSource("HARMLESS_COLUMNS")
    void aColumnThatCannotChangeTheResultIsIgnored(String text) throws IOException {
        assertThat(results(solve(text, ""))).isEqualTo("line 2: 1");
    }

    @Test
    void aRowPuzzleIsRejectedIfItStatesTheWrongNumberOfColours() throws IOException {
        assertThat(results(solve("puzzle,start,target,colours\nbulbs,000,010,3\nbulbs,000,010,2\nrgb,RGGB,,3", "")))
                .isEqualTo("line 2: rejected, line 3: 3, line 4: 3");
    }

    @Test
    void theMessageForAnUnusedBoardOffersThreeChoices() throws IOException {
        assertFails(
                solve("board,key\n11/10,10/00", ""),
                "--column target=key",
                "--column attempt=key",
                "neither, --column target=");
    }

    @Test
    void aMistypedTargetGetsNoAdviceToIgnoreTheColumn() throws IOException {
        assertThat(solve("board,target\n111/101,111/1x1", "").err())
                .contains("'x'")
                .doesNotContain("--column");
    }
}
