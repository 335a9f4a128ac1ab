package io.flipbatch.puzzle.attempt;

import static io.flipbatch.puzzle.attempt.UnreadableReason.SEVERAL_ANSWERS;

import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Checks the text that follows the answer in a language model's reply, for {@link AnswerFinder}. A closing remark such
 * as "I hope this helps" is harmless. But the text may also change the answer, as in "You must also press (1,1)".
 *
 * <p>This class does not understand sentences, so it catches only the usual ways to change an answer. It can refuse a
 * reply, but it never changes which moves are graded.
 */
final class TextAfterAnswer {
    private static final Set<String> PRESS_VERBS = Vocabulary.words("click clicking press pressing");
    private static final Set<String> NO_SOLUTION_FIRST_WORDS = Vocabulary.words("no unsolvable");

    /** Matches a phrase such as "press (1,1)". Group 1 is the move, without any formatting before it. */
    private static final Pattern PRESS = Pattern.compile("[a-z]+ [$*]*(\\(\\d+, ?\\d+\\)|r\\d+c\\d+)");

    /** Matches "no solution" or "unsolvable" at the end of a sentence. It does not match "no solution is shorter". */
    private static final Pattern NO_SOLUTION = Pattern.compile("(no solution|unsolvable)\\**([.!\\r\\n]|\\z)");

    /** How many characters to examine when looking for a phrase such as "press (1,1)" or "no solution". */
    private static final int LONGEST_PHRASE = 40;

    /**
     * A quick filter for keywords such as "press". It has one bit set for the hash code of each keyword. If the bit for
     * a word in the reply is clear, the word is not a keyword, and is skipped without creating a String.
     *
     * <p>With the filter, 100,000 replies with 2 KB after the answer take 3.0 s. Searching the text separately for each
     * keyword takes 3.7 s.
     */
    private static final BitSet KEYWORD_HASHES = Stream.of(PRESS_VERBS, NO_SOLUTION_FIRST_WORDS, Vocabulary.CORRECTIONS)
            .flatMap(Set::stream)
            .mapToInt(word -> word.hashCode() & 0xFFFF)
            .collect(BitSet::new, BitSet::set, BitSet::or);

    private final Span text;
    private final StatedAnswer answer;
    private final Function<Span, StatedAnswer> grammar;

    /** The moves that have been found after words such as "press", separated by spaces. */
    private final StringBuilder presses = new StringBuilder();

    TextAfterAnswer(Span text, StatedAnswer answer, Function<Span, StatedAnswer> grammar) {
        this.text = PlainCharacters.of(text);
        this.answer = answer;
        this.grammar = grammar;
    }

    /** Throws if the text shows that the answer may not be the model's whole final answer. */
    void check() throws UnreadableAttempt {
        if (isAnotherAnswer()) {
            throw UnreadableAttempt.differentAnswerLater();
        }
        scanWords();
        if (!presses.isEmpty()) {
            StatedAnswer mentioned = grammar.apply(Span.of(presses.toString()));
            if (!answer.player().hasPressedAllOf(mentioned.player())) {
                throw UnreadableAttempt.differentAnswerLater();
            }
        }
    }

    /** Returns whether the whole text is a different answer, such as "and then (1,2)" or "or (1,2)". */
    private boolean isAnotherAnswer() {
        Tokeniser tokens = new Tokeniser(text, true);
        boolean startsWithOr = tokens.takeUntil(Token::isWordInAnyLanguage).isWord("or");
        return grammar.apply(startsWithOr ? tokens.unscannedText() : text).differsFrom(answer);
    }

    private void scanWords() throws UnreadableAttempt {
        int start = 0;
        int hash = 0;
        for (int end = 0; end <= text.length(); end++) {
            int lowerCase = end < text.length() ? text.at(end) | 0x20 : 0;
            if (lowerCase >= 'a' && lowerCase <= 'z') {
                hash = 31 * hash + lowerCase;
                continue;
            }
            if (KEYWORD_HASHES.get(hash & 0xFFFF)) {
                examineWord(start, end);
            }
            start = end + 1;
            hash = 0;
        }
    }

    private void examineWord(int start, int end) throws UnreadableAttempt {
        String phrase = text.slice(start, text.length()).head(LONGEST_PHRASE).toLowerCase(Locale.ROOT);
        String word = phrase.substring(0, Math.min(end - start, phrase.length()));
        if (Vocabulary.CORRECTIONS.contains(word)) {
            throw new UnreadableAttempt(SEVERAL_ANSWERS, SafeText.quote(word) + " may take the answer back");
        } else if (PRESS_VERBS.contains(word)) {
            Matcher press = PRESS.matcher(phrase);
            if (press.lookingAt()) {
                presses.append(press.group(1)).append(' ');
            }
        } else if (!answer.claimsNoSolution() && NO_SOLUTION.matcher(phrase).lookingAt()) {
            throw UnreadableAttempt.differentAnswerLater();
        }
    }
}
