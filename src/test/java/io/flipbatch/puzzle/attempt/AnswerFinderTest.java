package io.flipbatch.puzzle.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.reply.Extractors;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.Packing;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these replies, RIGHT stands for the board's solution, and a pilcrow for a line break. */
class AnswerFinderTest {
    private static final Instance BOARD = Flipbatch.read("lights-out", "111/111/001", "");

    /** Returns the verdict, or the code of the reason if the reply is unreadable. */
    private static String grade(String extractorNames, String reply) throws Refusal {
        List<Extractor> extractors = new ArrayList<>();
        for (String name : extractorNames.split(" ")) {
            extractors.add(Extractors.named(name));
        }
        Span text = Span.of(reply.replace('¶', '\n').replace("RIGHT", "(0,0), (1,2)"));
        ExplainedGrade review = new Grader(new MoveStyle(null, 0, extractors, Packing.NONE), BoardEncoding.USUAL, 1000)
                .review(BOARD, BOARD.solve(1000), text);
        return review.unreadableReason() == null
                ? review.grade().verdict().toString()
                : review.unreadableReason().code();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        <think>\\boxed{(1,1)}</think><a>RIGHT</a>                @ ok
        \\boxed{(1,1)}</think><a>RIGHT</a>                       @ ok
        <think>\\boxed{RIGHT}</think>I give up.                  @ no-match
        <think>a</think>\\boxed{RIGHT}<think>b</think>           @ no-match
        <think>\\boxed{RIGHT}                                    @ no-match
        \\boxed{RIGHT}<think>\\boxed{(1,1)}                      @ ok
        \\boxed{(1,1)} was a mistake. \\boxed{RIGHT}             @ ok
        \\boxed{(0,0),(1,2)}¶¶\\boxed{RIGHT}                     @ ok
        $\\boxed{(0,0)}$, and then $\\boxed{(1,2)}$              @ several-answers
        \\boxed{(1,1)} \\quad \\text{or} \\quad \\boxed{RIGHT}   @ several-answers
        1. Press \\boxed{(0,0)}¶2. Press \\boxed{(1,2)}          @ several-answers
        <a>(1,1)</a> or \\boxed{RIGHT}                           @ several-answers
        \\boxed{RIGHT} <a>Actually (1,1)</a>                     @ several-answers
        \\boxed{\\text{not } \\boxed{RIGHT}}                     @ unknown-word
        ~~\\boxed{RIGHT}~~ is wrong                              @ unknown-word
        $\\cancel{\\boxed{RIGHT}}$                               @ unknown-word
        ~~Nothing~~ $\\mathbf{\\boxed{RIGHT}}$                   @ ok
        \\boxed{(1, no. \\boxed{RIGHT}                           @ ok
        <a>-1</a><a>RIGHT</a>                                    @ several-answers
        \\boxed{RIGHT} No, \\boxed{(0,                           @ unfinished
        \\boxed{RIGHT} No, <a>(0,                                @ unfinished
        \\boxed{RIGHT} No, ```¶(0,                               @ unfinished
        <a>RIGHT                                                 @ unfinished
        I must use <a> or a box. \\boxed{RIGHT}.                 @ ok
        \\boxed{RIGHT} No, <a>(1,1)</a>                          @ several-answers
        \\boxed{RIGHT} No, <a>impossible</a>                     @ several-answers
        \\boxed{RIGHT} No, <a>(1,1) twice</a>                    @ several-answers
        <a>\\boxed{RIGHT}, (1,1)</a>                             @ several-answers
        <a>\\boxed{RIGHT}</a>                                    @ ok
        ```latex¶\\boxed{RIGHT}¶```                              @ ok
        \\boxed{RIGHT} In JSON: ```json¶[[0,0],[1,2]]¶```        @ ok
        \\boxed{RIGHT} That leaves ```¶0 0 0¶0 0 0¶0 0 0¶```     @ ok
        \\boxed{RIGHT} Check: ```python3¶play([(0, 0)])¶```      @ ok
        """)
    void onlyAWholeFinalAnswerIsGraded(String reply, String result) throws Refusal {
        assertThat(grade("boxed tag:a fence", reply)).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        last-line        @ (1,1) does not work.¶RIGHT      @ ok
        last-line        @ Final answer:¶RIGHT             @ ok
        last-line        @ (1,1)¶¶RIGHT                    @ several-answers
        regex:r\\dc\\d   @ r1c1 and r2c3                   @ several-answers
        regex:A:(.*)     @ A: (1,1)¶No.¶A: RIGHT           @ ok
        boxed all        @ (1,1) fails. So \\boxed{RIGHT}. @ ok
        """)
    void theRulesHoldForLinesAndPatterns(String extractors, String reply, String result) throws Refusal {
        assertThat(grade(extractors, reply)).isEqualTo(result);
    }
}
