package io.flipbatch.input.reply;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.attempt.Extractor;
import io.flipbatch.text.Span;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExtractorsTest {
    private static String found(String where, String reply) throws Refusal {
        Extractor.Match last = Extractors.named(where).search(Span.of(reply)).last();
        return last == null ? null : last.text().toString().strip();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        boxed      @ \\boxed{1} or \\boxed {\\text{2}} .      @ \\text{2}
        boxed      @ \\boxed{\\left\\{2\\right.} \\boxed{3    @ \\left\\{2\\right.
        boxed      @ in \\boxed, as {1}                       @
        fence      @ ```a¶1¶``` 2 ```json¶3¶``` 4 ```¶5       @ 3
        fence      @ so ```r1c1¶r2c2```                       @ r1c1¶r2c2
        fence      @ ~~~~¶1 ``` 2 ~~~¶~~~~                    @ 1 ``` 2 ~~~
        fence      @ ```python3¶1¶```                         @ 1
        fence      @ ```c++¶1¶```                             @ 1
        regex:é(\\pL) @ éa éü ü                              @ ü
        fence      @ `1` ``2``                                @
        tag:a      @ <a>1</a> <a> <a>2</a> 3</a> <a>4         @ 2
        tag:a      @ </a> <a>1                                @
        last-line  @ 1¶2¶　¶                                  @ 2
        all        @ 1¶2                                      @ 1¶2
        regex:\\d+ @ 12 345 é                                 @ 345
        regex:(?i)answer: (.*) @ Answer: 1¶ANSWER: 2 3¶Bye    @ 2 3
        regex:a(\\d)|b\\d @ a1 b2                             @ b2
        regex:(.*)$ @ 1¶2                                     @ 2
        regex:z*   @ 1                                        @
        """)
    void theLastMatchIsFound(String where, String reply, String text) throws Refusal {
        assertThat(found(where, reply.replace('¶', '\n'))).isEqualTo(text == null ? null : text.replace('¶', '\n'));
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

    /** A search that began anew at each of these would take minutes. */
    @ParameterizedTest
    @CsvSource({"boxed, \\boxed{,", "boxed, \\boxed,", "tag:a, <a>,", "tag:a, </a>,", "fence, `,", "regex:a*b|a, a, a"})
    void aLongRunOfOpeningsIsSearchedInLinearTime(String where, String piece, String text) throws Refusal {
        assertThat(found(where, piece.repeat(200_000))).isEqualTo(text);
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
    void aFaultyExtractorIsRefused(String where) {
        assertThatThrownBy(() -> Extractors.named(where)).isInstanceOf(Refusal.class);
    }
}
