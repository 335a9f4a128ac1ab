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
 * Finds the final answer in a language model's reply, for {@link Grader}. A match is a place in the reply that an
 * {@link Extractor} has found, such as a code fence. The rules are under "Where the answer is" in {@code
 * docs/attempts.md}.
 *
 * @param grammar reads the text of one match as moves
 */
record AnswerFinder(List<Extractor> extractors, Function<Span, StatedAnswer> grammar) {
    private static final Span THINK = Span.of("<think>");
    private static final Span END_OF_THINK = Span.of("</think>");

    /** If only these words separate two matches, as in "A or B", the later match is not a final answer by itself. */
    private static final Set<String> JOINING_WORDS = Vocabulary.words("and then or press click toggle step");

    /** Matches a text that ends by opening a LaTeX command or Markdown's strike-through. */
    private static final Pattern ENDS_WITH_OPENING = Pattern.compile("(?:\\\\(\\w+)\\{\\s*|~~)[$*]*\\z");

    /** How many bytes before a match are searched for markup. That is enough for the name of any LaTeX command. */
    private static final int LONGEST_OPENING = 32;

    /**
     * Returns the answer in the last match of the first extractor that has a match.
     *
     * @throws UnreadableAttempt if there is no match, or if the match may not be the whole final answer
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
                checkPrevious(reply, matches.previous(), !extractor.matchesEveryLine(), match, answer);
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
     * Returns the reply without the model's reasoning. That is everything up to the last {@code </think>}, and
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

    /** Throws if the match is inside markup that does more than format it, such as {@code ~~\boxed{(0,0)}~~}. */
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
     * Throws if a different answer comes right before the chosen answer, as in {@code \boxed{1} or \boxed{2}}.
     *
     * @param anyTextCounts whether the earlier match counts even if it is not a readable list of moves
     */
    private void checkPrevious(
            Span reply, @Nullable Match previous, boolean anyTextCounts, Match match, StatedAnswer answer)
            throws UnreadableAttempt {
        if (previous == null
                || previous.text().equals(match.text())
                || !onlyJoins(reply.slice(/* start= */ previous.end(), /* end= */ match.start()))) {
            return;
        }
        StatedAnswer earlier = grammar.apply(previous.text());
        boolean counts = anyTextCounts || (earlier.fault() == null && earlier.saysAnything());
        if (counts && !earlier.agreesWith(answer)) {
            throw new UnreadableAttempt(SEVERAL_ANSWERS, "a different answer comes right before the last answer");
        }
    }

    /** Returns whether the text between two matches has only punctuation, formatting and joining words. */
    private static boolean onlyJoins(Span gap) {
        Tokeniser tokens = new Tokeniser(gap, true);
        for (Token token = tokens.take(); !token.is(Kind.END); token = tokens.take()) {
            // A number between two matches is only the label of a list item. An unknown token counts as a word only if
            // it starts with a letter, so signs such as "+" and "?" are ignored.
            boolean isWord = token.is(Kind.WORD)
                    || (token.is(Kind.UNKNOWN)
                            && Character.isLetter(token.source().codePointAt(0)));
            if (token.is(Kind.MOVE) || (isWord && !token.isWordIn(JOINING_WORDS))) {
                return false;
            }
        }
        return true;
    }

    /** Throws if another extractor finds a conflicting or unfinished answer, such as a code fence after a box. */
    private void checkOtherExtractor(Span reply, Extractor other, Match match, StatedAnswer answer)
            throws UnreadableAttempt {
        Matches matches = other.search(reply);
        // An unclosed box, tag or fence matters only after the answer, where it may be a correction that was cut off.
        if (matches.endsOpen()
                && other.search(reply.slice(match.end(), reply.length())).endsOpen()) {
            throw neverClosed();
        }
        Match last = matches.last();
        if (last == null || answer.fault() != null) {
            return;
        } else if (last.end() <= match.start()) {
            checkPrevious(reply, last, false, match, answer);
        } else if (last.end() > match.end() && contradicts(other, last, match, answer)) {
            throw new UnreadableAttempt(SEVERAL_ANSWERS, "a different answer comes later in the reply");
        }
    }

    /**
     * Returns whether a later match gives different moves from the answer. A code fence with a program or a picture of
     * the board gives no moves. A tag with "actually (1,1)" does give moves, although it is unreadable. A match that
     * encloses the answer, such as the whole reply, counts only if it is readable.
     */
    private boolean contradicts(Extractor extractor, Match later, Match match, StatedAnswer answer) {
        StatedAnswer other = grammar.apply(later.text());
        UnreadableAttempt fault = other.fault();
        if (fault == null) {
            return other.saysAnything() && !other.agreesWith(answer);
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
