package io.flipbatch.input.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Entry;
import io.flipbatch.problem.Format;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.spelling.Spelling;
import io.flipbatch.puzzle.spelling.SpellingFaults;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cases of a judge's input, whatever white space is between their words. After a case with too few or too
 * many words it finds the start of the next, so that one fault costs one record.
 */
final class JudgeCases {
    private static final int WORDS_SHOWN = 100;

    private final Tokens tokens;
    private final Problem problem;
    private final Format format;

    JudgeCases(Tokens tokens, Problem problem) {
        this.tokens = tokens;
        this.problem = problem;
        format = problem.format();
    }

    /** The next case, or null at the end. */
    @Nullable
    Entry next() throws BadInput {
        Tokens.Token first = tokens.peek(0);
        if (first == null) {
            return null;
        }
        int n = format.statesN() ? number(0) : format.maxN();
        List<Tokens.Token> words = format.statesN() ? takeNumberedCase(n) : takeFixedCase(n);
        try {
            return Entry.Valid.of(first.line(), problem.puzzle(), instance(n, words));
        } catch (BadRecord fault) {
            String text = words.stream()
                    .limit(WORDS_SHOWN)
                    .map(word -> word.text().head(Entry.Rejected.TEXT_LENGTH))
                    .collect(joining(" "));
            return Entry.Rejected.of(first.line(), Span.EMPTY, problem.puzzle(), fault, Span.of(text));
        }
    }

    /** Takes N and its body. Of any cells that follow in surplus it keeps one word, to tell of them. */
    private List<Tokens.Token> takeNumberedCase(int n) throws BadInput {
        int wanted = 1 + (n < 1 || (format.isSpaced() && !format.allows(n)) ? 0 : format.words(n));
        boolean shaped = wanted > 1 && hasBody(0, n);
        if (shaped && isBoundary(wanted)) {
            return tokens.take(wanted);
        }
        int count = 1;
        while (count < wanted && !isBoundary(count)) {
            count++;
        }
        List<Tokens.Token> words = new ArrayList<>(tokens.take(count));
        while (shaped ? isSurplusRow(n) : isCells(0) && !isBoundary(0) && !mayStartCase()) {
            Tokens.Token surplus = tokens.take(1).get(0);
            if (words.size() <= wanted) {
                words.add(surplus);
            }
        }
        return words;
    }

    /** Whether a sound case is followed by a few more of its own rows, and then by the next case. */
    private boolean isSurplusRow(int n) throws BadInput {
        for (int word = 0; word < format.words(n) + n && word < WORDS_SHOWN; word++) {
            if (isBoundary(word)) {
                return word > 0;
            }
            if (!isCells(word) || !hasLength(word, format.wordLength(n))) {
                return false;
            }
        }
        return false;
    }

    /** Whether a faulty case may start here: a number, with a row of that length among the next words. */
    private boolean mayStartCase() throws BadInput {
        int n = number(0);
        return n > 0 && !format.isSpaced() && (hasLength(1, n) || hasLength(format.words(n), n));
    }

    /** Whether the input ends at {@code distance}, or a case starts there, or T and a case. */
    private boolean isBoundary(int distance) throws BadInput {
        return tokens.peek(distance) == null
                || startsCase(distance)
                || (format.manyCases() && number(distance) >= 0 && startsCase(distance + 1));
    }

    /** A number alone proves nothing: in bulbs, {@code 10} is also a row of cells. The body has to bear it out. */
    private boolean startsCase(int distance) throws BadInput {
        int n = number(distance);
        return (format.isSpaced() ? format.allows(n) : n > 0) && hasBody(distance, n);
    }

    private boolean hasBody(int distance, int n) throws BadInput {
        for (int word = 1; word <= format.words(n); word++) {
            if (!hasLength(distance + word, format.wordLength(n))) {
                return false;
            }
        }
        return true;
    }

    /** The number {@code distance} words ahead, or -1. */
    int number(int distance) throws BadInput {
        Tokens.Token word = tokens.peek(distance);
        return word == null || (word.length() > 1 && word.text().at(0) == '0')
                ? -1
                : word.text().digits();
    }

    private boolean hasLength(int distance, int length) throws BadInput {
        Tokens.Token word = tokens.peek(distance);
        return word != null && word.length() == length;
    }

