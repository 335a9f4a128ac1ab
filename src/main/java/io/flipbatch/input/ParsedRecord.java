package io.flipbatch.input;

import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One record of an input, read. */
public sealed interface ParsedRecord {
    /** An id may have to be quoted and is written twice, so one as long as a whole record would not fit the heap. */
    int MAX_ID_BYTES = 1 << 20;

    /** The physical line on which the record starts, from 1. */
    long line();

    Span id();

    /** The puzzle that the record names, which a rejected one may not. */
    @Nullable
    Puzzle puzzle();

    /** The record's fields, which last only as long as its chunk. */
    Fields fields();

    /** A record that can be solved, with the answer that its file expects. Its id lasts only as long as its chunk. */
    final class Valid implements ParsedRecord {
        // Not a record, for the reason given in Span: final fields would make short records 3% slower.
        private long line;

        private Puzzle puzzle;
        private Instance instance;
        private Size size;
        private OptionalLong expected;
        private Fields fields;
        private @Nullable AnswerFormat answers;

        public Valid(long line, Puzzle puzzle, Instance instance, OptionalLong expected, Fields fields) {
            this(line, puzzle, instance, expected, fields, null);
        }

        /** A case of a judge's problem has that problem's {@code answers}. */
        public Valid(
                long line,
                Puzzle puzzle,
                Instance instance,
                OptionalLong expected,
                Fields fields,
                @Nullable AnswerFormat answers) {
            this.answers = answers;
            this.line = line;

            this.puzzle = puzzle;
            this.instance = instance;
            this.expected = expected;
            this.fields = fields;
            size = instance.size();
        }

        @Override
        public long line() {
            return line;
        }

        @Override
        public Span id() {
            return fields.get(Role.ID);
        }

        @Override
        public Puzzle puzzle() {
            return puzzle;
        }

        public Instance instance() {
            return instance;
        }

        /** The outcome that counts for this record, given that of its instance. */
        public Outcome counted(Outcome outcome) {
            return answers == null ? outcome : answers.counted(outcome);
        }

        public Size size() {
            return size;
        }

        public OptionalLong expected() {
            return expected;
        }

        @Override
        public Fields fields() {
            return fields;
        }
    }

    /**
     * A record that cannot be solved.
     *
     * @param column the column at fault as the file names it, or empty
     * @param text the start of the record
     */
    record Rejected(
            long line, Span id, @Nullable Puzzle puzzle, String column, BadRecord fault, String text, Fields fields)
            implements ParsedRecord {
        public static final int TEXT_LENGTH = 200;

        /** A record whose fields are not known. */
        public static Rejected of(long line, Span id, @Nullable Puzzle puzzle, BadRecord fault, Span record) {
            String column = Objects.toString(fault.role(), "");
            return new Rejected(line, id.copy(), puzzle, column, fault, record.head(TEXT_LENGTH), Fields.NONE);
        }
    }
}
