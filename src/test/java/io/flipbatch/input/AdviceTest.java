package io.flipbatch.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Tests that a message about a misread file names the option that is needed, and that this option gives the right
 * answers.
 */
class AdviceTest extends Solving {
    /**
     * These cases are files that are misread at first. Each case gives the file's name and text, the options of the
     * first run, a part of its message, the options that the second run adds, and the results of the second run.
     */
    private static final List<Arguments> MISREAD_FILES = List.of(
            // Symbols and colours
            argumentSet(
                    "dots and hashes as cells",
                    "a.csv",
                    "board\n.#./###/.#.\n###/###/###",
                    /* options= */ "",
                    /* advice= */ "--symbols '.#'",
                    /* remedy= */ "--symbols .#",
                    "line 2: 1, line 3: 5"),
            argumentSet(
                    "emoji as cells",
                    "a.txt",
                    "⬛🟨/🟨🟨\n⬛⬛/⬛⬛",
                    /* options= */ "",
                    /* advice= */ "--symbols",
                    /* remedy= */ "--symbols ⬛🟨",
                    "line 1: 1, line 2: 0"),
            argumentSet(
                    "underscores as holes",
                    "a.txt",
                    "_1_/111/_1_",
                    /* options= */ "",
                    /* advice= */ "--hole",
                    /* remedy= */ "--hole _",
                    "line 1: 1"),
            argumentSet(
                    "nines as holes",
                    "a.txt",
                    "919/111/919",
                    /* options= */ "",
                    /* advice= */ "--hole",
                    /* remedy= */ "--hole 9",
                    "line 1: 1"),
            argumentSet(
                    "the digits 1 and 2 as cells",
                    "a.txt",
                    "12/22\n11/11",
                    /* options= */ "",
                    /* advice= */ "--symbols",
                    /* remedy= */ "--symbols 12",
                    "line 1: 1, line 2: 0"),
            argumentSet(
                    "a third colour",
                    "a.csv",
                    "board\n020/222/020\n010/111/010",
                    /* options= */ "",
                    /* advice= */ "lights-out+mod3",
                    /* remedy= */ "--puzzle lights-out+mod3",
                    "line 2: 1, line 3: 2"),
            argumentSet(
                    "the number of colours in a column",
                    "a.csv",
                    "board,c\n020/222/020,3\n010/111/010,2",
                    /* options= */ "",
                    /* advice= */ "colours column",
                    /* remedy= */ "--column colours=c",
                    "line 2: 1, line 3: 1"),
            argumentSet(
                    "a third colour and no row separators",
                    "a.csv",
                    "board\n020222020",
                    /* options= */ "",
                    /* advice= */ "size and colours",
                    /* remedy= */ "--puzzle lights-out+mod3 --size 3",
                    "line 2: 1"),
            argumentSet(
                    "three symbols for a puzzle with two colours",
                    "a.csv",
                    "board\n.#./###/.#.",
                    /* options= */ "--symbols .o#",
                    /* advice= */ "lights-out+mod3",
                    /* remedy= */ "--puzzle lights-out+mod3",
                    "line 2: 1"),
            argumentSet(
                    "a drawing with other symbols and spaces as holes",
                    "a.txt",
                    " x\nxxx\n x\n\nx x\nx x",
                    /* options= */ "--format grids",
                    /* advice= */ "which may be ' '",
                    /* remedy= */ "--symbols .x --hole SPACE",
                    "line 1: 1, line 5: 2"),
            argumentSet(
                    "a drawing with spaces as holes",
                    "a.txt",
                    "1 1\n111",
                    /* options= */ "--format grids",
                    /* advice= */ "--hole ' '",
                    /* remedy= */ "--hole SPACE",
                    "line 1: 2"),
            // Numbers and lists
            argumentSet(
                    "bit masks in a table",
                    "a.csv",
                    "board\n259\n1",
                    /* options= */ "",
                    /* advice= */ "--cells mask",
                    /* remedy= */ "--cells mask --size 3",
                    "line 2: 6, line 3: 5"),
            argumentSet(
                    "bit masks in a line file",
                    "a.txt",
                    "259\n17\n1",
                    /* options= */ "",
                    /* advice= */ "--cells mask",
                    /* remedy= */ "--cells mask --size 3",
                    "line 1: 6, line 2: 6, line 3: 5"),
            argumentSet(
                    "bit masks, of which the first looks like a judge's count",
                    "a.txt",
                    "3\n259\n1",
                    /* options= */ "",
                    /* advice= */ "--cells mask",
                    /* remedy= */ "--cells mask --size 3",
                    "line 1: 5, line 2: 6, line 3: 5"),
            argumentSet(
                    "bit masks that look like single cells",
                    "a.jsonl",
                    """
                    {"board": 1}
                    {"board": 0}""",
                    /* options= */ "",
                    /* advice= */ "--cells mask",
                    /* remedy= */ "--cells mask --size 3",
                    "line 1: 5, line 2: 0"),
            argumentSet(
                    "a bit mask in a JSON document",
                    "a.json",
                    """
                    {"board": 259}""",
                    /* options= */ "",
                    /* advice= */ "--cells",
                    /* remedy= */ "--cells mask --size 3",
                    "line 1: 6"),
            argumentSet(
                    "bit masks for a row of bulbs",
                    "a.csv",
                    "start,target\n0,2",
                    /* options= */ "--puzzle bulbs",
                    /* advice= */ "--cells",
                    /* remedy= */ "--cells mask --size 3",
                    "line 2: 3"),
            argumentSet(
                    "a mask for each row, between spaces",
                    "a.txt",
                    "3 0 4\n3 0 4",
                    /* options= */ "--size 3",
                    /* advice= */ "row-masks",
                    /* remedy= */ "--cells row-masks",
                    "line 1: 6, line 2: 6"),
            argumentSet(
                    "a mask for each row, in a list",
                    "a.txt",
                    "[3, 0, 4]\n[1, 0, 0]",
                    /* options= */ "--size 3",
                    /* advice= */ "row-masks",
                    /* remedy= */ "--cells row-masks",
                    "line 1: 6, line 2: 5"),
            argumentSet(
                    "a mask for each row, between slashes",
                    "a.csv",
                    "board\n3/0/4\n3/0/4",
                    /* options= */ "",
                    /* advice= */ "--cells row-masks",
                    /* remedy= */ "--cells row-masks --size 3",
                    "line 2: 6, line 3: 6"),
            argumentSet(
                    "hexadecimal cells",
                    "a.csv",
                    "size,board\n3,c08\n3,800",
                    /* options= */ "",
                    /* advice= */ "hex for",
                    /* remedy= */ "--cells hex",
                    "line 2: 6, line 3: 5"),
            argumentSet(
                    "indexes of lit cells",
                    "a.txt",
                    "[0, 1, 8]\n[0]",
                    /* options= */ "",
                    /* advice= */ "--cells",
                    /* remedy= */ "--cells lit --origin 0 --size 3",
                    "line 1: 6, line 2: 5"),
            argumentSet(
                    "coordinates of lit cells",
                    "a.txt",
                    "[[0,0],[0,1],[2,2]]",
                    /* options= */ "",
                    /* advice= */ "--cells lit",
                    /* remedy= */ "--cells lit --origin 0 --size 3",
                    "line 1: 6"),
            argumentSet(
                    "indexes that may count from 0 or 1",
                    "a.txt",
                    "[0]",
                    /* options= */ "--cells lit --size 3",
                    /* advice= */ "--origin",
                    /* remedy= */ "--origin 0",
                    "line 1: 5"),
            argumentSet(
                    "a bit mask without a size",
                    "a.txt",
                    "259",
                    /* options= */ "--cells mask",
                    /* advice= */ "--value size=",
                    /* remedy= */ "--value size=3x3",
                    "line 1: 6"),
            // Formats
            argumentSet(
                    "drawn grids",
                    "a.txt",
                    """
                    010
                    111
                    010

                    1 1 1
                    1 1 1
                    1 1 1""",
                    /* options= */ "",
                    /* advice= */ "--format grids",
                    /* remedy= */ "--format grids",
                    "line 1: 1, line 5: 5"),
            argumentSet(
                    "grids without row separators",
                    "a.txt",
                    "010111010\n110100000",
                    /* options= */ "",
                    /* advice= */ "--size",
                    /* remedy= */ "--size 3",
                    "line 1: 1, line 2: 1"),
            argumentSet(
                    "one-line boards read as drawn grids",
                    "a.txt",
                    """
                    0111

                    1111

                    0111""",
                    /* options= */ "--format grids",
                    /* advice= */ "--size",
                    /* remedy= */ "--size 2",
                    "line 1: 1, line 3: 4, line 5: 1"),
            argumentSet(
                    "the size in two columns",
                    "a.csv",
                    "board,h,w\n111010,2,3",
                    /* options= */ "",
                    /* advice= */ "--column size=ROWS,COLUMNS",
                    /* remedy= */ "--column size=h,w",
                    "line 2: 1"),
            argumentSet(
                    "a drawn grid in a .in file",
                    "a.in",
                    "010\n111\n010",
                    /* options= */ "",
                    /* advice= */ "--format grids",
                    /* remedy= */ "--format grids",
                    "line 1: 1"),
            argumentSet(
                    "a drawn grid of a variant in a .in file",
                    "a.in",
                    "111\n100\n100",
                    /* options= */ "--puzzle lights-out+wrap",
                    /* advice= */ "--format grids",
                    /* remedy= */ "--format grids",
                    "line 1: 1"),
            argumentSet(
                    "a table of boards without row separators",
                    "a.csv",
                    "board\n0111",
                    /* options= */ "",
                    /* advice= */ "--size",
                    /* remedy= */ "--size 2",
                    "line 2: 1"),
            argumentSet(
                    "an aligned table in a .txt file",
                    "a.txt",
                    "id  board   goal\na   11/11   11/11",
                    /* options= */ "",
                    /* advice= */ "--format aligned",
                    /* remedy= */ "--format aligned",
                    "line 2: 0"),
            argumentSet(
                    "an aligned table in a .csv file",
                    "a.csv",
                    "id  board\na   [[1, 1], [1, 1]]",
                    /* options= */ "",
                    /* advice= */ "--format aligned",
                    /* remedy= */ "--format aligned",
                    "line 2: 4"),
            argumentSet(
                    "a CSV file without a header",
                    "a.csv",
                    "01/11\n11/11",
                    /* options= */ "",
                    /* advice= */ "--format lines",
                    /* remedy= */ "--format lines",
                    "line 1: 1, line 2: 4"),
            argumentSet(
                    "a drawn grid with commas",
                    "a.csv",
                    "0,1,0\n1,1,1\n0,1,0",
                    /* options= */ "",
                    /* advice= */ "--format grids",
                    /* remedy= */ "--format grids",
                    "line 1: 1"),
            argumentSet(
                    "a judge's input in a .txt file",
                    "a.txt",
                    "3\n000\n010",
                    /* options= */ "--puzzle bulbs",
                    /* advice= */ "--format judge",
                    /* remedy= */ "--format judge",
                    "line 1: 3"),
            argumentSet(
                    "a JSON file that is only a board",
                    "a.json",
                    "[[0, 1], [1, 1]]",
                    /* options= */ "",
                    /* advice= */ "--format lines",
                    /* remedy= */ "--format lines",
                    "line 1: 1"),
            argumentSet(
                    "a JSON list of boards",
                    "a.json",
                    """
                    ["01/11", "11/11"]""",
                    /* options= */ "",
                    /* advice= */ "--records .",
                    /* remedy= */ "--records .",
                    "line 1: 1, line 1: 4"),
            argumentSet(
                    "a JSON object of named boards",
                    "a.json",
                    """
                    {"a": "01/11"}""",
                    /* options= */ "",
                    /* advice= */ "--records",
                    /* remedy= */ "--records .",
                    "line 1: 1"),
            argumentSet(
                    "a JSON board under an unusual name",
                    "a.json",
                    """
                    {"rows": ["01", "11"]}""",
                    /* options= */ "",
                    /* advice= */ "--column start=",
                    /* remedy= */ "--column start=rows",
                    "line 1: 1"),
            argumentSet(
                    "two JSON lists of records",
                    "a.json",
                    """
                    {"a": [{"board": "1/1"}], "b": [{"board": "0/0"}]}""",
                    /* options= */ "",
                    /* advice= */ "'b'",
                    /* remedy= */ "--records b",
                    "line 1: 0"),
            argumentSet(
                    "a JSON goal that is not a board",
                    "a.json",
                    """
                    {"goal": "win", "a": [{"board": "1/1"}]}""",
                    /* options= */ "",
                    /* advice= */ "--column target=",
                    /* remedy= */ "--column target=",
                    "line 1: 1"),
            argumentSet(
                    "colours outside the JSON records",
                    "a.json",
                    """
                    {"colors": 3, "a": [{"board": "1/1"}]}""",
                    /* options= */ "",
                    /* advice= */ "--puzzle",
                    /* remedy= */ "--puzzle lights-out+mod3",
                    "line 1: 2"),
            // Columns
            argumentSet(
                    "a start column with an unusual name",
                    "a.csv",
                    "cells\n01/11",
                    /* options= */ "",
                    /* advice= */ "--column start=",
                    /* remedy= */ "--column start=cells",
                    "line 2: 1"),
            argumentSet(
                    "a table without a puzzle",
                    "a.csv",
                    "board\n01/11",
                    /* options= */ "NO_PUZZLE",
                    /* advice= */ "--puzzle",
                    /* remedy= */ "--puzzle lights-out",
                    "line 2: 1"),
            argumentSet(
                    "a line file without a puzzle",
                    "a.txt",
                    "01/11",
                    /* options= */ "NO_PUZZLE",
                    /* advice= */ "--puzzle",
                    /* remedy= */ "--puzzle lights-out",
                    "line 1: 1"),
            argumentSet(
                    "a drawn grid without a puzzle",
                    "a.txt",
                    "01\n11",
                    /* options= */ "NO_PUZZLE --format grids",
                    /* advice= */ "--puzzle",
                    /* remedy= */ "--puzzle lights-out",
                    "line 1: 1"),
            argumentSet(
                    "a puzzle column with an unusual name",
                    "a.csv",
                    "board,kind\nRGB,rgb",
                    /* options= */ "NO_PUZZLE",
                    /* advice= */ "--column puzzle=",
                    /* remedy= */ "--column puzzle=kind",
                    "line 2: -1"),
            argumentSet(
                    "a type column that is not the puzzle",
                    "a.csv",
                    "board,type\n01/11,easy",
                    /* options= */ "",
                    /* advice= */ "--column puzzle=",
                    /* remedy= */ "--column puzzle=",
                    "line 2: 1"),
            argumentSet(
                    "a size column that is not the size",
                    "a.csv",
                    "board,size\n01/11,big",
                    /* options= */ "",
                    /* advice= */ "--column size=",
                    /* remedy= */ "--column size=",
                    "line 2: 1"),
            argumentSet(
                    "a target column with an unusual name",
                    "a.csv",
                    "start,to\n000,010",
                    /* options= */ "--puzzle bulbs",
                    /* advice= */ "'to'",
                    /* remedy= */ "--column target=to",
                    "line 2: 3"),
            argumentSet(
                    "a second board that is the target",
                    "a.csv",
                    "board,key\n01/11,01/11",
                    /* options= */ "",
                    /* advice= */ "--column target=key",
                    /* remedy= */ "--column target=key",
                    "line 2: 0"),
            argumentSet(
                    "a second board that is an attempt",
                    "a.csv",
                    "board,key\n01/11,00/01",
                    /* options= */ "",
                    /* advice= */ "--column attempt=key",
                    /* remedy= */ "--column attempt=key --notation grid",
                    "line 2: 1"),
            argumentSet(
                    "a second board that is neither target nor attempt",
                    "a.csv",
                    "board,key\n01/11,00/01",
                    /* options= */ "",
                    /* advice= */ "neither, --column target=",
                    /* remedy= */ "--column target=",
                    "line 2: 1"),
            argumentSet(
                    "two columns for the colours",
                    "a.csv",
                    "board,colours,colors\n1/1,2,3",
                    /* options= */ "",
                    /* advice= */ "--column colours=colors",
                    /* remedy= */ "--column colours=colors",
                    "line 2: 2"),
            argumentSet(
                    "an attempt in an unknown notation",
                    "a.csv",
                    "board,try\n11/10,0",
                    /* options= */ "--column attempt=try",
                    /* advice= */ "--notation",
                    /* remedy= */ "--notation indexes --origin 0",
                    "line 2: 1"),
            argumentSet(
                    "edges for a puzzle that has none",
                    "a.csv",
                    "board,edges\n11,(0 1)",
                    /* options= */ "",
                    /* advice= */ "--puzzle switches",
                    /* remedy= */ "--puzzle switches --origin 0",
                    "line 2: 1"),
            argumentSet(
                    "edges that may count from 0 or 1",
                    "a.csv",
                    "board,edges\n11,(1 2)",
                    /* options= */ "--puzzle switches",
                    /* advice= */ "--origin",
                    /* remedy= */ "--origin 1",
                    "line 2: 1"),
            argumentSet(
                    "a window puzzle without a window length",
                    "a.csv",
                    "board\n111",
                    /* options= */ "--puzzle window",
                    /* advice= */ "--value window=",
                    /* remedy= */ "--value window=3",
                    "line 2: 1"));

