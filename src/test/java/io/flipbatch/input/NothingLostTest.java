package io.flipbatch.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests files that could be misread without any error. Every record must get its own answer or a rejection. */
class NothingLostTest extends Solving {
    /** One press in the centre solves this board. */
    private static final String PLUS = "#O#/OOO/#O#";

    /** Each case gives a file name, the content, the expected results, and a part of the expected log. */
    static final List<Arguments> EASILY_MISREAD_FILES = List.of(
            argumentSet(
                    "an unused column holds a board in only one record",
                    "a.csv",
                    """
                        id,start,wanted
                        a,###/###/###,OOO/OOO/OOO
                        b,#O#/OOO/#O#,off
                        c,#O#/OOO/#O#,off""",
                    "line 2: rejected, line 3: 1, line 4: 1",
                    "target=wanted"),
            argumentSet(
                    "the goal column is filled where the target column is empty",
                    "a.csv",
                    """
                        id,start,target,goal
                        a,###/###/###,,OOO/OOO/OOO
                        b,#O#/OOO/#O#,,
                        c,#O#/OOO/#O#,#O#/OOO/#O#,x""",
                    "line 2: rejected, line 3: 1, line 4: 0",
                    "target=goal"),
            argumentSet(
                    "the goal column holds words and there is no target",
                    "a.csv",
                    """
                        start,target,goal
                        #O#/OOO/#O#,,all lit
                        #O#/OOO/#O#,,
                        #O#/OOO/#O#,,""",
                    "line 2: rejected, line 3: 1, line 4: 1",
                    "target=goal"),
            argumentSet(
                    "an unused column holds a board with a typo, and a board without separators",
                    "a.csv",
                    """
                        start,end
                        #O#/OOO/#O#,OOO/OxO/OOO
                        #O#/OOO/#O#,111111111
                        #O#/OOO/#O#,
                        #O#/OOO/#O#,
                        #O#/OOO/#O#,""",
                    "line 2: rejected, line 3: rejected, line 4: 1, line 5: 1, line 6: 1",
                    "target=end"),
            argumentSet(
                    "numbers and dates in unused columns are not targets",
                    "a.csv",
                    """
                        start,level,day
                        11/11,1000,2024/01/01
                        11/11,1001,10/10/2010""",
                    "line 2: 4, line 3: 4",
                    "Nothing needs"),
            argumentSet(
                    "two stray quotes enclose a record", "a.csv", """
                        puzzle,start,note
                        rgb,RRR,"
                        rgb,BRR,x
                        rgb,RGGB,"
                        rgb,RGGB,""", "line 2: rejected, line 5: 3", "lines 2 to 4"),
            argumentSet("stray quotes in the id column enclose a record", "a.csv", """
                        id,start
                        "a,#O#/OOO/#O#
                        b,#O#/OOO/#O#
                        c",#O#/OOO/#O#""", "line 2: rejected", "stray"),
            argumentSet(
                    "a quoted note over four lines mentions boards",
                    "a.csv",
                    """
                        id,start,note
                        a,#O#/OOO/#O#,"Look.
                        First, #O#/OOO/#O#
                        Then, #O#/OOO/#O#
                        (0,0) (1,2)"
                        b,#O#/OOO/#O#,""",
                    "line 2: 1, line 6: 1",
                    "Nothing needs"),
            argumentSet(
                    "a quoted note has lines that look like records",
                    "a.csv",
                    """
                        id,start,note
                        a,#O#/OOO/#O#,"First
                        then, #O#/OOO/#O#
                        last, #O#/OOO/#O#"
                        b,#O#/OOO/#O#,""",
                    "line 2: 1, line 5: 1",
                    "Nothing needs"),
            argumentSet(
                    "stray quotes in a note enclose records without notes",
                    "a.csv",
                    """
                        id,start,note
                        a,#O#/OOO/#O#,"
                        b,#O#/OOO/#O#
                        c,#O#/OOO/#O#
                        d,#O#/OOO/#O#,"
                        e,#O#/OOO/#O#""",
                    "line 2: rejected, line 6: 1",
                    "stray"),
            argumentSet(
                    "a quoted note over two lines contains commas",
                    "a.csv",
                    """
                        id,start,note
                        a,#O#/OOO/#O#,"one, two
                        three, four"
                        b,#O#/OOO/#O#,""",
                    "line 2: 1, line 4: 1",
                    "Nothing needs"),
            argumentSet(
                    "a record with a typo is above the header",
                    "a.csv",
                    """
                        Lights Out, 3 levels
                        a,#O#/OOx/#O#
                        id,start
                        b,#O#/OOO/#O#""",
                    "line 2: rejected, line 4: 1",
                    "above the header"),
            argumentSet(
                    "a record without commas is above the header",
                    "a.csv",
                    """
                        bulbs 0000 01x0
                        id,start
                        b,#O#/OOO/#O#""",
                    "line 1: rejected, line 3: 1",
                    "above the header"),
            argumentSet(
                    "a board with a typo starts like a comment",
                    "a.txt",
                    """
                        # level 1
                        # O #/O O O/# 0 x
                        # 25
                        #O#/OOO/#O#""",
                    "line 2: rejected, line 4: 1",
                    "follows"),
            argumentSet(
                    "a title line is rejected, and the next record is solved",
                    "a.txt",
                    """
                        One board on each line
                        lights-out #O#/OOO/#O#""",
                    "line 1: rejected, line 2: 1",
                    "follows"),
            argumentSet(
                    "spaces inside a board make its end unclear",
                    "a.txt",
                    """
                        # O/O O  note
                        01/ 11
                        11/10/ 11/10/""",
                    "line 1: rejected, line 2: rejected, line 3: 0",
                    "a space follows"),
            argumentSet("a date is not a board", "a.csv", """
                        board
                        01/11/2025
                        #O#/OOO/#O#""", "line 2: rejected, line 3: 1", "has '2'"),
            argumentSet("the header starts with a comment sign", "a.csv", """
                        # expected,start
                        9,#O#/OOO/#O#""", "line 2: 1", "expected 9"),
            argumentSet("a comment repeats the header", "a.csv", """
                        # columns: id,start
                        id,start
                        a,#O#/OOO/#O#""", "line 3: 1", "Nothing needs"),
            argumentSet(
                    "a joined file repeats the header after a byte order mark",
                    "a.csv",
                    """
                        \uFEFFid,start
                        a,#O#/OOO/#O#
                        \uFEFF"ID",start
                        b,#O#/OOO/#O#""",
                    "line 2: 1, line 4: 1",
                    "Nothing needs"),
            argumentSet("byte order marks start several lines", "a.txt", """
                        \uFEFF#O#/OOO/#O#
                        \uFEFF# a note
                        \uFEFF#O#/OOO/#O#""", "line 1: 1, line 3: 1", "Nothing needs"),
            argumentSet(
                    "headers differ in case and punctuation, and id wins over _id",
                    "a.csv",
                    """
                        _id,id,Initial-State,grid_size
                        x,a,010111010,3""",
                    "line 2: 1",
                    "ignored '_id'"),
            argumentSet("the table is written in Markdown", "a.txt", """
                        | id | board |
                        |---|---|
                        | a | #O#/OOO/#O# |""", "line 3: 1", "Nothing needs"));

