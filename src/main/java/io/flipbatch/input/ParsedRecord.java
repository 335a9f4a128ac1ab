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

/**
 * One record of an input after parsing. It is either {@link Valid} and ready for the solver, or {@link Rejected} with a
 * reason.
 */
public sealed interface ParsedRecord {
    /**
     * A record whose id is longer than this is rejected. Output rows include the id and are built in memory, so a huge
     * id could exhaust the heap.
     */
    int MAX_ID_BYTES = 1 << 20;

    /** Returns the line of the file on which the record starts. The first line is 1. */
    long line();

    Span id();

    /** Returns the record's puzzle, or null if the record was rejected and its puzzle is unknown. */
    @Nullable
    Puzzle puzzle();

    /**
     * Returns the record's fields. They are valid only while the record's {@link Chunk} is in use, because buffers are
     * reused.
     */
    Fields fields();

    /**
     * A well-formed record that is ready for the solver. It includes the expected answer, if the input file gives one.
     * The id points into a reused buffer, so it is valid only while the record's {@link Chunk} is in use.
     */
    final class Valid implements ParsedRecord {
        // The fields are deliberately not final, so this class cannot be a Java record. On ARM, Java 17 adds a memory
        // barrier when it constructs an object with final fields. That made the processing of short input lines 3%
        // slower.
        private long line;

        private Puzzle puzzle;
        private Instance instance;
        private Size size;
        private OptionalLong expected;
        private Fields fields;
        private @Nullable AnswerFormat answers;

        public Valid(long line, Puzzle puzzle, Instance instance, OptionalLong expected, Fields fields) {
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

        /** Adds the extra rules of an online judge's problem, such as a limit of six moves, and returns this record. */
        public Valid withProblemRules(AnswerFormat rules) {
            answers = rules;
            return this;
        }

        /**
         * Applies the rules of the judge's problem, if there is one, to the solver's outcome. For example, if the
         * problem allows at most six moves, a board that needs seven counts as unsolvable.
         */
        public Outcome applyProblemRules(Outcome outcome) {
            return answers == null ? outcome : answers.withMoveLimit(outcome);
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
     * A record that cannot be solved, because of the given fault.
     *
     * @param column the header of the column at fault, or an empty string if no single column is at fault
     * @param text the first characters of the record, which help the user to find it
     */
    record Rejected(
            long line, Span id, @Nullable Puzzle puzzle, String column, BadRecord fault, String text, Fields fields)
            implements ParsedRecord {
        /** Only this much of a rejected record's text is kept, because the record may be megabytes long. */
        public static final int TEXT_LENGTH = 200;

        /** Returns a rejection for a record that could not be split into fields. */
        public static Rejected of(long line, Span id, @Nullable Puzzle puzzle, BadRecord fault, Span record) {
            String column = Objects.toString(fault.role(), "");
            return new Rejected(line, id.copy(), puzzle, column, fault, record.head(TEXT_LENGTH), Fields.NONE);
        }
    }
}
