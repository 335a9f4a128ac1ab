package io.flipbatch.batch.rows;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.batch.result.AnswerCheck;
import io.flipbatch.batch.result.Result;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.text.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The columns that results can have. To add a column, add a constant here, a case in {@link #write}, and a line in
 * {@link ResultLayout#columns}.
 */
public enum ResultColumn {
    LINE,
    ID,
    PUZZLE,
    SIZE,
    STATUS,
    ANSWER,
    EXPECTED,
    CHECK,
    VERDICT,
    EXTRA,
    MOVES,
    SOLUTIONS,
    PROOF,
    LEFT,
    WHY,
    REASON;

    /** The columns that every results file starts with. */
    public static final List<ResultColumn> FIRST = List.of(LINE, ID, PUZZLE, SIZE, STATUS, ANSWER);

    private static final Span SOLVED = Span.of("solved");
    private static final Span UNSOLVABLE = Span.of("unsolvable");
    private static final Span UNPROVEN = Span.of("unproven");
    private static final Span REJECTED = Span.of("rejected");

    private static final Span OK = Span.of("ok");
    private static final Span WRONG = Span.of("wrong");

    private final String label = name().toLowerCase(Locale.ROOT);

    /** Writes a result's value in this column. */
    public void write(Result result, MoveStyle style, RowWriter out) {
        ParsedRecord entry = result.entry();
        Outcome outcome = result.outcome();
        Grade grade = result.grade();
        switch (this) {
            case LINE -> out.number(entry.line());
            case ID -> id(entry, out);
            case PUZZLE -> puzzle(entry, out);
            case SIZE -> size(entry, out);
            case STATUS -> out.word(status(outcome));
            case ANSWER -> answer(outcome, out);
            case EXPECTED -> expected(entry, out);
            case CHECK ->
                word(
                        result.check() == AnswerCheck.NONE ? Span.EMPTY : result.check() == AnswerCheck.OK ? OK : WRONG,
                        out);
            case VERDICT ->
                word(grade == null ? Span.EMPTY : Span.of(grade.verdict().toString()), out);
            case EXTRA ->
                (grade == null ? OptionalInt.empty() : grade.extra()).ifPresentOrElse(out::number, out::empty);
            case MOVES -> moves(entry, outcome, style, out);
            case SOLUTIONS -> word(solutions(entry), out);
            case PROOF -> word(proof(entry, outcome), out);
            case LEFT -> result.left().ifPresentOrElse(out::number, out::empty);
            case WHY -> out.text(Span.of(result.why()));
            case REASON -> out.text(Span.of(requireNonNullElse(result.reason(), "")));
        }
    }

    /**
     * Writes the columns in {@link #FIRST}. Most rows have only these, and a loop over them made a whole run 5% slower.
     */
    static void writeFirst(ParsedRecord entry, @Nullable Outcome outcome, RowWriter out) {
        out.column(LINE.label);
        out.number(entry.line());
        out.column(ID.label);
        id(entry, out);
        out.column(PUZZLE.label);
        puzzle(entry, out);
        out.column(SIZE.label);
        size(entry, out);
        out.column(STATUS.label);
        out.word(status(outcome));
        out.column(ANSWER.label);
        answer(outcome, out);
    }

    private static void puzzle(ParsedRecord entry, RowWriter out) {
        Puzzle puzzle = entry.puzzle();
        word(puzzle == null ? Span.EMPTY : puzzle.nameBytes(), out);
    }

    private static void word(Span word, RowWriter out) {
        if (word.isEmpty()) {
            out.empty();
        } else {
            out.word(word);
        }
    }

    private static void id(ParsedRecord entry, RowWriter out) {
        int column = entry.fields().columns().of(Role.ID);
        Span json = entry.fields().json(column);
        // An id that was a JSON number is copied as it is, so that it does not become a string.
        if (json != null && json.equals(entry.id())) {
            out.copy(entry.fields(), column);
        } else {
            out.id(entry.id());
        }
    }

    private static void size(ParsedRecord entry, RowWriter out) {
        if (entry instanceof ParsedRecord.Valid valid) {
            out.size(valid.size());
        } else {
            out.empty();
        }
    }

    /**
     * Returns the status as constant bytes. Encoding {@link Outcome#status} would cost as much as solving a small
     * board.
     */
    private static Span status(@Nullable Outcome outcome) {
        if (outcome instanceof Outcome.Solved) {
            return SOLVED;
        }
        return outcome instanceof Outcome.Unsolvable ? UNSOLVABLE : outcome == null ? REJECTED : UNPROVEN;
    }

    private static void answer(@Nullable Outcome outcome, RowWriter out) {
        if (outcome instanceof Outcome.Solved solved) {
            out.number(solved.minimum());
        } else if (outcome instanceof Outcome.Unsolvable) {
            out.number(-1);
        } else {
            out.empty();
        }
    }

    private static void expected(ParsedRecord entry, RowWriter out) {
        if (entry instanceof ParsedRecord.Valid valid && valid.expected().isPresent()) {
            out.number(valid.expected().getAsLong());
        } else {
            out.empty();
        }
    }

    private static void moves(ParsedRecord entry, @Nullable Outcome outcome, MoveStyle style, RowWriter out) {
        if (entry instanceof ParsedRecord.Valid valid && outcome instanceof Outcome.Solved solved) {
            valid.instance().replay(solved);
            out.moves(style.write(valid.instance(), solved));
        } else {
            out.empty();
        }
    }

    /** Returns the number of solutions as text, because it can have thousands of digits. */
    private static Span solutions(ParsedRecord entry) {
        return entry instanceof ParsedRecord.Valid valid
                ? Span.of(valid.instance()
                        .solutionCount()
                        .map(BigInteger::toString)
                        .orElse(""))
                : Span.EMPTY;
    }

    private static Span proof(ParsedRecord entry, @Nullable Outcome outcome) {
        return entry instanceof ParsedRecord.Valid valid && outcome instanceof Outcome.Unsolvable
                ? Span.of(valid.instance().proof().orElse(""))
                : Span.EMPTY;
    }

    @Override
    public String toString() {
        return label;
    }
}
