package io.flipbatch.input.reply;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.attempt.Extractor;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ways to find the answer inside a longer reply, one for each value of {@code --extract}. A reply can be long and
 * malformed, so every search takes time linear in the length of the reply.
 */
public final class Extractors {
    private Extractors() {}

    /**
     * Returns the extractor for a value of {@code --extract}.
     *
     * @throws Refusal if the value names no extractor, or has a faulty pattern
     */
    public static Extractor named(String value) throws Refusal {
        if (value.startsWith("regex:") && !value.equals("regex:")) {
            return Regex.of(value.substring("regex:".length()));
        } else if (value.matches("tag:[^<>\\s]+")) {
            return new Tag(value.substring("tag:".length()));
        }
        return switch (value) {
            case "boxed" -> new Boxed();
            case "fence" -> new Fence();
            case "last-line" -> new LastLine();
            case "all" -> new All();
            default ->
                throw new Refusal(
                        SafeText.quote(value) + " is not boxed, fence, tag:NAME, regex:PATTERN, last-line or all");
        };
    }

    /** Takes the whole reply as the answer. */
    private record All() implements Extractor {
        @Override
        public Matches search(Span reply) {
            return Matches.NONE.then(new Match(0, reply.length(), reply));
        }
    }

    /** Takes the last line that is not blank as the answer. */
    private record LastLine() implements Extractor {
        @Override
        public Matches search(Span reply) {
            Match last = lastLineBefore(reply, reply.length());
            return last == null ? Matches.NONE : new Matches(lastLineBefore(reply, last.start()), last, false);
        }

        /** Returns the last line that is not blank in the text before index {@code limit}, or null if there is none. */
        private static @Nullable Match lastLineBefore(Span reply, int limit) {
            int end = limit;
            while (end > 0) {
                int start = end;
                while (start > 0 && reply.at(start - 1) != '\n' && reply.at(start - 1) != '\r') {
                    start--;
                }
                Span line = reply.slice(start, end);
                if (!isBlank(line.strip())) {
                    return new Match(start, end, line);
                }
                end = start - 1;
            }
            return null;
        }

        private static boolean isBlank(Span line) {
            return line.isEmpty()
                    || (Character.isSpaceChar(line.codePointAt(0))
                            && line.toString().chars().allMatch(c -> Span.isSpace(c) || Character.isSpaceChar(c)));
        }

        @Override
        public boolean matchesEveryLine() {
            return true;
        }
    }

    /** Finds answers in LaTeX boxes, such as {@code \boxed{3}}. A box inside another box is not a separate match. */
    private record Boxed() implements Extractor {
        private static final Span COMMAND = Span.of("\\boxed");

        @Override
        public Matches search(Span reply) {
            Matches matches = Matches.NONE;
            boolean hasUnclosedBox = false;
            int at = reply.indexOf('\\', 0);
            while (at < reply.length()) {
                int opening = openingBrace(reply, at);
                int closing = opening < 0 ? -1 : closingBrace(reply, opening, hasUnclosedBox);
                if (closing >= 0) {
                    matches = matches.then(new Match(at, closing + 1, reply.slice(opening + 1, closing)));
                } else if (opening >= 0) {
                    matches = matches.thenOpening();
                    hasUnclosedBox = true;
                }
                at = reply.indexOf('\\', Math.max(at, closing) + 1);
            }
            return matches;
        }

        @Override
        public boolean holdsOnlyAnswers() {
            return true;
        }

        /** Returns the index of the opening brace if a LaTeX {@code \boxed{...}} starts at {@code at}, or else -1. */
        private static int openingBrace(Span reply, int at) {
            if (!reply.hasAt(at, COMMAND)) {
                return -1;
            }
            int brace = at + COMMAND.length();
            while (brace < reply.length() && Span.isSpace(reply.at(brace))) {
                brace++;
            }
            return brace < reply.length() && reply.at(brace) == '{' ? brace : -1;
        }

        /**
         * Returns the index of the brace that closes a LaTeX {@code \boxed{...}}, or -1 if the box is not closed.
         *
         * @param stopsAtNextBox whether to give up where another box starts. The caller sets this once it has met an
         *     unclosed box. Otherwise, a reply with many unclosed boxes would take quadratic time
         */
        private static int closingBrace(Span reply, int opening, boolean stopsAtNextBox) {
            int depth = 0;
            for (int at = opening; at < reply.length(); at += reply.at(at) == '\\' ? 2 : 1) {
                byte character = reply.at(at);
                if (character == '{') {
                    depth++;
                } else if (character == '}') {
                    depth--;
                }
                if (depth == 0) {
                    return at;
                } else if (stopsAtNextBox && openingBrace(reply, at) >= 0) {
                    return -1;
                }
            }
            return -1;
        }
    }

    /** Finds answers between a pair of tags, such as {@code <answer>3</answer>}. */
    private record Tag(String name) implements Extractor {
        @Override
        public Matches search(Span reply) {
            Span opening = Span.of("<" + name + ">");
            Span closing = Span.of("</" + name + ">");
            Matches matches = Matches.NONE;
            int start = -1;
            for (int at = reply.indexOf('<', 0); at < reply.length(); at = reply.indexOf('<', at + 1)) {
                if (reply.hasAt(at, opening)) {
                    start = at;
                } else if (start >= 0 && reply.hasAt(at, closing)) {
                    Span text = reply.slice(start + opening.length(), at);
                    matches = matches.then(new Match(start, at + closing.length(), text));
                    start = -1;
                }
            }
            return start < 0 ? matches : matches.thenOpening();
        }

