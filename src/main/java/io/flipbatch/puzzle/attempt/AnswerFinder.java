package io.flipbatch.puzzle.attempt;

import static io.flipbatch.puzzle.attempt.UnreadableReason.NO_MATCH;
import static io.flipbatch.puzzle.attempt.UnreadableReason.SEVERAL_ANSWERS;
import static io.flipbatch.puzzle.attempt.UnreadableReason.UNFINISHED;
import static io.flipbatch.puzzle.attempt.UnreadableReason.UNKNOWN_WORD;

import io.flipbatch.puzzle.attempt.Extractor.Match;
import io.flipbatch.puzzle.attempt.Extractor.Matches;
import io.flipbatch.puzzle.attempt.Token.Kind;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the final answer in a language model's reply, so that {@link Grader} can grade it. The rules are in {@code
 * docs/grading-rules.md}.
 *
 * @param extractors each searches the reply for one kind of markup, such as a LaTeX box or a code block
 * @param grammar reads the text inside that markup as moves
 */
record AnswerFinder(List<Extractor> extractors, Function<Span, StatedAnswer> grammar) {
    private static final Span THINK = Span.of("<think>");
    private static final Span END_OF_THINK = Span.of("</think>");

    /**
     * Words that join two answers, like the "or" in <code>\boxed{1} or \boxed{2}</code>. A reply that joins two
     * different answers is rejected. Grading only the last answer would be wrong, because it may be just one option, or
     * just one step of the solution.
     */
    private static final Set<String> JOINING_WORDS = Vocabulary.words("and then or option press click toggle step");

    /**
     * Matches text that ends with {@code ~~} or with the start of a LaTeX command, such as <code>\cancel{</code>. If an
     * answer comes right after such text, the answer may be crossed out.
     */
    private static final Pattern ENDS_WITH_OPENING = Pattern.compile("(?:\\\\(\\w+)\\{\\s*|~~)[$*]*\\z");

    /**
     * How many bytes to look back from an answer for markup that crosses it out, such as {@code ~~} or
     * <code>\cancel{</code>.
     */
    private static final int LONGEST_OPENING = 32;

    /**
     * Finds and reads the final answer in a model's reply. The extractors are tried in order until one finds its
     * markup. For example, if the first extractor finds three LaTeX boxes, the third box is the answer.
     *
     * @throws UnreadableAttempt if nothing is found, or if the reply is cut off or gives conflicting answers
     */
    StatedAnswer find(Span wholeReply) throws UnreadableAttempt {
        Span reply = withoutReasoning(wholeReply);
        boolean endsOpen = false;
        for (Extractor extractor : extractors) {
            Matches matches = extractor.search(reply);
            Match match = matches.last();
            if (match != null) {
                StatedAnswer answer = grammar.apply(match.text());
                if (matches.endsOpen()) {
                    throw neverClosed();
                }
                checkNotStruckOut(reply, match);
                if (answer.fault() == null && match.end() < reply.length()) {
                    new TextAfterAnswer(textAfter(match, reply), answer, grammar).check();
                }
                checkPrevious(reply, matches.previous(), !extractor.matchesEveryLine(), match, answer);
                checkEndsWithAnswer(reply, matches.previous(), match, answer);
                for (Extractor other : extractors) {
                    if (!other.equals(extractor)) {
                        checkOtherExtractor(reply, other, match, answer);
                    }
                }
                return answer;
            }
            endsOpen |= matches.endsOpen();
        }
        throw endsOpen ? neverClosed() : new UnreadableAttempt(NO_MATCH, "the reply has no match for --extract");
    }

    /**
     * Returns the reply without the model's reasoning. It removes everything up to the last {@code </think>}, and
     * everything after a {@code <think>} that is never closed.
     */
    private static Span withoutReasoning(Span reply) {
        int start = 0;
        int end = reply.length();
        for (int at = reply.indexOf('<', 0); at < reply.length(); at = reply.indexOf('<', at + 1)) {
            if (reply.hasAt(at, END_OF_THINK)) {
                start = at + END_OF_THINK.length();
                end = reply.length();
            } else if (reply.hasAt(at, THINK)) {
                end = Math.min(end, at);
            }
        }
        return reply.slice(start, end);
    }

    /**
     * Throws if the reply may have crossed the answer out, as in {@code ~~\boxed{(0,0)}~~}. Any LaTeX command around
     * the answer counts as crossing out, unless it is known to be mere formatting.
     */
    private static void checkNotStruckOut(Span reply, Match match) throws UnreadableAttempt {
        Span before = reply.slice(Math.max(0, match.start() - LONGEST_OPENING), match.start());
        if (!before.contains('{') && !before.contains('~')) {
            return;
        }
        Matcher opening = ENDS_WITH_OPENING.matcher(before.toString());
        if (opening.find()
                && (opening.group(1) == null || !Vocabulary.FORMATTING_COMMANDS.contains(opening.group(1)))) {
            throw new UnreadableAttempt(UNKNOWN_WORD, SafeText.quote(opening.group()) + " is not understood");
        }
    }