    @ParameterizedTest
    @FieldSource("EASILY_MISREAD_FILES")
    void everyRecordGetsItsOwnAnswerOrARejection(String name, String text, String expectedResults, String logMessage)
            throws IOException {
        Ran ran = solve(name, text, "--puzzle lights-out");

        assertThat(results(ran)).isEqualTo(expectedResults);
        assertThat(ran.err()).contains(logMessage);
    }

    @Test
    void aTargetThatFirstAppearsLateIsNotIgnored() throws IOException {
        String table = "start,wanted\n" + (PLUS + ",\n").repeat(1500) + PLUS + "," + PLUS + "\n";

        assertThat(results(solve("a.csv", table, "--puzzle lights-out")))
                .endsWith(", line 1501: 1, line 1502: rejected");
        assertThat(results(solve("a.csv", table, "--puzzle lights-out --column target=wanted")))
                .endsWith(", line 1502: 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"target,start", "start;target", "start,target,expected", "board,goal", "start,to"})
    void aHeaderThatChangesFailsTheFile(String header) throws IOException {
        String table = "start,target\n" + "011,010\n".repeat(1500) + header + "\n000,010\n";

        assertFails(solve("a.csv", table, "--puzzle bulbs"), "the header changes on line 1,502");
    }

    private static String randomRows(int count, boolean keepZeros) {
        Random random = new Random(count);
        Supplier<String> row =
                () -> Integer.toBinaryString(256 + random.nextInt(256)).substring(keepZeros ? 1 : 0);
        return Stream.generate(() -> row.get() + "," + row.get() + "\n")
                .limit(count)
                .collect(joining());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5000})
    void aHundredRowsThatLostTheirZerosAreFoundAfterIntactRows(int intactRows) throws IOException {
        String table = "start,target\n0110,1001\n" + randomRows(intactRows, true) + randomRows(100, false);

        assertFails(solve("a.csv", table, "--puzzle bulbs"), "leading zero", "original data");
    }

    @Test
    void aSortedListOfAllRowsHasNotLostItsZeros() throws IOException {
        String table = IntStream.range(512, 1024)
                .mapToObj(row -> Integer.toBinaryString(row).substring(1) + ",111111111\n")
                .collect(joining("", "start,target\n", randomRows(20_000, true)));

        assertThat(solve("a.csv", table, "--puzzle bulbs").exit()).isZero();
    }
}