        @Override
        public boolean holdsOnlyAnswers() {
            return true;
        }
    }

    /**
     * Finds answers in Markdown code blocks. A block starts with three or more backticks or tildes, and ends at the
     * next run of at least as many.
     */
    private record Fence() implements Extractor {
        private static final int SHORTEST_FENCE = 3;

        @Override
        public Matches search(Span reply) {
            Matches matches = Matches.NONE;
            int start = -1;
            int openingLength = 0;
            int backtick = reply.indexOf('`', 0);
            int tilde = reply.indexOf('~', 0);
            while (Math.min(backtick, tilde) < reply.length()) {
                int at = Math.min(backtick, tilde);
                int end = at + 1;
                while (end < reply.length() && reply.at(end) == reply.at(at)) {
                    end++;
                }
                if (start < 0) {
                    start = end - at >= SHORTEST_FENCE ? at : -1;
                    openingLength = end - at;
                } else if (reply.at(at) == reply.at(start) && end - at >= openingLength) {
                    Span code = reply.slice(start + openingLength, at);
                    matches = matches.then(new Match(start, end, withoutLanguage(code)));
                    start = -1;
                }
                backtick = backtick < end ? reply.indexOf('`', end) : backtick;
                tilde = tilde < end ? reply.indexOf('~', end) : tilde;
            }
            return start < 0 ? matches : matches.thenOpening();
        }

        /**
         * Removes the language name, such as {@code json5} or {@code c++}, from the first line of a code block. A first
         * line such as {@code r1c1} is kept, because a letter followed by a digit is a move.
         */
        private static Span withoutLanguage(Span code) {
            int lineEnd = code.indexOf('\n');
            Span tag = code.slice(0, lineEnd).strip();
            boolean isLanguage = lineEnd < code.length()
                    && !tag.isEmpty()
                    && Character.isLetter(tag.at(0))
                    && (tag.length() == 1 || !Character.isDigit(tag.at(1)))
                    && tag.allMatch(c -> Character.isLetterOrDigit(c) || "+#-_.".indexOf(c) >= 0);
            return isLanguage ? code.slice(lineEnd, code.length()) : code;
        }
    }

    /**
     * Finds the last match of the user's regular expression in a reply. Calling {@code find()} in a loop can take
     * quadratic time, even with the RE2 library. Instead, we run {@code (?:.*?(PATTERN))+} once, which takes linear
     * time. A repeated group remembers only its last repetition, so group 1 ends up holding the last match.
     */
    private record Regex(Pattern loop) implements Extractor {
        /** Matches the repeat count after a group, and captures the upper limit: the 5 in {@code (ab){2,5}}. */
        private static final Pattern GROUP_COUNT = Pattern.compile("\\)\\{(?:\\d*,)?(\\d+),?\\}");

        private static final int MOST_COPIES = 1000;

        /** The number of the capture group that we put around the user's whole pattern. */
        private static final int WHOLE_MATCH = 1;

        /** The number of the user's first capture group. It is 2, because we wrap the user's pattern in group 1. */
        private static final int USER_GROUP = 2;

        static Regex of(String pattern) throws Refusal {
            // RE2/J copies a group once for each repetition, so a pattern such as ((a{999}){999}){999} would exhaust
            // the heap.
            double copies = 1;
            for (Matcher count = GROUP_COUNT.matcher(pattern); count.find(); ) {
                copies *= Math.max(1, Double.parseDouble(count.group(1)));
            }
            if (copies > MOST_COPIES) {
                throw new Refusal("the counts of the pattern's groups multiply to more than "
                        + Phrases.number(MOST_COPIES) + "; use + or * for them");
            }
            try {
                // The user's pattern is checked alone before it is wrapped in a larger pattern. Otherwise, the faulty
                // pattern "a)(b" would be accepted, because its brackets would pair with the brackets that we add
                // around it.
                Pattern.compile(pattern);
                return new Regex(Pattern.compile("(?:(?s:.*?)(" + pattern + "))+"));
            } catch (PatternSyntaxException e) {
                throw new Refusal("the pattern " + SafeText.quote(pattern) + " is faulty: " + e.getDescription()
                        + ". Its syntax is RE2's, which has no look-around or backreferences");
            }
        }

        @Override
        public Matches search(Span reply) {
            Match last = lastMatch(reply);
            return last == null ? Matches.NONE : new Matches(lastMatch(reply.slice(0, last.start())), last, false);
        }

        private @Nullable Match lastMatch(Span text) {
            Matcher matcher = loop.matcher(Arrays.copyOfRange(text.bytes(), text.from(), text.to()));
            if (!matcher.lookingAt() || matcher.start(WHOLE_MATCH) == matcher.end(WHOLE_MATCH)) {
                return null;
            }
            // The answer is the user's first capture group, or the whole match if the last match did not use that
            // group. All matches come from one repeated pattern, so the group may hold stale text. For example, after
            // a(\d)|b\d has run on "a1 b2", the group still holds "1", but the answer must be "b2". A stale group
            // starts before the last match.
            boolean usesGroup =
                    loop.groupCount() >= USER_GROUP && matcher.start(USER_GROUP) >= matcher.start(WHOLE_MATCH);
            int group = usesGroup ? USER_GROUP : WHOLE_MATCH;
            return new Match(
                    matcher.start(WHOLE_MATCH),
                    matcher.end(WHOLE_MATCH),
                    text.slice(matcher.start(group), matcher.end(group)));
        }
    }
}