    @ParameterizedTest
    @FieldSource("MISREAD_FILES")
    void followingTheAdviceGivesTheRightAnswers(
            String name, String text, String options, String advice, String remedy, String expected)
            throws IOException {
        Path file = write(name, text);

        assertThat(run(file, options).err()).contains(advice);
        assertThat(results(run(file, options + " " + remedy))).isEqualTo(expected);
    }

    @Test
    void theSuggestedEncodingGivesTheRightAnswers() throws IOException {
        Path file = write("a.csv", "");
        Files.writeString(file, "id,board\né,01/11\n", StandardCharsets.ISO_8859_1);
        assertThat(run(file, "").err()).contains("--encoding");
        assertThat(results(run(file, "--encoding windows-1252"))).isEqualTo("line 2: 1");

        Files.writeString(file, "board\n01/11\n", StandardCharsets.UTF_16LE);
        assertFails(run(file, ""), "--encoding UTF-16LE");
        assertThat(results(run(file, "--encoding UTF-16LE"))).isEqualTo("line 2: 1");
    }

    /** These cases are boards that no option can read, one on each line, with the advice for rewriting them. */
    private static final List<Arguments> BOARDS_THAT_NO_OPTION_READS = List.of(
            argumentSet("semicolons between rows", "010;111\n110;100", "/ between the rows"),
            argumentSet("hyphens between rows", "010-111\n110-100", "/ between the rows"),
            argumentSet("nested lists with semicolons", "[[0 1];[1 1]]\n[[0 1];[1 0]]", "/ between the rows"),
            argumentSet("a flat list with semicolons", "[0;1;1;1]", "/ between the rows"),
            argumentSet("negative numbers as cells", "[[-1,1],[1,-1]]\n[[1,1],[1,1]]", "one character for each cell"));