    private boolean isCells(int distance) throws BadInput {
        Tokens.Token word = tokens.peek(distance);
        return word != null && word.text().allMatch(b -> format.symbols().indexOf(Character.toUpperCase(b)) >= 0);
    }

    /**
     * Takes a board's rows. With no N to find, only the layout can show that a board has too few or too many: a block
     * of the wrong height, a blank line, and then a block of about the right height, or the last.
     */
    private List<Tokens.Token> takeFixedCase(int n) throws BadInput {
        int rows = format.words(n);
        int block = blockHeight(0, rows + rows / 2);
        Tokens.Token after = tokens.peek(block);
        if (block == rows || after == null || !after.afterBlankLine()) {
            return tokens.take(rows);
        }
        int next = blockHeight(block, rows);
        boolean isLast = tokens.peek(block + next) == null && (block + next) % rows != 0;
        return tokens.take(isLast || (next >= rows - 2 && block + next != rows) ? block : rows);
    }

    /** How many words from {@code distance} on stand each on the line after the one before, up to {@code most}. */
    private int blockHeight(int distance, int most) throws BadInput {
        long firstLine = requireNonNull(tokens.peek(distance)).line();
        int words = 1;
        Tokens.Token word = tokens.peek(distance + 1);
        while (words < most && word != null && word.line() == firstLine + words) {
            word = tokens.peek(distance + ++words);
        }
        return words;
    }

    private Instance instance(int n, List<Tokens.Token> words) throws BadRecord {
        if (n < 0) {
            String reason = "N is " + Visible.quote(words.get(0).text()) + "; expected a number";
            throw new BadRecord(Cause.BAD_NUMBER, Role.SIZE, reason);
        }
        if (!format.allows(n)) {
            throw new BadRecord(Cause.OUT_OF_RANGE, Role.SIZE, format.outOfRange(Words.number(n)));
        }
        List<Tokens.Token> body = format.statesN() ? words.subList(1, words.size()) : words;
        if (body.size() != format.words(n)) {
            boolean few = body.size() < format.words(n);
            String reason = "the case has " + (few ? body.size() : "more than " + format.words(n))
                    + (format.isSpaced() ? " cells" : " rows of cells") + "; expected " + format.words(n);
            throw new BadRecord(few ? Cause.MISSING_CELL : Cause.EXTRA_CELL, null, reason);
        }
        ByteArrayOutputStream cells = new ByteArrayOutputStream();
        for (int i = 0; i < body.size(); i++) {
            Span word = body.get(i).text();
            if (body.get(i).length() != format.wordLength(n)) {
                throw wrongLength(body.get(i), format.isSpaced() ? i / n : i, n);
            }
            cells.write(word.bytes(), word.from(), word.length());
        }
        return read(n, Span.of(cells.toByteArray()));
    }

    private BadRecord wrongLength(Tokens.Token word, int bodyLine, int n) {
        Role role = format.body() == Format.Body.START_AND_TARGET && bodyLine == 1 ? Role.TARGET : Role.START;
        OptionalInt stray = IntStream.range(0, word.text().length())
                .filter(i -> word.text().at(i) < ' ')
                .findFirst();
        if (stray.isPresent()) {
            String where = "position " + Words.number(stray.getAsInt() + 1) + " on line " + Words.number(word.line());
            return SpellingFaults.badSymbol(
                    role,
                    word.text(),
                    Visible.name(word.text().codePointAt(stray.getAsInt())) + " at " + where,
                    Words.either(format.symbols()));
        }
        String reason = format.lineName(bodyLine) + ", on line " + Words.number(word.line()) + ", has "
                + Words.count(word.length(), "cell")
                + (format.isSpaced() ? " with no space between" : "; expected " + Words.number(n));
        return new BadRecord(Cause.WRONG_LENGTH, role, reason);
    }

    private Instance read(int n, Span cells) throws BadRecord {
        Size size = format.size(n);
        Span start = cells.slice(0, size.cells());
        Instance instance =
                Spelling.USUAL.read(problem.puzzle(), start, cells.slice(size.cells(), cells.length()), size.asGrid());
        if (!instance.size().equals(size)) {
            String reason = "the rows hold a separator; expected only " + Words.either(format.symbols());
            throw new BadRecord(Cause.BAD_SYMBOL, Role.START, reason);
        }
        return instance;
    }
}
