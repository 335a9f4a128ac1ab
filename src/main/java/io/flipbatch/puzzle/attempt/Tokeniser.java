package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.attempt.Token.Kind;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits an answer into {@linkplain Token tokens}, such as numbers, words and brackets. Markdown and LaTeX formatting
 * is dropped, and unrecognised text becomes an {@link Kind#UNKNOWN} token. Tokens are made on demand, so a long answer
 * needs no more memory than a short answer.
 */
final class Tokeniser {
    /**
     * Numbers in an answer are capped at this value to prevent overflow. No board is this large, so a capped move is
     * still illegal.
     */
    private static final long NUMBER_CAP = 1L << 31;

    /** Only this many characters of a word are decoded. Every known word and LaTeX command is shorter. */
    private static final int LONGEST_WORD = 40;

    /** Matches the arguments of a LaTeX "\begin" or "\end", such as the "{array}{cc}" in "\begin{array}{cc}". */
    private static final Pattern ENVIRONMENT = Pattern.compile("\\{([a-z*]+)}(\\{[lcr| ]+})?");

    private static final Pattern LENGTH = Pattern.compile("[\\[{][\\d.]+(pt|em|ex|mm|cm)[]}]");

    private final Span text;
    private final boolean isReply;
    private final List<Token> ahead = new ArrayList<>();
    private int at;
    private int start;
    private int squareDepth;

    /**
     * Creates a tokeniser that starts at the beginning of the text.
     *
     * @param isReply true if the text was cut out of a model's reply by {@code --extract}. Words, Markdown and LaTeX
     *     are accepted only in that case
     */
    Tokeniser(Span text, boolean isReply) {
        this.text = PlainCharacters.of(text);
        this.isReply = isReply;
    }

    /**
     * Returns a token without consuming it. A distance of 0 gives the next token, 1 the token after that, and so on.
     */
    Token peek(int distance) {
        while (ahead.size() <= distance) {
            start = at;
            Token token = at < text.length() ? scan() : token(Kind.END);
            if (token != null) {
                ahead.add(token);
            }
        }
        return ahead.get(distance);
    }

    Token take() {
        peek(0);
        return ahead.remove(0);
    }

    /** Consumes tokens up to the first that passes the test, and returns it. Returns the END token if none passes. */
    Token takeUntil(Predicate<Token> test) {
        Token token = take();
        while (!token.is(Kind.END) && !test.test(token)) {
            token = take();
        }
        return token;
    }

    /** Returns the text after the last token that was taken or peeked at. */
    Span unscannedText() {
        return text.slice(at, text.length());
    }

    void skip(int count) {
        for (int i = 0; i < count; i++) {
            take();
        }
    }

    /** Consumes one or more characters and returns their token. Returns null for white space and mere formatting. */
    private @Nullable Token scan() {
        // The dash in "switch-1" is a hyphen. Reading it as a minus sign would turn the move into -1, "no solution".
        boolean isMinus = charAt(at) == '-' && isDigit(at + 1) && !isDigit(at - 1) && !isLetter(at - 1);
        if (isDigit(at) || isMinus) {
            return number();
        } else if (isLetter(at)) {
            return isDigit(at + 1) ? move() : word();
        }
        int mark = charAt(at++);
        return switch (mark) {
            case ' ', '\t', '\r', '\f', 0x0B, '"', '\'' -> null;
            // A line break inside square brackets is ignored, because indented JSON puts each number on its own line.
            case '\n' -> isReply && squareDepth == 0 ? token(Kind.LINE_END) : null;
            case ',' -> token(Kind.COMMA);
            case '/' -> token(Kind.SLASH);
            case '|' -> token(isReply ? Kind.BAR : Kind.SLASH);
            case '(' -> token(Kind.OPEN, "(");
            case ')' -> token(Kind.CLOSE, "(");
            case '[', ']' -> {
                squareDepth += mark == '[' ? 1 : -1;
                yield token(mark == '[' ? Kind.OPEN : Kind.CLOSE, "[");
            }
            default -> isReply ? markInReply(mark) : unknown();
        };
    }

    private @Nullable Token markInReply(int mark) {
        return switch (mark) {
            case '$', '{', '}' -> null;
            case '`' -> {
                skipLanguageOfFence();
                yield null;
            }
            case '\\' -> latex();
            case ':' -> token(Kind.COLON);
            case ';' -> token(Kind.STOP);
            case '&' -> token(Kind.BAR);
            case '-', '=' -> arrowOr(mark == '-' ? Kind.DASH : Kind.EQUALS);
            // A dot normally ends a sentence. Reject "1 ... 5", which would be misread as two moves, and ".5", which
            // would be misread as the move 5.
            case '.' -> charAt(charAt(at) == ' ' ? at + 1 : at) == '.' || isDigit(at) ? unknown() : token(Kind.STOP);
            // In "!(0,0)" and "!=", the mark means "not", so it must not be read as the end of a sentence.
            case '!' -> isLetter(at) || isDigit(at) || isOneOf(at, "([=-") ? unknown() : token(Kind.STOP);
            // Skip a single tilde, which is a space in LaTeX. Reject the range "1~5" (Korean and Japanese), and the
            // struck-out text "~~5~~" (Markdown).
            case '~' -> charAt(at) == '~' || followsNumber() ? unknown() : null;
            case '*' -> isProduct() ? unknown() : null;
            // Skip an underscore that marks emphasis in Markdown, as in "_5_". Reject a subscript, such as "r_1" or
            // "5_{2}".
            case '_' ->
                (isLetter(start - 1) || isDigit(start - 1)) && (isDigit(at) || charAt(at) == '{') ? unknown() : null;
            // In "switch #2", the hash only means "number", so it is ignored.
            case '#' -> isDigit(at) && isLetter(start - 2) ? null : token(Kind.HASH);
            // At the start of a line in Markdown, ">" marks a quotation and "+" marks a bullet, so both are ignored.
            case '>', '+' -> (start == 0 || charAt(start - 1) == '\n') && !isDigit(at) ? null : unknown();
            default -> unknown();
        };
    }

    /** Skips the name of the language at the start of a Markdown code block, such as "json" after three backticks. */
    private void skipLanguageOfFence() {
        int end = at;
        while (isLetter(end) || (end > at + 1 && isDigit(end))) {
            end++;
        }
        if (charAt(start - 1) == '`' && charAt(start - 2) == '`' && isOneOf(end, "\r\n")) {
            at = end;
        }
    }

    /** Returns whether the asterisk that was just consumed multiplies, as in "5*2" and "[5] * 2". */
    private boolean isProduct() {
        return followsNumber() && isDigit(charAt(at) == ' ' ? at + 1 : at);
    }

    /** Returns whether the current token comes after a digit or a closing bracket, with at most one space between. */
    private boolean followsNumber() {
        int before = charAt(start - 1) == ' ' ? start - 2 : start - 1;
        return isDigit(before) || isOneOf(before, ")]");
    }

    private Token arrowOr(Kind kind) {
        while (charAt(at) == charAt(start) && !isDigit(at + 1)) {
            at++;
        }
        if (charAt(at) == '>') {
            at++;
            return token(Kind.STOP);
        }
        return token(kind);
    }

    /** Reads the LaTeX command that follows a backslash. Returns null if the command only changes the appearance. */
    private @Nullable Token latex() {
        if (charAt(at) == '\\') {
            at++;
            skipLength();
            return token(Kind.LINE_END);
        } else if (isOneOf(at, " ,;:!()[]{}_&\"\n")) {
            // Ignore a backslash that is followed by one of these signs. In LaTeX, such a pair is only a space, an
            // escaped character, or the start or end of a formula.
            at++;
            return null;
        }
        while (isLetter(at)) {
            at++;
        }
        String command = text.slice(start + 1, at).head(LONGEST_WORD);
        if (Vocabulary.FORMATTING_COMMANDS.contains(command) || (command.equals("hspace") && skipLength())) {
            return null;
        } else if (command.equals("langle") || command.equals("rangle")) {
            return token(command.equals("langle") ? Kind.OPEN : Kind.CLOSE, "(");
        } else if (command.equals("begin") || command.equals("end")) {
            Matcher environment =
                    ENVIRONMENT.matcher(text.slice(at, text.length()).head(LONGEST_WORD));
            if (environment.lookingAt() && Vocabulary.ENVIRONMENTS.contains(environment.group(1))) {
                at += environment.end();
                return token(Kind.LINE_END);
            }
        }
        return token(Vocabulary.ARROW_COMMANDS.contains(command) ? Kind.STOP : Kind.UNKNOWN);
    }

    /** Skips a LaTeX spacing argument, such as the "{1em}" in "\hspace{1em}". Returns false if none comes next. */
    private boolean skipLength() {
        Matcher length = LENGTH.matcher(text.slice(at, text.length()).head(LONGEST_WORD));
        boolean isThere = length.lookingAt();
        at += isThere ? length.end() : 0;
        return isThere;
    }

    private Token number() {
        boolean isNegative = charAt(at) == '-';
        at += isNegative ? 1 : 0;
        long value = digits();
        // Do not read the leading digits of "2x", "1.5" or "2-4" as a number. Such a text becomes an unknown token,
        // which makes the answer unreadable.
        if (isLetter(at) || (isOneOf(at, ".-") && isDigit(at + 1))) {
            return unknown();
        }
        return new Token(Kind.NUMBER, text.slice(start, at), "", isNegative ? -value : value, -1);
    }

    private long digits() {
        long value = 0;
        while (isDigit(at)) {
            value = Math.min(NUMBER_CAP, 10 * value + text.at(at++) - '0');
        }
        at = text.afterPointZero(at);
        return value;
    }

    /**
     * Reads a move that is written as a letter and a number, such as "f3". A second number may follow, as in "r2c5" or
     * "s1-4".
     */
    private Token move() {
        String form = Character.toLowerCase((char) charAt(at++)) + "#";
        long first = digits();
        long second = -1;
        if ((isLetter(at) || charAt(at) == '-') && isDigit(at + 1)) {
            form += Character.toLowerCase((char) charAt(at++)) + "#";
            second = digits();
        }
        boolean hasMoreParts = isLetter(at) || (charAt(at) == '-' && isDigit(at + 1));
        return hasMoreParts ? unknown() : new Token(Kind.MOVE, text.slice(start, at), form, first, second);
    }

    /** Reads one word. A capital letter after a small letter starts a new word, so "numMoves" is two words. */
    private Token word() {
        do {
            at++;
        } while (isLetter(at) && !(charAt(at - 1) >= 'a' && charAt(at) < 'a'));
        if (!isReply || charAt(at) >= 0x80 || (charAt(at) == '\'' && isLetter(at + 1))) {
            return unknown();
        }
        return token(Kind.WORD, text.slice(start, at).head(LONGEST_WORD).toLowerCase(Locale.ROOT));
    }

    /** Returns an unknown token. It extends to the end of the word, so that a message can quote the whole word. */
    private Token unknown() {
        while (isLetter(at) || isDigit(at) || charAt(at) >= 0x80 || isOneOf(at, "'.-~")) {
            at++;
        }
        return token(Kind.UNKNOWN);
    }

    private Token token(Kind kind) {
        return token(kind, "");
    }

    private Token token(Kind kind, String tokenText) {
        return new Token(kind, text.slice(start, at), tokenText, 0, -1);
    }

    /** Returns the byte at an index, or -1 outside the text. */
    private int charAt(int index) {
        return index >= 0 && index < text.length() ? text.at(index) & 0xFF : -1;
    }

    private boolean isOneOf(int index, String characters) {
        return characters.indexOf(charAt(index)) >= 0;
    }

    private boolean isDigit(int index) {
        return charAt(index) >= '0' && charAt(index) <= '9';
    }

    private boolean isLetter(int index) {
        int lowerCase = charAt(index) | 0x20;
        return lowerCase >= 'a' && lowerCase <= 'z';
    }
}