    @ParameterizedTest
    @FieldSource("BOARDS_THAT_NO_OPTION_READS")
    void noOptionIsSuggestedForBoardsThatMustBeRewritten(String boards, String advice) throws IOException {
        Ran ran = run(write("a.tsv", "id\tboard\n" + ("\t" + boards).replace("\n", "\n\t")), "");

        assertFails(ran, advice);
        assertThat(ran.err()).doesNotContain("--");
    }

    @Test
    void optionsThatCannotHelpAreNotSuggested() throws IOException {
        assertThat(run(write("a.txt", "919/111/919"), "").err()).doesNotContain("+mod");
        assertThat(run(write("a.txt", "010 111\n110 100"), "").err())
                .contains("put /")
                .doesNotContain("--size", "--cells");
    }

    @Test
    void aMatlabListNeedsNoAdvice() throws IOException {
        assertThat(results(run(write("a.txt", "[0 1 0;1 1 1]\n[1, 1; 1, 1;]"), "")))
                .isEqualTo("line 1: 1, line 2: 4");
    }

    /**
     * Solves a file as Lights Out, unless the options name another puzzle or contain the word NO_PUZZLE. Options are
     * split at spaces, so the word SPACE stands for an argument that is a single space.
     */
    private static Ran run(Path file, String options) {
        boolean decidesPuzzle = options.contains("--puzzle") || options.contains("NO_PUZZLE");
        Stream<String> words = Stream.of(((decidesPuzzle ? "" : "--puzzle lights-out ") + options).split(" "))
                .filter(word -> !word.isEmpty() && !word.equals("NO_PUZZLE"))
                .map(word -> word.replace("SPACE", " "));
        return Ran.command(
                Stream.concat(Stream.of("solve", file, "-o", "-"), words).toArray());
    }
}
