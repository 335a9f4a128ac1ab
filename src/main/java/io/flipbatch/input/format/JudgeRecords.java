package io.flipbatch.input.format;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.StatedSizes;
import io.flipbatch.io.RereadableBytes;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Promise;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.problem.read.GivenCase;
import io.flipbatch.problem.read.InputReader;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The records of a judge's input, given once or many times over: a record for each case, with its name as the id. */
final class JudgeRecords {
    static final String DRAWN_BOARDS_ADVICE = ". A file whose name ends in .in is read as a judge's input; if it holds"
            + " only drawn boards, with a row on each line, use --format grids";

    private final Problem problem;
    private final InputReader reader;

    /** The size that {@code --size} requires of every case, if it was given. */
    private final @Nullable Size requiredSize;

    private final boolean mayBeDrawnBoards;

    /** Fails if the input has any fault beyond white space. */
    JudgeRecords(InputStream utf8, Problem problem, ReadOptions options) throws BadInput {
        this.problem = problem;
        mayBeDrawnBoards = options.format() == null && problem.puzzle().isGrid();
        requiredSize = options.shapeBinds() ? StatedSizes.given(options, problem.puzzle(), problem.puzzle()) : null;
        try (RereadableBytes text = RereadableBytes.of(utf8::transferTo);
                InputStream trial = text.open()) {
            // A lost row may show only at the end, and results on standard output cannot be taken back.
            reader(trial).forEach(any -> {});
            reader = reader(text.open());
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    private InputReader reader(InputStream input) throws IOException {
        return InputReader.joined(problem.format(), input, this::failure);
    }

    private BadInput failure(Fault fault) {
        // A later fault may be a lost row in a real judge's input, and --format grids would solve the wrong board.
        return new BadInput(fault.withLine() + (mayBeDrawnBoards && fault.line() == 1 ? DRAWN_BOARDS_ADVICE : ""));
    }

    /** The next record, or null at the end.  */
    @Nullable
    ParsedRecord next() throws BadInput {
        GivenCase valid;
        try {
            valid = reader.next();
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
        if (valid == null) {
            return null;
        }
        Puzzle puzzle = problem.puzzle();
        try {
            return new ParsedRecord.Valid(
                    valid.line(),
                    puzzle,
                    checkedInstance(valid),
                    OptionalLong.empty(),
                    new CaseName(valid.name()),
                    problem.answers());
        } catch (BadRecord fault) {
            Span start = Span.of(problem.format().respell(valid.setup().start()));
            return ParsedRecord.Rejected.of(valid.line(), Span.of(valid.name()), puzzle, fault, start);
        }
    }

    /** Returns a case's instance, or throws if the case breaks a promise of the problem or has the wrong size. */
    private Instance checkedInstance(GivenCase given) throws BadRecord {
        Optional<Promise> broken = problem.brokenBy(given.setup());
        if (broken.isPresent()) {
            throw new BadRecord(FaultCode.BROKEN_PROMISE, null, broken.get().complaint());
        }
        Instance instance = problem.puzzle().read(given.setup());
        if (requiredSize != null) {
            StatedSizes.check(instance, Span.EMPTY, requiredSize, "--size");
        }
        return instance;
    }

    /** A case has no columns that could be kept, but it has an id. */
    private record CaseName(String name) implements Fields {
        @Override
        public Columns columns() {
            return Columns.NONE;
        }

        @Override
        public Span text(int column) {
            return Span.EMPTY;
        }

        @Override
        public Span get(Role role) {
            return role == Role.ID ? Span.of(name) : Span.EMPTY;
        }
    }
}
