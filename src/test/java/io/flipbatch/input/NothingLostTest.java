package io.flipbatch.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that could be misread in silence. In each text, a tilde stands for a line end. */
class NothingLostTest extends Solving {
    private static final String PLUS = "#O#/OOO/#O#";

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        a.csv @ id,start,wanted~a,###/###/###,OOO/OOO/OOO~b,P,off~c,P,off          @ 2:x 3:1 4:1     @ target=wanted
        a.csv @ id,start,target,goal~a,###/###/###,,OOO/OOO/OOO~b,P,,~c,P,P,x      @ 2:x 3:1 4:0     @ target=goal
        a.csv @ start,target,goal~P,,all lit~P,,~P,,                               @ 2:x 3:1 4:1     @ target=goal
        a.csv @ start,end~P,OOO/OxO/OOO~P,111111111~P,~P,~P,                       @ 2:x 3:x 4:1 5:1 6:1 @ target=end
        a.csv @ start,level,day~11/11,1000,2024/01/01~11/11,1001,10/10/2010        @ 2:4 3:4         @ Nothing needs
        a.csv @ puzzle,start,note~rgb,RRR,"~rgb,BRR,x~rgb,RGGB,"~rgb,RGGB,         @ 2:x 5:3         @ lines 2 to 4
        a.csv @ id,start~"a,P~b,P~c",P                                             @ 2:x             @ stray
        a.csv @ id,start,note~a,P,"Look.~First, P~Then, P~(0,0) (1,2)"~b,P,        @ 2:1 6:1         @ Nothing needs
        a.csv @ id,start,note~a,P,"First~then, P~last, P"~b,P,                     @ 2:1 5:1         @ Nothing needs
        a.csv @ id,start,note~a,P,"~b,P~c,P~d,P,"~e,P                              @ 2:x 6:1         @ stray
        a.csv @ id,start,note~a,P,"one, two~three, four"~b,P,                      @ 2:1 4:1         @ Nothing needs
        a.csv @ Lights Out, 3 levels~a,#O#/OOx/#O#~id,start~b,P                    @ 2:x 4:1         @ above the header
        a.csv @ bulbs 0000 01x0~id,start~b,P                                       @ 1:x 3:1         @ above the header
        a.txt @ # level 1~# O #/O O O/# 0 x~# 25~P                                 @ 2:x 4:1         @ follows
        a.txt @ One board on each line~lights-out P                               @ 1:x 2:1         @ follows
        a.txt @ # O/O O  note~01/ 11~11/10/ 11/10/                                 @ 1:x 2:x 3:0     @ a space follows
        a.csv @ board~01/11/2025~P                                                 @ 2:x 3:1         @ has '2'
        a.csv @ # expected,start~9,P                                               @ 2:1             @ expected 9
        a.csv @ # columns: id,start~id,start~a,P                                   @ 3:1             @ Nothing needs
        a.csv @ \uFEFFid,start~a,P~\uFEFF"ID",start~b,P                            @ 2:1 4:1         @ Nothing needs
        a.txt @ \uFEFFP~\uFEFF# a note~\uFEFFP                                     @ 1:1 3:1         @ Nothing needs
        a.csv @ _id,id,Initial-State,grid_size~x,a,010111010,3                     @ 2:1             @ ignored '_id'
        a.txt @ | id | board |~|---|---|~| a | P |                                 @ 3:1             @ Nothing needs
        """)
    void everyRecordGetsItsOwnAnswerOrARejection(String name, String text, String answers, String said)
            throws IOException {
        Ran ran = solve(name, text.replace("~", "\n").replace("P", PLUS), "--puzzle lights-out");

        assertThat(answers(ran)).isEqualTo(answers);
        assertThat(ran.err()).contains(said);
    }

    @Test
    void aTargetThatFirstAppearsLateIsNotIgnored() throws IOException {
        String table = "start,wanted\n" + (PLUS + ",\n").repeat(1500) + PLUS + "," + PLUS + "\n";

        assertThat(answers(solve("a.csv", table, "--puzzle lights-out"))).endsWith(" 1501:1 1502:x");
        assertThat(answers(solve("a.csv", table, "--puzzle lights-out --column target=wanted")))
                .endsWith(" 1502:0");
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
    void rowsThatKeptTheirZerosDoNotVouchForAHundredThatLostThem(int sound) throws IOException {
        String table = "start,target\n0110,1001\n" + randomRows(sound, true) + randomRows(100, false);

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
