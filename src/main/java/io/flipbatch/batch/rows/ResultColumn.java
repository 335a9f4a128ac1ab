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
import java.util.Optional;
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

    /** Writes this column of a result's row. */
    public void write(Result result, MoveStyle style, RowWriter out) {
        ParsedRecord record = result.parsedRecord();
        Outcome outcome = result.outcome();
        Grade grade = result.grade();
        out.column(label);
        switch (this) {
            case LINE -> out.number(record.line());
            case ID -> id(record, out);
            case PUZZLE -> puzzle(record, out);
            case SIZE -> size(record, out);
            case STATUS -> out.word(status(outcome));
            case ANSWER -> answer(outcome, out);
            case EXPECTED -> expected(record, out);
            case CHECK -> word(check(result.check()), out);
            case VERDICT ->
                word(grade == null ? Span.EMPTY : Span.of(grade.verdict().toString()), out);
            case EXTRA ->
                (grade == null ? OptionalInt.empty() : grade.extra()).ifPresentOrElse(out::number, out::empty);
            case MOVES -> moves(record, outcome, style, out);
            case SOLUTIONS -> word(solutions(record), out);
            case PROOF -> word(proof(record, outcome), out);
            case LEFT -> result.movesLeft().ifPresentOrElse(out::number, out::empty);
            case WHY -> out.text(Span.of(result.why()));
            case REASON -> out.text(Span.of(requireNonNullElse(result.attentionReason(), "")));
        }
    }

    /**
     * Writes the six columns that every results file starts with. This method makes six separate calls for speed. Most
     * rows have only these columns, and a loop over them made a whole run 5% slower.
     */
    static void writeFirst(ParsedRecord record, @Nullable Outcome outcome, RowWriter out) {
        out.column(LINE.label);
        out.number(record.line());
        out.column(ID.label);
        id(record, out);
        out.column(PUZZLE.label);
        puzzle(record, out);
        out.column(SIZE.label);
        size(record, out);
        out.column(STATUS.label);
        out.word(status(outcome));
        out.column(ANSWER.label);
        answer(outcome, out);
    }

    private static void puzzle(ParsedRecord record, RowWriter out) {
        Puzzle puzzle = record.puzzle();
        word(puzzle == null ? Span.EMPTY : puzzle.nameBytes(), out);
    }

    private static void word(Span word, RowWriter out) {
        if (word.isEmpty()) {
            out.empty();
        } else {
            out.word(word);
        }
    }

    private static void id(ParsedRecord record, RowWriter out) {
        int column = record.fields().columns().of(Role.ID);
        Span json = record.fields().json(column);
        // The JSON text of a number equals the id itself. The JSON text of a string does not, because it has quotes.
        // Copy a number as it was written, so that the id 17 does not become the string "17".
        if (json != null && json.equals(record.id())) {
            out.copy(record.fields(), column);
        } else {
            out.id(record.id());
        }
    }

    private static void size(ParsedRecord record, RowWriter out) {
        if (record instanceof ParsedRecord.Valid valid) {
            out.size(valid.size());
        } else {
            out.empty();
        }
    }

    /**
     * Returns the status word as ready-made bytes. Converting a string to bytes for each row would cost as much as
     * solving a small board.
     */
    private static Span status(@Nullable Outcome outcome) {
        if (outcome instanceof Outcome.Solved) {
            return SOLVED;
        }
        if (outcome instanceof Outcome.Unsolvable) {
            return UNSOLVABLE;
        }
        return outcome == null ? REJECTED : UNPROVEN;
    }

    private static Span check(AnswerCheck check) {
        return switch (check) {
            case OK -> OK;
            case WRONG -> WRONG;
            case NONE -> Span.EMPTY;
        };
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

    private static void expected(ParsedRecord record, RowWriter out) {
        if (record instanceof ParsedRecord.Valid valid && valid.expected().isPresent()) {
            out.number(valid.expected().getAsLong());
        } else {
            out.empty();
        }
    }

    private static void moves(ParsedRecord record, @Nullable Outcome outcome, MoveStyle style, RowWriter out) {
        if (record instanceof ParsedRecord.Valid valid && outcome instanceof Outcome.Solved solved) {
            // Replaying the moves checks that they really solve the board before they are written.
            valid.instance().replay(solved);
            out.moves(style.write(valid.instance(), solved));
        } else {
            out.empty();
        }
    }

    /** Returns the number of solutions as text, because it can have thousands of digits. */
    private static Span solutions(ParsedRecord record) {
        Optional<BigInteger> count =
                record instanceof ParsedRecord.Valid valid ? valid.instance().solutionCount() : Optional.empty();
        return Span.of(count.map(BigInteger::toString).orElse(""));
    }

    private static Span proof(ParsedRecord record, @Nullable Outcome outcome) {
        return record instanceof ParsedRecord.Valid valid && outcome instanceof Outcome.Unsolvable
                ? Span.of(valid.instance().proof().orElse(""))
                : Span.EMPTY;
    }

    @Override
    public String toString() {
        return label;
    }
}
