package io.flipbatch.puzzle.attempt;

import static io.flipbatch.puzzle.attempt.UnreadableReason.NO_MATCH;
import static io.flipbatch.puzzle.attempt.UnreadableReason.SEVERAL_ANSWERS;
import static io.flipbatch.puzzle.attempt.UnreadableReason.UNFINISHED;
import static io.flipbatch.puzzle.attempt.UnreadableReason.UNKNOWN_WORD;

import io.flipbatch.puzzle.attempt.Extractor.Match;
import io.flipbatch.puzzle.attempt.Extractor.Matches;
import io.flipbatch.puzzle.attempt.Token.Kind;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the final answer in a longer reply, by the rules of "Where the answer is" in {@code docs/attempts.md}.
 *
 * @param grammar reads the text of one match
 */
record AnswerFinder(List<Extractor> extractors, Function<Span, Answer> grammar) {
    private static final Span THINK = Span.of("<think>");
    private static final Span END_OF_THINK = Span.of("</think>");

    /** The words that make two matches parts of one answer, or alternatives. */
    private static final Set<String> JOINING_WORDS = Vocabulary.words("and then or press click toggle step");

    /**
     * Returns the answer in the last match of the first extractor that has a match.
     *
     * @throws UnreadableAttempt if there is no match, or if the match may not be the whole final answer
     */
    Answer find(Span wholeReply) throws UnreadableAttempt {
        Span reply = withoutReasoning(wholeReply);
        boolean endsOpen = false;
        for (Extractor extractor : extractors) {
            Matches matches = extractor.search(reply);
            Match match = matches.last();
            if (match != null) {
                Answer answer = grammar.apply(match.text());
                checkWhatComesBefore(reply, extractor, matches, match, answer);
                checkWhatComesAfter(reply, extractor, matches, match, answer);
                return answer;
            }
            endsOpen |= matches.endsOpen();
        }
        throw endsOpen ? neverClosed() : new UnreadableAttempt(NO_MATCH, "the reply has no match for --extract");
    }

    /** Removes everything up to the last end of reasoning, and any reasoning that never ends. */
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

    private void checkWhatComesBefore(Span reply, Extractor extractor, Matches matches, Match match, Answer answer)
            throws UnreadableAttempt {
        Match previous = matches.previous();
        if (previous == null
                || previous.text().equals(match.text())
                || !onlyJoins(reply.slice(/* start= */ previous.end(), /* end= */ match.start()))) {
            return;
        }
        Answer earlier = grammar.apply(previous.text());
        boolean isOrdinaryLine = extractor.matchesEveryLine() && (earlier.fault() != null || !earlier.saysAnything());
        if (!isOrdinaryLine && !earlier.agreesWith(answer)) {
            throw new UnreadableAttempt(SEVERAL_ANSWERS, "a different answer comes right before the last answer");
        }
    }

    /** Returns whether the text between two matches has only punctuation, formatting and joining words. */
    private static boolean onlyJoins(Span gap) {
        Tokeniser tokens = new Tokeniser(gap, true);
        for (Token token = tokens.take(); !token.is(Kind.END); token = tokens.take()) {
            // A number here numbers the next item of a list. An unknown token may be a mere sign, such as "+" or "?".
            boolean isWord = token.is(Kind.WORD)
                    || (token.is(Kind.UNKNOWN)
                            && Character.isLetter(token.source().codePointAt(0)));
            if (token.is(Kind.MOVE) || (isWord && !token.isWordIn(JOINING_WORDS))) {
                return false;
            }
        }
        return true;
    }

    private void checkWhatComesAfter(Span reply, Extractor chosen, Matches matches, Match match, Answer answer)
            throws UnreadableAttempt {
        if (matches.endsOpen()) {
            throw neverClosed();
        }
        if (match.end() == reply.length()) {
            return;
        }
        for (Extractor other : extractors) {
            if (other.equals(chosen)) {
                continue;
            }
            Matches others = other.search(reply);
            // An opening that comes before the answer is not a later change of mind.
            if (others.endsOpen()
                    && other.search(reply.slice(match.end(), reply.length())).endsOpen()) {
                throw neverClosed();
            }
            Match later = others.last();
            if (later != null && later.end() > match.end() && contradicts(later, match, answer)) {
                throw new UnreadableAttempt(SEVERAL_ANSWERS, "a different answer comes later in the reply");
            }
        }
    }

    /**
     * Returns whether a later match has other moves. A fence with a program or a picture of the board has none. "(1,1)
     * twice" has, although it is unreadable. A match round the answer, such as the whole reply, must be readable.
     */
    private boolean contradicts(Match later, Match match, Answer answer) {
        Answer other = grammar.apply(later.text());
        UnreadableAttempt fault = other.fault();
        boolean isAnswer = fault == null || (fault.reason() == UNKNOWN_WORD && later.start() >= match.end());
        return answer.fault() == null && isAnswer && other.saysAnything() && !other.agreesWith(answer);
    }

    private static UnreadableAttempt neverClosed() {
        return new UnreadableAttempt(UNFINISHED, "the last box, tag or fence is never closed");
    }
}