    /**
     * Throws if a reply gives two different answers and then keeps talking. The second answer may be only an example,
     * as in this reply:
     *
     * <p><code>\boxed{1}. Some say \boxed{2}, but that leaves a light on.</code>
     */
    private void checkEndsWithAnswer(Span reply, @Nullable Match earlier, Match match, StatedAnswer answer)
            throws UnreadableAttempt {
        if (earlier == null || answer.fault() != null) {
            return;
        }
        Token nextWord = new Tokeniser(textAfter(match, reply), true).takeUntil(Token::isWordInAnyLanguage);
        if (!nextWord.is(Kind.END) && grammar.apply(earlier.text()).differsFrom(answer)) {
            throw new UnreadableAttempt(SEVERAL_ANSWERS, "it has two different answers, and goes on after the last");
        }
    }

    private static Span textAfter(Match match, Span reply) {
        return reply.slice(match.end(), reply.length());
    }

    /**
     * Throws if a reply offers two different answers side by side, as in {@code \boxed{1} or \boxed{2}}.
     *
     * @param previous the first answer, here {@code \boxed{1}}, or null if there is none
     * @param rejectsUnreadable whether to throw also if the first answer makes no sense, as in {@code \boxed{maybe}}
     * @param match the final answer, here {@code \boxed{2}}
     */
    private void checkPrevious(
            Span reply, @Nullable Match previous, boolean rejectsUnreadable, Match match, StatedAnswer answer)
            throws UnreadableAttempt {
        if (previous == null
                || previous.text().equals(match.text())
                || !onlyJoins(reply.slice(/* start= */ previous.end(), /* end= */ match.start()))) {
            return;
        }
        StatedAnswer earlier = grammar.apply(previous.text());
        if (rejectsUnreadable ? !earlier.agreesWith(answer) : earlier.differsFrom(answer)) {
            throw new UnreadableAttempt(SEVERAL_ANSWERS, "a different answer comes right before the last answer");
        }
    }

    /**
     * Returns whether the text between two answers merely joins them, like "or" and ", then". Such text has only
     * punctuation, formatting, list labels such as "2." and "B:", and {@link #JOINING_WORDS}.
     */
    private static boolean onlyJoins(Span gap) {
        return new Tokeniser(gap, true)
                .takeUntil(AnswerFinder::startsNewStatement)
                .is(Kind.END);
    }

    private static boolean startsNewStatement(Token token) {
        boolean isListLabel = token.source().length() == 1;
        return token.is(Kind.MOVE) || (token.isWordInAnyLanguage() && !isListLabel && !token.isWordIn(JOINING_WORDS));
    }

    /**
     * Throws if the reply also has a conflicting or unfinished answer in another format. For example, the chosen answer
     * is in a LaTeX box, but a later code fence lists different moves.
     */
    private void checkOtherExtractor(Span reply, Extractor other, Match match, StatedAnswer answer)
            throws UnreadableAttempt {
        Matches matches = other.search(reply);
        // Reject a reply such as "\boxed{1} ... <answer>2". The model was cut off while writing a second answer, so the
        // first answer may not be its final choice.
        if (matches.endsOpen() && other.search(textAfter(match, reply)).endsOpen()) {
            throw neverClosed();
        }
        Match last = matches.last();
        if (last == null || answer.fault() != null) {
            return;
        } else if (last.end() <= match.start()) {
            checkPrevious(reply, last, false, match, answer);
            if (other.holdsOnlyAnswers()) {
                checkEndsWithAnswer(reply, last, match, answer);
            }
        } else if (last.end() > match.end() && contradicts(other, last, match, answer)) {
            throw UnreadableAttempt.differentAnswerLater();
        }
    }

    /**
     * Returns whether the reply changes its mind in {@code later}, which is marked-up text such as
     * <code>\boxed{2}</code> or a code block.
     *
     * <p>If {@code later} is a readable answer, it is compared with the chosen answer. If it has unknown words, it is
     * usually a harmless explanation. It counts as a correction only if it starts after the chosen answer, and one of
     * these is true:
     *
     * <ul>
     * <li>It has a move or "no solution" before the first unknown word, as in "(1,1) instead".
     * <li>It is a LaTeX box or an answer tag that contains a digit, as in {@code <answer>actually (1,1)</answer>}.
     * </ul>
     */
    private boolean contradicts(Extractor extractor, Match later, Match match, StatedAnswer answer) {
        StatedAnswer other = grammar.apply(later.text());
        UnreadableAttempt fault = other.fault();
        if (fault == null) {
            return other.differsFrom(answer);
        }
        boolean hasNumbers = !later.text().allMatch(character -> !Character.isDigit(character));
        return fault.reason() == UNKNOWN_WORD
                && later.start() >= match.end()
                && (other.saysAnything() || (extractor.holdsOnlyAnswers() && hasNumbers));
    }

    private static UnreadableAttempt neverClosed() {
        return new UnreadableAttempt(UNFINISHED, "the last box, tag or fence is never closed");
    }
}
