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

/**
 * Tests how the final answer is found in a longer reply. In the tables, the word RIGHT stands for the board's solution,
 * and the sign "¶" stands for a line break.
 */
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
                .gradeAndExplain(BOARD, BOARD.solve(1000), text);
        return review.unreadableReason() == null
                ? review.grade().verdict().toString()
                : review.unreadableReason().code();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', useHeadersInDisplayName = true, textBlock = """
        reply                                                  @ result          @ what it shows
        <think>\\boxed{(1,1)}</think><a>RIGHT</a>              @ ok              @ a box in the reasoning
        \\boxed{(1,1)}</think><a>RIGHT</a>                     @ ok              @ reasoning with no opening tag
        <think>\\boxed{RIGHT}</think>I give up.                @ no-match        @ the only box is in reasoning
        <think>a</think>\\boxed{RIGHT}<think>b</think>         @ no-match        @ a box before more reasoning
        <think>\\boxed{RIGHT}                                  @ no-match        @ reasoning that never ends
        \\boxed{RIGHT}<think>\\boxed{(1,1)}                    @ ok              @ endless reasoning after the box
        \\boxed{(1,1)} was a mistake. \\boxed{RIGHT}           @ ok              @ a correction
        \\boxed{(0,0),(1,2)}¶¶\\boxed{RIGHT}                   @ ok              @ the same answer twice
        $\\boxed{(0,0)}$, and then $\\boxed{(1,2)}$            @ several-answers @ an answer in two parts
        \\boxed{(1,1)} \\quad \\text{or} \\quad \\boxed{RIGHT} @ several-answers @ two alternatives
        1. Press \\boxed{(0,0)}¶2. Press \\boxed{(1,2)}        @ several-answers @ a numbered list of boxes
        <a>(1,1)</a> or \\boxed{RIGHT}                         @ several-answers @ alternatives in two forms
        \\boxed{RIGHT} <a>Actually (1,1)</a>                   @ several-answers @ a later correction with words
        \\boxed{\\text{not } \\boxed{RIGHT}}                   @ unknown-word    @ a negation round the box
        ~~\\boxed{RIGHT}~~ is wrong                            @ unknown-word    @ a struck-out box
        $\\cancel{\\boxed{RIGHT}}$                             @ unknown-word    @ a cancelled box
        ~~Nothing~~ $\\mathbf{\\boxed{RIGHT}}$                 @ ok              @ harmless formatting
        \\boxed{(1, no. \\boxed{RIGHT}                         @ ok              @ an earlier unclosed box
        <a>-1</a><a>RIGHT</a>                                  @ several-answers @ a claim and then moves
        \\boxed{RIGHT} No, \\boxed{(0,                         @ unfinished      @ a later unclosed box
        \\boxed{RIGHT} No, <a>(0,                              @ unfinished      @ a later unclosed tag
        \\boxed{RIGHT} No, ```¶(0,                             @ unfinished      @ a later unclosed fence
        <a>RIGHT                                               @ unfinished      @ the only tag is unclosed
        I must use <a> or a box. \\boxed{RIGHT}.               @ ok              @ an unclosed tag comes earlier
        \\boxed{RIGHT} No, <a>(1,1)</a>                        @ several-answers @ other moves in a later tag
        \\boxed{RIGHT} No, <a>impossible</a>                   @ several-answers @ a claim in a later tag
        \\boxed{RIGHT} No, <a>(1,1) twice</a>                  @ several-answers @ an unreadable later tag
        <a>\\boxed{RIGHT}, (1,1)</a>                           @ several-answers @ more moves round the box
        <a>\\boxed{RIGHT}</a>                                  @ ok              @ a box inside a tag
        ```latex¶\\boxed{RIGHT}¶```                            @ ok              @ a box inside a fence
        \\boxed{RIGHT} In JSON: ```json¶[[0,0],[1,2]]¶```      @ ok              @ the same moves in a fence
        \\boxed{RIGHT} That leaves ```¶0 0 0¶0 0 0¶0 0 0¶```   @ ok              @ a picture in a later fence
        \\boxed{RIGHT}. I hope that this helps!                @ ok              @ a closing remark
        \\boxed{RIGHT} (2 presses)                             @ ok              @ a count after the box
        \\boxed{RIGHT}¶No solution is shorter.                 @ ok              @ a remark on other solutions
        \\boxed{RIGHT}¶Final answer: RIGHT                     @ ok              @ the same moves as plain text
        \\boxed{RIGHT} and then press (1,1)                    @ several-answers @ more moves after the box
        \\boxed{RIGHT}¶Final answer: no solution               @ several-answers @ a claim after the box
        \\boxed{RIGHT}¶Sorry, leave the last press out.        @ several-answers @ the answer is taken back
        Sorry, that was wrong. \\boxed{RIGHT}                  @ ok              @ an apology before the box
        \\boxed{(1,1)}. Some say \\boxed{RIGHT}, which fails.   @ several-answers @ the first of two may be meant
        \\boxed{(1,1)}. 또는 \\boxed{RIGHT} 는 틀림               @ several-answers @ the same in Korean
        \\boxed{2} presses: \\boxed{RIGHT} clears it.           @ ok              @ a count in an earlier box
        <a>(1,1)</a> Some say \\boxed{RIGHT}, which fails.      @ several-answers @ the same in two forms
        A: \\boxed{(1,1)}¶Option B: \\boxed{RIGHT}               @ several-answers @ labelled alternatives
        \\boxed{RIGHT} In a tag: <a>(1,2), (0,0)</a>            @ ok              @ the same moves, reordered
        \\boxed{RIGHT} In a tag: <a>(1,1), (0,1)</a>            @ several-answers @ other cells with the same sum
        I must use \\boxed{...} or a tag. <a>RIGHT</a>          @ ok              @ the instructions are repeated
        \\boxed{RIGHT} Hmm...wait, no.                         @ several-answers @ dots touch the correction
        \\boxed{RIGHT} ❌Wrong…                                 @ several-answers @ signs touch the correction
        $\\boxed{RIGHT}$, or (1,1)                             @ several-answers @ an alternative outside the box
        \\boxed{RIGHT} or (1,2), (0,0)                         @ ok              @ the same moves as an alternative
        \\boxed{RIGHT}, in \\boxed{...} as asked               @ ok              @ the instructions come last
        <a>RIGHT</a> So \\boxed{(1,1)} is my \\boxed{...}      @ several-answers @ the instructions hide no box
        \\boxed{RIGHT}. You must also press **(1,1)** to win.   @ several-answers @ a later press in a sentence
        \\boxed{RIGHT}. Pressing (0,0) toggles (0,1) and (1,0). @ ok              @ a press of the answer explained
        \\boxed{RIGHT} fails. So there is **no solution**.      @ several-answers @ a later claim in a sentence
        \\boxed{RIGHT} Check: ```python3¶play([(0, 0)])¶```    @ ok              @ a program in a later fence
        """)
    void onlyAWholeFinalAnswerIsGraded(String reply, String result) throws Refusal {
        assertThat(grade("boxed tag:a fence", reply)).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', useHeadersInDisplayName = true, textBlock = """
        extractors     @ reply                           @ result          @ what it shows
        last-line      @ (1,1) does not work.¶RIGHT      @ ok              @ prose on the line before
        last-line      @ Final answer:¶RIGHT             @ ok              @ a label on the line before
        last-line      @ (1,1)¶¶RIGHT                    @ several-answers @ other moves on the line before
        regex:r\\dc\\d @ r1c1 and r2c3                   @ several-answers @ two matches joined by a word
        regex:A:(.*)   @ A: (1,1)¶No.¶A: RIGHT           @ ok              @ a correction
        boxed all      @ (1,1) fails. So \\boxed{RIGHT}. @ ok              @ prose round the box
        """)
    void theSameRulesApplyToLinesAndRegularExpressions(String extractors, String reply, String result) throws Refusal {
        assertThat(grade(extractors, reply)).isEqualTo(result);
    }
}
