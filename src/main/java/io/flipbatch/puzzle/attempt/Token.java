package io.flipbatch.puzzle.attempt;

import io.flipbatch.text.Span;
import java.util.Set;

/**
 * A number, word, move or punctuation mark in an answer. {@link Tokeniser} creates tokens for {@link AnswerGrammar}.
 *
 * @param source the token as it was written
 * @param text depends on the kind. For a word, it is the word in lower case. For a move such as {@code r2c5}, it is the
 *     pattern {@code r#c#}. For either bracket of a pair, it is the opening bracket. For other kinds, it is empty
 * @param first the value of a number, or the first number of a move
 * @param second the second number of a move, or -1 if it has only one
 */
record Token(Kind kind, Span source, String text, long first, long second) {
    enum Kind {
        NUMBER,
        /** A move that is written as letters joined to numbers, such as {@code r2c5} or {@code s1-3}. */
        MOVE,
        WORD,
        OPEN,
        CLOSE,
        COMMA,
        COLON,
        EQUALS,
        /** A full stop, a semicolon, an exclamation mark or an arrow. */
        STOP,
        DASH,
        /** The border of a table's cell, which is a bar in Markdown and an ampersand in LaTeX. */
        BAR,
        SLASH,
        /** The start of a heading in Markdown, or of a comment in code. */
        HASH,
        LINE_END,
        END,
        /** A character or word that fits no other kind. It makes the answer unreadable. */
        UNKNOWN
    }

    boolean is(Kind wanted) {
        return kind == wanted;
    }

    boolean isWord(String word) {
        return kind == Kind.WORD && text.equals(word);
    }

    boolean isWordIn(Set<String> words) {
        return kind == Kind.WORD && words.contains(text);
    }

    /**
     * Returns whether the token is a word. Unlike {@code is(Kind.WORD)}, this also accepts an UNKNOWN token that starts
     * with a letter, such as a Russian word.
     */
    boolean isWordInAnyLanguage() {
        return kind == Kind.WORD || (kind == Kind.UNKNOWN && Character.isLetter(source.codePointAt(0)));
    }

    boolean endsLine() {
        return kind == Kind.LINE_END || kind == Kind.END;
    }
}
