package io.flipbatch.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whoever follows a reader's advice gets the right answers. A tilde stands for a line end. */
class AdviceTest extends Solving {
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        # Symbols and colours
        a.csv @ board~.#./###/.#.~###/###/### @ `` @ --symbols '.#' @ --symbols .# @ 2:1 3:5
        a.txt @ ⬛🟨/🟨🟨~⬛⬛/⬛⬛ @ `` @ --symbols @ --symbols ⬛🟨 @ 1:1 2:0
        a.txt @ _1_/111/_1_ @ `` @ --hole @ --hole _ @ 1:1
        a.txt @ 919/111/919 @ `` @ --hole @ --hole 9 @ 1:1
        a.txt @ 12/22~11/11 @ `` @ --symbols @ --symbols 12 @ 1:1 2:0
        a.csv @ board~020/222/020~010/111/010 @ `` @ lights-out+mod3 @ --puzzle lights-out+mod3 @ 2:1 3:2
        a.csv @ board,c~020/222/020,3~010/111/010,2 @ `` @ colours column @ --column colours=c @ 2:1 3:1
        a.csv @ board~020222020 @ `` @ size and colours @ --puzzle lights-out+mod3 --size 3 @ 2:1
        a.csv @ board~.#./###/.#. @ --symbols .o# @ lights-out+mod3 @ --puzzle lights-out+mod3 @ 2:1
        a.txt @ ` x~xxx~ x~~x x~x x` @ --format grids @ which may be ' ' @ --symbols .x --hole SPACE @ 1:1 5:2
        a.txt @ 1 1~111 @ --format grids @ --hole ' ' @ --hole SPACE @ 1:2
        # Numbers and lists
        a.csv @ board~259~1 @ `` @ --cells mask @ --cells mask --size 3 @ 2:6 3:5
        a.txt @ 259~17~1 @ `` @ --cells mask @ --cells mask --size 3 @ 1:6 2:6 3:5
        a.txt @ 3~259~1 @ `` @ --cells mask @ --cells mask --size 3 @ 1:5 2:6 3:5
        a.jsonl @ {"board": 1}~{"board": 0} @ `` @ --cells mask @ --cells mask --size 3 @ 1:5 2:0
        a.json @ {"board": 259} @ `` @ --cells @ --cells mask --size 3 @ 1:6
        a.csv @ start,target~0,2 @ --puzzle bulbs @ --cells @ --cells mask --size 3 @ 2:3
        a.txt @ 3 0 4~3 0 4 @ --size 3 @ row-masks @ --cells row-masks @ 1:6 2:6
        a.txt @ [3, 0, 4]~[1, 0, 0] @ --size 3 @ row-masks @ --cells row-masks @ 1:6 2:5
        a.csv @ board~3/0/4~3/0/4 @ `` @ --cells row-masks @ --cells row-masks --size 3 @ 2:6 3:6
        a.csv @ size,board~3,c08~3,800 @ `` @ hex for @ --cells hex @ 2:6 3:5
        a.txt @ [0, 1, 8]~[0] @ `` @ --cells @ --cells lit --origin 0 --size 3 @ 1:6 2:5
        a.txt @ [[0,0],[0,1],[2,2]] @ `` @ --cells lit @ --cells lit --origin 0 --size 3 @ 1:6
        a.txt @ [0] @ --cells lit --size 3 @ --origin @ --origin 0 @ 1:5
        a.txt @ 259 @ --cells mask @ --value size= @ --value size=3x3 @ 1:6
        # Formats
        a.txt @ 010~111~010~~1 1 1~1 1 1~1 1 1 @ `` @ --format grids @ --format grids @ 1:1 5:5
        a.txt @ 010111010~110100000 @ `` @ --size @ --size 3 @ 1:1 2:1
        a.txt @ 0111~~1111~~0111 @ --format grids @ --size @ --size 2 @ 1:1 3:4 5:1
        a.csv @ board,h,w~111010,2,3 @ `` @ --column size=ROWS,COLUMNS @ --column size=h,w @ 2:1
        a.in @ 010~111~010 @ `` @ --format grids @ --format grids @ 1:1
        a.in @ 111~100~100 @ --puzzle lights-out+wrap @ --format grids @ --format grids @ 1:1
        a.csv @ board~0111 @ `` @ --size @ --size 2 @ 2:1
        a.txt @ id  board   goal~a   11/11   11/11 @ `` @ --format aligned @ --format aligned @ 2:0
        a.csv @ id  board~a   [[1, 1], [1, 1]] @ `` @ --format aligned @ --format aligned @ 2:4
        a.csv @ 01/11~11/11 @ `` @ --format lines @ --format lines @ 1:1 2:4
        a.csv @ 0,1,0~1,1,1~0,1,0 @ `` @ --format grids @ --format grids @ 1:1
        a.txt @ 3~000~010 @ --puzzle bulbs @ --format judge @ --format judge @ 1:3
        a.json @ [[0, 1], [1, 1]] @ `` @ --format lines @ --format lines @ 1:1
        a.json @ ["01/11", "11/11"] @ `` @ --records . @ --records . @ 1:1 1:4
        a.json @ {"a": "01/11"} @ `` @ --records @ --records . @ 1:1
        a.json @ {"rows": ["01", "11"]} @ `` @ --column start= @ --column start=rows @ 1:1
        a.json @ {"a": [{"board": "1/1"}], "b": [{"board": "0/0"}]} @ `` @ 'b' @ --records b @ 1:0
        a.json @ {"goal": "win", "a": [{"board": "1/1"}]} @ `` @ --column target= @ --column target= @ 1:1
        a.json @ {"colors": 3, "a": [{"board": "1/1"}]} @ `` @ --puzzle @ --puzzle lights-out+mod3 @ 1:2
        # Columns
        a.csv @ cells~01/11 @ `` @ --column start= @ --column start=cells @ 2:1
        a.csv @ board~01/11 @ NO_PUZZLE @ --puzzle @ --puzzle lights-out @ 2:1
        a.txt @ 01/11 @ NO_PUZZLE @ --puzzle @ --puzzle lights-out @ 1:1
        a.txt @ 01~11 @ NO_PUZZLE --format grids @ --puzzle @ --puzzle lights-out @ 1:1
        a.csv @ board,kind~RGB,rgb @ NO_PUZZLE @ --column puzzle= @ --column puzzle=kind @ 2:-1
        a.csv @ board,type~01/11,easy @ `` @ --column puzzle= @ --column puzzle= @ 2:1
        a.csv @ board,size~01/11,big @ `` @ --column size= @ --column size= @ 2:1
        a.csv @ start,to~000,010 @ --puzzle bulbs @ 'to' @ --column target=to @ 2:3
        a.csv @ board,key~01/11,01/11 @ `` @ --column target=key @ --column target=key @ 2:0
        a.csv @ board,key~01/11,00/01 @ `` @ --column attempt=key @ --column attempt=key --notation grid @ 2:1
        a.csv @ board,key~01/11,00/01 @ `` @ neither, --column target= @ --column target= @ 2:1
        a.csv @ board,colours,colors~1/1,2,3 @ `` @ --column colours=colors @ --column colours=colors @ 2:2
        a.csv @ board,try~11/10,0 @ --column attempt=try @ --notation @ --notation indexes --origin 0 @ 2:1
        a.csv @ board,edges~11,(0 1) @ `` @ --puzzle switches @ --puzzle switches --origin 0 @ 2:1
        a.csv @ board,edges~11,(1 2) @ --puzzle switches @ --origin @ --origin 1 @ 2:1
        a.csv @ board~111 @ --puzzle window @ --value window= @ --value window=3 @ 2:1
        """)
    void theOptionThatIsNamedSettlesIt(
            String name, String text, String given, String advice, String remedy, String answers) throws IOException {
        Path file = write(name, text.replace("~", "\n"));

        assertThat(run(file, given).err()).contains(advice);
        assertThat(answers(run(file, given + " " + remedy))).isEqualTo(answers);
    }

    @Test
    void theEncodingThatIsNamedSettlesIt() throws IOException {
        Path file = write("a.csv", "");
        Files.writeString(file, "id,board\né,01/11\n", StandardCharsets.ISO_8859_1);
        assertThat(run(file, "").err()).contains("--encoding");
        assertThat(answers(run(file, "--encoding windows-1252"))).isEqualTo("2:1");

        Files.writeString(file, "board\n01/11\n", StandardCharsets.UTF_16LE);
        assertFails(run(file, ""), "--encoding UTF-16LE");
        assertThat(answers(run(file, "--encoding UTF-16LE"))).isEqualTo("2:1");
    }

    /** No option reads these, so none may be offered. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        010;111~110;100            @ / between the rows
        010-111~110-100            @ / between the rows
        [[0 1];[1 1]]~[[0 1];[1 0]] @ / between the rows
        [0;1;1;1]                  @ / between the rows
        [[-1,1],[1,-1]]~[[1,1],[1,1]] @ one character for each cell
        """)
    void boardsThatNeedRewritingAreToldSo(String boards, String advice) throws IOException {
        Ran ran = run(write("a.tsv", "id\tboard\n" + ("\t" + boards).replace("~", "\n\t")), "");

        assertFails(ran, advice);
        assertThat(ran.err()).doesNotContain("--");
    }

    @Test
    void whatCannotFitIsNotOffered() throws IOException {
        assertThat(run(write("a.txt", "919/111/919"), "").err()).doesNotContain("+mod");
        assertThat(run(write("a.txt", "010 111\n110 100"), "").err())
                .contains("put /")
                .doesNotContain("--size", "--cells");
    }

    @Test
    void aMatlabListNeedsNoAdvice() throws IOException {
        assertThat(answers(run(write("a.txt", "[0 1 0;1 1 1]\n[1, 1; 1, 1;]"), "")))
                .isEqualTo("1:1 2:4");
    }

    /** The puzzle is Lights Out, unless the options name one or say NO_PUZZLE. SPACE is an argument of one space. */
    private static Ran run(Path file, String options) {
        boolean settlesPuzzle = options.contains("--puzzle") || options.contains("NO_PUZZLE");
        Stream<String> words = Stream.of(((settlesPuzzle ? "" : "--puzzle lights-out ") + options).split(" "))
                .filter(word -> !word.isEmpty() && !word.equals("NO_PUZZLE"))
                .map(word -> word.replace("SPACE", " "));
        return Ran.command(
                Stream.concat(Stream.of("solve", file, "-o", "-"), words).toArray());
    }
}
