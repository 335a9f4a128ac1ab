package io.flipbatch.puzzle.attempt;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.reply.Extractors;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.Packing;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests which texts are read as moves, and which are unreadable. In the tables, the sign "¶" stands for a line break,
 * and an empty notation means that the user did not give {@code --notation}.
 */
class AnswerGrammarTest {
    /** A board whose only solution is to press (0,0) and (1,2), which are the cells 0 and 5. */
    private static final Instance BOARD = Flipbatch.read("lights-out", "111/111/001", "");

    private static final Instance UNSOLVABLE = Flipbatch.read("lights-out", "1/0", "");

    /** Grades an answer from one of the tables, after turning each "¶" into a line break. */
    private static ExplainedGrade review(Instance instance, Notation notation, String text) throws Refusal {
        MoveStyle style = new MoveStyle(notation, 0, List.of(Extractors.named("all")), Packing.NONE);
        return new Grader(style, BoardEncoding.USUAL, Instance.DEFAULT_EFFORT)
                .gradeAndExplain(instance, instance.solve(1000), Span.of(text.replace('¶', '\n')));
    }

    private static String verdict(Instance instance, Notation notation, String text) throws Refusal {
        return review(instance, notation, text).grade().verdict().toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', useHeadersInDisplayName = true, textBlock = """
        notation @ answer
        # With --notation pairs, moves are read from prose, LaTeX, Markdown, JSON and full-width text.
        PAIRS    @ press 0 0, then **(1,2)**.
        PAIRS    @ \\text{(0,0), (1,2)}
        PAIRS    @ \\left(0,\\,0\\right),\\;\\left(1,\\ 2\\right)
        PAIRS    @ \\{(0{,}0) \\rightarrow (\\mathbf{1}, \\mathbf{2})\\}
        PAIRS    @ \\(0,0\\) and $1,2$
        PAIRS    @ (0,0) -> (1,2)
        PAIRS    @ 0,0 → 1,2
        PAIRS    @ 0,0; 1,2
        PAIRS    @ - `(0, 0)`¶- `(1, 2)`
        PAIRS    @ {"moves": [[0,0],[1,2]]}
        PAIRS    @ {"moves": ["0,0", "1,2"]}
        PAIRS    @ [¶ [¶ 0,¶ 0¶ ],¶ [¶ 1,¶ 2¶ ]¶]
        PAIRS    @ [{"row": 0, "col": 0}, {"row": 1, "col": 2}]
        PAIRS    @ [{"col": 0, "row": 0}, {"col": 2, "row": 1}]
        PAIRS    @ Row 0, column 0. Then (row=1, col=2).
        PAIRS    @ | row | col |¶|---|---|¶| 0 | 0 |¶| 1 | 2 |
        PAIRS    @ \\begin{bmatrix} 0 & 0 \\\\ 1 & 2 \\end{bmatrix}
        PAIRS    @ （０，０）、（１，２）。
        PAIRS    @ moves = [(0, 0), (1, 2)]
        # Without a notation, moves must be labelled or in brackets.
                 @ First R1C1, then _r2c3_!
                 @ {"moves": [[0,0],[1,2]]}
        # Numbered steps and bullets are skipped.
                 @ 1. Press (0,0)¶2. Press (1,2)
                 @ 1) (0,0)¶2) (1,2)
                 @ **Step 1:** Click on (0, 0).¶**Step 2:** Click on (1, 2).
                 @ - Move 1: row 0, column 0¶- Move 2: row 1, column 2
                 @ Step 1 - (0,0)¶Step 2 - (1,2)
                 @ • (0,0)¶• (1,2)
                 @ * (0,0)¶* (1,2)
                 @ ### Final answer¶> (0,0), (1,2)
        # A stated count is accepted if it is right.
                 @ 2 presses: (0,0) (1,2)
                 @ (0,0), (1,2) \\quad (2 \\text{ moves})
                 @ (0,0), (1,2) — 2 presses in total
                 @ - (0,0)¶- (1,2)¶¶Total: 2 presses
                 @ Minimum number of presses: 2¶Presses: (0,0), (1,2)
                 @ 2¶(0,0)¶(1,2)
                 @ {"num_moves": 2, "moves": [[0,0],[1,2]]}
                 @ {"solvable": true, "presses": [[0,0],[1,2]], "minMoves": 2}
                 @ {"answer": 2, "moves": [{"r": 0, "c": 0}, {"r": 1, "c": 2}]}
        # YAML, code, tables and filler words are read too.
                 @ moves:¶  - row: 0¶    col: 0¶  - row: 1¶    col: 2
                 @ moves:¶  - [0, 0]¶  - [1, 2]
                 @ presses = [(0, 0), (1, 2)]  # 2 presses
                 @ ```json¶[[0,0],[1,2]]¶```
                 @ Press (0,0) followed by (1,2).
                 @ Press each of the following cells once, in any order: (0,0) and (1,2)!
                 @ (row 0, col 0), (row 1, col 2)
                 @ | Step | Row | Column |¶|:--|:-:|--:|¶| 1 | 0 | 0 |¶| 2 | 1 | 2 |
                 @ row,col¶0,0¶1,2
                 @ \\begin{aligned} &1.\\ (0,0) \\\\ &2.\\ (1,2) \\end{aligned}
                 @ \\left\\{(0,0),\\ (1,2)\\right\\}
                 @ (r,c) = \\langle 0,0 \\rangle \\\\[2pt] \\hspace{1em} \\langle 1,2 \\rangle
                 @ Press 1: (0,0)¶Press 2: (1,2)
                 @ | # | Cell |¶|---|---|¶| 1 | (0,0) |¶| 2 | (1,2) |
                 @ [{"step": 1, "row": 0, "col": 0}, {"step": 2, "row": 1, "col": 2}]
                 @ 2 presses needed to solve the puzzle: (0,0), (1,2)
                 @ Press (0,0) and (1,2) to turn off all the lights.
                 @ Press (0,0), then (1,2). All lights are now off.
                 @ Row 0: (0,0)¶Row 1: (1,2)¶Row 2: none
        # The answer may say that it counts from 0, which is the origin in these tests.
                 @ presses = [(0, 0), (1, 2)]  # (row, col), 0-indexed
                 @ Moves (0-based): (0,0), (1,2)
                 @ r1c1 r2c3 (1-indexed)
        # With --notation indexes, step numbers and counts are not mistaken for moves.
        INDEXES  @ 1. 0¶2. 5
        INDEXES  @ 2 presses: 0, 5
        INDEXES  @ {"count": 2, "moves": [0, 5]}
        INDEXES  @ Press 0. Then press 5.
        INDEXES  @ {"moves": [0, 5]}
        INDEXES  @ 0->5
        # With --notation grid, the rows can be lines, a LaTeX matrix or lists.
        GRID     @ 1 0 0¶0 0 1¶0 0 0
        GRID     @ Presses:¶100¶001¶000
        GRID     @ \\left(\\begin{array}{ccc} 1 & 0 & 0 \\\\ 0 & 0 & 1 \\\\ 0 & 0 & 0 \\end{array}\\right)
        GRID     @ {"presses": [[1,0,0],[0,0,1],[0,0,0]]}
        GRID     @ {"presses": ["100", "001", "000"]}
        GRID     @ [1 0 0; 0 0 1; 0 0 0]
        GRID     @ r1c1¶and r2c3
        """)
    void aRightAnswerPassesInEveryUsualFormat(Notation notation, String text) throws Refusal {
        assertThat(verdict(BOARD, notation, text)).isEqualTo("ok");
    }

    /** Most of these would pass if a part were skipped, or were read in another way than it is meant. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', useHeadersInDisplayName = true, textBlock = """
        notation @ answer                                       @ verdict    @ what it shows
                 @ (0,0) (1,2) 7                                @ unreadable @ a number left over
        PAIRS    @ (0,0) twice, (1,2)                           @ unreadable @ a repeated move
        PAIRS    @ (0,0) or (1,2)                               @ unreadable @ alternatives
        PAIRS    @ (0,0), but don’t press (1,2)                 @ unreadable @ a negation
        PAIRS    @ (0,0)² (1,2)                                 @ unreadable @ an exponent
        PAIRS    @ 0 then 0 then 1 then 2                       @ unreadable @ pairs split by words
        PAIRS    @ 0.0.1 2                                      @ unreadable @ numbers joined by points
        PAIRS    @ (0,0) (1,–2)                                 @ illegal    @ a dash as a minus sign
        PAIRS    @ [(0,0), (1,2),                               @ unreadable @ an unclosed list
        PAIRS    @ row 0 col 0, column 1, row 2                 @ wrong      @ labels decide the order
        PAIRS    @ (0,0) ~~(1,2)~~                              @ unreadable @ a struck-out move
        PAIRS    @ (col, row): (0,0) (1,2)                      @ unreadable @ the column comes first
        PAIRS    @ {"x": 0, "y": 0}, {"x": 1, "y": 2}           @ unreadable @ x and y are ambiguous
        PAIRS    @ (0,0) (1,2) row 1                            @ unreadable @ a row with no column
        PAIRS    @ {"row": [0,0], "col": [1,2]}                 @ unreadable @ a list of rows and a list of columns
        PAIRS    @ no idea                                      @ unreadable @ no answer at all
        PAIRS    @ It is **−1**.                                @ wrong      @ a false claim in Unicode
                 @ Press all cells but (0,0) and (1,2)          @ unreadable @ the cells not to press
                 @ Press any of (0,0), (1,2)                    @ unreadable @ a choice
                 @ the first of these: (0,0), (1,2)             @ unreadable @ only some of the moves
                 @ (0,0), the next cell, (1,2)                  @ unreadable @ a move without numbers
                 @ Lights (0,0) and (1,2) are on                @ unreadable @ a description of the board
                 @ (0,0), (1,2) 안 됨                             @ unreadable @ a negation in Korean
                 @ (0,0), \\cancel{(1,2)}                       @ unreadable @ a cancelled move
                 @ (0,0), \\phantom{(1,2)}                      @ unreadable @ an invisible move
                 @ (0,0), \\neg(1,2)                            @ unreadable @ a logical negation
                 @ (0,0), !(1,2)                                @ unreadable @ a negation in code
                 @ (0,0) (1,2) ❌                                @ unreadable @ a cross mark
                 @ (0,0), (1,2)?                                @ unreadable @ a question
                 @ (0,0), (1,2), ...                            @ unreadable @ moves are left out
                 @ (0,0), (1,2), and then                       @ unreadable @ the answer is cut off
                 @ (0,0) / (1,2)                                @ unreadable @ a slash may mean or
                 @ (0,0) - (1,2)                                @ unreadable @ a dash may be a range
                 @ (0,0) = (1,2)                                @ unreadable @ an equation
                 @ (0,0)¶# (1,2)                                @ unreadable @ a Python comment
                 @ (0,0)¶// (1,2)                               @ unreadable @ a Java comment
                 @ (0,0) x2, (1,2)                              @ unreadable @ a repeated move
                 @ (0,0) 2 presses, (1,2)                       @ unreadable @ a count between moves
                 @ - (0,0)¶- (1,2) (2 presses)                  @ unreadable @ a count for one move
                 @ {(0,0): 1, (1,2): 2}                         @ unreadable @ a value for each cell
                 @ 3 presses: (0,0) (1,2)                       @ unreadable @ a wrong count
                 @ 1. (0,0)¶3. (1,2)                            @ unreadable @ a missing step
                 @ 1. (0,0)¶2. (1,2)¶3. Press                   @ unreadable @ a step without a move
                 @ Moves: (0,0). Final answer: (1,2)            @ unreadable @ two answers
                 @ [[[0,0]], [[1,2]]]                           @ unreadable @ two lists
                 @ (0,0) (row 1, column 2)                      @ unreadable @ a move explains another
                 @ No solution. (0,0), (1,2)                    @ unreadable @ a claim and moves
                 @ {"solvable": false, "moves": [[0,0],[1,2]]}  @ unreadable @ a claim and moves in JSON
                 @ \\begin{cases} (0,0) \\\\ (1,2) \\end{cases} @ unreadable @ alternatives in LaTeX
                 @ 2 presses each: (0,0), (1,2)                 @ unreadable @ a count for each cell
                 @ 2 clicks at (0,0), then (1,2)                @ unreadable @ a count for one cell
                 @ The first 2 moves are (0,0), (1,2)           @ unreadable @ more moves follow
                 @ First moves: (0,0), (1,2)                    @ unreadable @ more moves follow
                 @ (0,0), (1,2), press each cell                @ unreadable @ moves without numbers
                 @ (0,0) -> (1,2) ->                            @ unreadable @ an arrow to nothing
                 @ (0,0), (1,2) . . .                           @ unreadable @ a spaced ellipsis
                 @ (0,0), (1,2) (1-indexed)                     @ unreadable @ another origin than the user's
                 @ r1c1 r2c3 (0-indexed)                        @ unreadable @ r1c1 always counts from 1
                 @ 1-based, 0-based:   (0,0), (1,2)             @ unreadable @ two origins
                 @ No presses needed                            @ wrong      @ a count of zero
                 @ No presses needed: (0,0), (1,2)              @ unreadable @ a count of zero, and moves
                 @ Row 1: (0,0)¶Row 2: (1,2)                    @ unreadable @ headings of other rows
                 @ Row 0: (0,0)¶Row 1: (1,2)¶Row 2: all         @ unreadable @ a whole row
        INDEXES  @ 5 is the minimum                             @ unreadable @ a count, not a move
        INDEXES  @ Move 1 is cell 5                             @ unreadable @ a step number, not a move
        INDEXES  @ 0, step 5                                    @ unreadable @ a step number, not a move
        INDEXES  @ 0*5                                          @ unreadable @ a product
        INDEXES  @ Presses: 0¶Cells: 5                          @ unreadable @ a count or a move
        INDEXES  @ | 0 | 5 |                                    @ unreadable @ a move and its repeats
        INDEXES  @ - 1                                          @ unreadable @ a bullet or a claim
        INDEXES  @ 0. 5                                         @ unreadable @ a list numbered from 0
        INDEXES  @ Step 0: 5                                    @ unreadable @ a step numbered 0
        INDEXES  @ 0) 5                                         @ unreadable @ a list numbered from 0
        INDEXES  @ 0, in 5 moves                                @ unreadable @ a wrong count
        INDEXES  @ 0-5                                          @ unreadable @ a range
        INDEXES  @ 0~5                                          @ unreadable @ a range in Korean
                 @ (0,0) ～ (1,2)                                @ unreadable @ a range in Japanese
                 @ (0,0),~(1,2)                                 @ ok         @ a space in LaTeX
        INDEXES  @ Press 0, then 5 cells                        @ unreadable @ how many cells, not which
        INDEXES  @ 0, and 5 in total                            @ unreadable @ a total, not a move
        INDEXES  @ Press 0. Then 5 of these                     @ unreadable @ a choice
        INDEXES  @ Press 0. 1 move is needed                    @ unreadable @ a count of one move
        INDEXES  @ Press 0. Presses needed: 5                   @ unreadable @ a count or a move
        INDEXES  @ cell 0 cell 5                                @ ok         @ a noun that starts the next move
        INDEXES  @ Minimum presses: 2, then 0 and 5             @ unreadable @ a count or the first move
        INDEXES  @ Minimum sequence: 2 -> 0 -> 5                @ unreadable @ a count or the first move
        INDEXES  @ 000¶001¶000                                  @ unreadable @ a grid of presses, not indexes
        INDEXES  @ 00, 05                                       @ ok         @ padded numbers
        INDEXES  @ cell (0,5)                                   @ unreadable @ a pair among indexes
        INDEXES  @ {"count": 0, "moves": [5]}                   @ unreadable @ a wrong count in JSON
        GRID     @ so 1 0¶0 0 0 1¶0 0 0                         @ unreadable @ rows of unequal length
        GRID     @ (1,0) (0,0) (0,1) (0,0) 0                    @ unreadable @ pairs in place of rows
        """)
    void nothingThatMattersIsSkipped(Notation notation, String text, String verdict) throws Refusal {
        assertThat(verdict(BOARD, notation, text)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', useHeadersInDisplayName = true, textBlock = """
        answer                                @ verdict
        # These are plain claims.
        -1                                    @ ok
        \\text{No solution}                   @ ok
        -1 \\text{ (no solution exists)}      @ ok
        There is no solution.                 @ ok
        The board is **unsolvable**.          @ ok
        It is impossible to solve.            @ ok
        Impossible to turn all the lights off @ ok
        {"reason": "no solution exists"}      @ ok
        No sequence of moves clears the board @ ok
        NO_SOLUTION                           @ ok
        {"solvable": false, "moves": []}      @ ok
        {"solvable": false, "solution": null} @ ok
        # An empty list is a solution with no moves, and not a claim.
        {"moves": []}                         @ wrong
        # These claims are negated, doubtful, limited or contradicted.
        \\neq -1                              @ unreadable
        Press switch-1                        @ unreadable
        not impossible                        @ unreadable
        Impossible?                           @ unreadable
        No solution is impossible             @ unreadable
        No, solution exists                   @ unreadable
        No solution needed                    @ unreadable
        No sequence of presses is needed      @ unreadable
        No solution in 3 moves                @ unreadable
        {"unsolvable": false}                 @ unreadable
        {"unsolvable": null}                  @ unreadable
        {"solvable": true, "moves": -1}       @ unreadable
        {"moves": null}                       @ unreadable
        """)
    void aClaimOfNoSolutionPassesOnlyIfItIsPlain(String text, String verdict) throws Refusal {
        assertThat(verdict(UNSOLVABLE, null, text)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', useHeadersInDisplayName = true, textBlock = """
        answer                         @ reason
        Press (0,0), skip (1,2), maybe @ 'skip' is not understood
        \\cancel{(0,0)}                @ '\\cancel' is not understood
        (0,0) 두 번                      @ '두' is not understood
        don’t press (0,0)              @ 'don't' is not understood
        3 presses: (0,0)               @ it states a count of 3, but has 1 move
        """)
    void theReasonNamesTheFirstThingThatIsNotUnderstood(String text, String why) throws Refusal {
        assertThat(review(BOARD, null, text).why()).isEqualTo(why);
    }

    @Test
    void randomTextAlwaysGetsAVerdict() throws Refusal {
        String[] pieces =
                "0 1 2 -1 ( ) [ ] { } , . : | / - \\ \\begin # * _ ` ¶ row col step moves no solution r1c1 → é"
                        .split(" ");
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            String text = random.ints(random.nextInt(9), 0, pieces.length)
                    .mapToObj(piece -> pieces[piece])
                    .collect(joining(random.nextBoolean() ? " " : ""));
            Notation notation = round % 4 == 3 ? null : Notation.values()[round % 4];

            ExplainedGrade review = review(BOARD, notation, text);

            assertThat(review.why().isEmpty()).as(text).isEqualTo(review.grade().isOk());
        }
    }

    @Test
    void aRowPuzzleIsGradedInItsOwnNotation() throws Refusal {
        assertThat(verdict(Flipbatch.read("othello", "WB", "BW"), null, "Move: **s0–1**."))
                .isEqualTo("ok");
        assertThat(verdict(Flipbatch.read("bulbs", "000", "111"), Notation.PAIRS, "switch 1."))
                .isEqualTo("ok");
    }

    @Test
    void fullWidthCharactersAreReadEvenWithoutAnExtractor() {
        assertThat(Flipbatch.grade(BOARD, "（０，０）\u00A0（１，２）", 0).isOk()).isTrue();
        assertThat(Flipbatch.grade(Flipbatch.read("rgb", "BRR", ""), "−１").isOk())
                .isTrue();
    }
}
