package io.flipbatch.input.reply;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.attempt.Extractor;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how each value of {@code --extract} finds the answer in a reply. */
class ExtractorsTest {
    private static String found(String extractor, String reply) throws Refusal {
        Extractor.Match last =
                Extractors.named(extractor).search(Span.of(reply)).last();
        return last == null ? null : last.text().toString().strip();
    }

    /** Each case gives the value of {@code --extract}, a reply, and the text that is found, or null for none. */
    static final List<Arguments> REPLIES = List.of(
            argumentSet(
                    "the last box wins, and may contain braces",
                    "boxed",
                    "\\boxed{1} or \\boxed {\\text{2}} .",
                    "\\text{2}"),
            argumentSet(
                    "escaped braces and an unclosed box are skipped",
                    "boxed",
                    "\\boxed{\\left\\{2\\right.} \\boxed{3",
                    "\\left\\{2\\right."),
            argumentSet("the command without a brace is not a box", "boxed", "in \\boxed, as {1}", null),
            argumentSet(
                    "the last closed code block wins, without its language",
                    "fence",
                    "```a\n1\n``` 2 ```json\n3\n``` 4 ```\n5",
                    "3"),
            argumentSet(
                    "a move on the first line of a code block is not a language",
                    "fence",
                    "so ```r1c1\nr2c2```",
                    "r1c1\nr2c2"),
            argumentSet(
                    "shorter fences inside a code block are text", "fence", "~~~~\n1 ``` 2 ~~~\n~~~~", "1 ``` 2 ~~~"),
            argumentSet("a language name may end in a digit", "fence", "```python3\n1\n```", "1"),
            argumentSet("a language name may contain plus signs", "fence", "```c++\n1\n```", "1"),
            argumentSet("a pattern may contain non-ASCII letters", "regex:é(\\pL)", "éa éü ü", "ü"),
            argumentSet("one or two backticks are not a fence", "fence", "`1` ``2``", null),
            argumentSet("the last complete pair of tags wins", "tag:a", "<a>1</a> <a> <a>2</a> 3</a> <a>4", "2"),
            argumentSet("a closing tag before an opening tag is not a match", "tag:a", "</a> <a>1", null),
            argumentSet("a line of Unicode spaces is blank", "last-line", "1\n2\n　\n", "2"),
            argumentSet("the whole reply is taken", "all", "1\n2", "1\n2"),
            argumentSet("a pattern without a group gives the whole match", "regex:\\d+", "12 345 é", "345"),
            argumentSet(
                    "a pattern with a group gives the group",
                    "regex:(?i)answer: (.*)",
                    "Answer: 1\nANSWER: 2 3\nBye",
                    "2 3"),
            argumentSet("a group that the last match did not use is ignored", "regex:a(\\d)|b\\d", "a1 b2", "b2"),
            argumentSet("a pattern may be anchored at the end", "regex:(.*)$", "1\n2", "2"),
            argumentSet("an empty match does not count", "regex:z*", "1", null));

    @ParameterizedTest
    @FieldSource("REPLIES")
    void theLastMatchIsFound(String extractor, String reply, String text) throws Refusal {
        assertThat(found(extractor, reply)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a+b?", "a*b|a", "ab|ba", "a.*?c", "(?:ab)+", "b[ab]*c|b", "\\ba+"})
    void aPatternFindsWhatTheJdkFindsLast(String pattern) throws Refusal {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            String reply = random.ints(12, 0, 4)
                    .mapToObj(i -> "abc-".substring(i, i + 1))
                    .collect(joining());

            assertThat(found("regex:" + pattern, reply))
                    .as(reply)
                    .isEqualTo(java.util.regex.Pattern.compile(pattern)
                            .matcher(reply)
                            .results()
                            .reduce((earlier, later) -> later)
                            .map(java.util.regex.MatchResult::group)
                            .orElse(null));
        }
    }

    /** A search that restarted at each repeated piece would take quadratic time, which is minutes here. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', useHeadersInDisplayName = true, nullValues = "nothing", textBlock = """
            extractor   ; repeated piece ; text found
            boxed       ; \\boxed{       ; nothing
            boxed       ; \\boxed        ; nothing
            tag:a       ; <a>            ; nothing
            tag:a       ; </a>           ; nothing
            fence       ; `              ; nothing
            regex:a*b|a ; a              ; a
            """)
    void aLongRunOfOpeningsIsSearchedInLinearTime(String extractor, String piece, String text) throws Refusal {
        assertThat(found(extractor, piece.repeat(200_000))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "box",
                "tag:",
                "tag:<a>",
                "regex:",
                "regex:(",
                "regex:((a{999}){999}){999}",
                "regex:a)(b",
                "regex:(?<=a)b",
                "regex:(a)\\1"
            })
    void aFaultyExtractorIsRefused(String extractor) {
        assertThatThrownBy(() -> Extractors.named(extractor)).isInstanceOf(Refusal.class);
    }
}
