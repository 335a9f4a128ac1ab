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

/** The extractors that {@code --extract} can name. */
public final class Extractors {
    private Extractors() {}

    /**
     * Returns the extractor for a value of {@code --extract}.
     *
     * @throws Refusal if the value names no extractor, or has a faulty pattern
     */
    public static Extractor named(String where) throws Refusal {
        if (where.startsWith("regex:") && !where.equals("regex:")) {
            return Regex.of(where.substring("regex:".length()));
        } else if (where.matches("tag:[^<>\\s]+")) {
            return new Tag(where.substring("tag:".length()));
        }
        return switch (where) {
            case "boxed" -> new Boxed();
            case "fence" -> new Fence();
            case "last-line" -> new LastLine();
            case "all" -> new All();
            default ->
                throw new Refusal(
                        SafeText.quote(where) + " is not boxed, fence, tag:NAME, regex:PATTERN, last-line or all");
        };
    }

    private record All() implements Extractor {
        @Override
        public Matches search(Span reply) {
            return Matches.NONE.then(new Match(0, reply.length(), reply));
        }
    }

    private record LastLine() implements Extractor {
        @Override
        public Matches search(Span reply) {
            Match last = lastLineBefore(reply, reply.length());
            return last == null ? Matches.NONE : new Matches(lastLineBefore(reply, last.start()), last, false);
        }

        /** Returns the last line that is not blank and ends by {@code limit}, or null if there is none. */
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

    /** A box inside another box is only a part of the outer match. */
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

        /** Returns the index of the opening brace if a box starts at {@code at}, and otherwise -1. */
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
         * Returns the index of the closing brace, or -1.
         *
         * @param stopsAtNextBox set after the first unclosed box, so that only one search runs to the end of the reply
         */
        private static int closingBrace(Span reply, int opening, boolean stopsAtNextBox) {
            int depth = 0;
            for (int at = opening; at < reply.length(); at += reply.at(at) == '\\' ? 2 : 1) {
                byte character = reply.at(at);
                depth += character == '{' ? 1 : character == '}' ? -1 : 0;
                if (depth == 0) {
                    return at;
                } else if (stopsAtNextBox && openingBrace(reply, at) >= 0) {
                    return -1;
                }
            }
            return -1;
        }
    }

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

    /** A fence starts with three or more backticks or tildes, and ends at the next run of at least as many. */
    private record Fence() implements Extractor {
        private static final int SHORTEST = 3;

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
                    start = end - at >= SHORTEST ? at : -1;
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

        /** Removes a first line such as "json5" or "c++". A letter and then a digit start a move, such as r1c1. */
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
     * RE2 finds one match in linear time, but finding one after another can take quadratic time. So the user's pattern
     * is put inside a loop, which passes over all the matches in one run. The groups then hold the last match.
     */
    private record Regex(Pattern loop) implements Extractor {
        private static final Pattern GROUP_COUNT = Pattern.compile("\\)\\{(?:\\d*,)?(\\d+),?\\}");
        private static final int MOST_COPIES = 1000;

        static Regex of(String pattern) throws Refusal {
            // RE2/J writes out each counted group, so nested counts multiply until no heap holds them.
            double copies = 1;
            for (Matcher count = GROUP_COUNT.matcher(pattern); count.find(); ) {
                copies *= Math.max(1, Double.parseDouble(count.group(1)));
            }
            if (copies > MOST_COPIES) {
                throw new Refusal("the counts of the pattern's groups multiply to more than "
                        + Phrases.number(MOST_COPIES) + "; use + or * for them");
            }
            try {
                // The pattern is compiled alone first, since a stray bracket could pair with a bracket of the loop.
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
            if (!matcher.lookingAt() || matcher.start(1) == matcher.end(1)) {
                return null;
            }
            // If the last match left the user's group out, the group still holds the text of an earlier match.
            int group = loop.groupCount() > 1 && matcher.start(2) >= matcher.start(1) ? 2 : 1;
            return new Match(matcher.start(1), matcher.end(1), text.slice(matcher.start(group), matcher.end(group)));
        }
    }
}
