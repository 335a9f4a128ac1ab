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

/**
 * Reads an input file of an online judge as records, for {@link FormatChooser}. Each test case becomes a record, and
 * the case's name becomes the record's id. The file may also be several judge inputs that were joined together.
 */
final class JudgeRecords {
    static final String DRAWN_BOARDS_ADVICE = ". A file whose name ends in .in is read as a judge's input; if it holds"
            + " only drawn boards, with a row on each line, use --format grids";

    private final Problem problem;
    private final InputReader reader;

    /** The size that {@code --size} requires of every case, if it was given. */
    private final @Nullable Size requiredSize;

    /**
     * True if the judge's format was only guessed from the extension {@code .in}. The file may then really hold boards
     * drawn one row per line, so an error message may suggest {@code --format grids}.
     */
    private final boolean mayBeDrawnBoards;

    /** Checks the whole input, and throws if it has any fault other than extra or missing white space. */
    JudgeRecords(InputStream utf8, Problem problem, ReadOptions options) throws BadInput {
        this.problem = problem;
        mayBeDrawnBoards = options.format() == null && problem.puzzle().isGrid();
        requiredSize = options.enforcesGivenSize()
                ? StatedSizes.fromSizeOption(options, problem.puzzle(), problem.puzzle())
                : null;
        try (RereadableBytes text = RereadableBytes.of(utf8::transferTo);
                InputStream firstPass = text.open()) {
            // This first pass only validates the input. A missing row may be noticed only at the end of the file. With
            // a single pass, wrong results could already have been written to standard output by then.
            openReader(firstPass).forEach(ignored -> {});
            reader = openReader(text.open());
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    private InputReader openReader(InputStream input) throws IOException {
        return InputReader.concatenated(problem.format(), input, this::failure);
    }

    private BadInput failure(Fault fault) {
        // We suggest --format grids only for a fault on line 1. A later fault may be a missing row in a real judge's
        // input, and --format grids would then solve the wrong board.
        return new BadInput(fault.withLine() + (mayBeDrawnBoards && fault.line() == 1 ? DRAWN_BOARDS_ADVICE : ""));
    }

    /** Returns the next record, or null at the end of the input. */
    @Nullable
    ParsedRecord next() throws BadInput {
        GivenCase given;
        try {
            given = reader.next();
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
        if (given == null) {
            return null;
        }
        Puzzle puzzle = problem.puzzle();
        try {
            return new ParsedRecord.Valid(
                    given.line(),
                    puzzle,
                    checkedInstance(given),
                    OptionalLong.empty(),
                    new CaseName(given.name()),
                    problem.answers());
        } catch (BadRecord fault) {
            Span start = Span.of(problem.format().toProblemSymbols(given.setup().start()));
            return ParsedRecord.Rejected.of(given.line(), Span.of(given.name()), puzzle, fault, start);
        }
    }

    /**
     * Returns the puzzle to solve for one test case. Throws if the board has the wrong size, or if the case breaks a
     * guarantee that the problem statement makes about its inputs.
     */
    private Instance checkedInstance(GivenCase given) throws BadRecord {
        Optional<Fault> broken = problem.brokenPromise(given.setup());
        if (broken.isPresent()) {
            throw new BadRecord(FaultCode.BROKEN_PROMISE, null, broken.get().message());
        }
        Instance instance = problem.puzzle().read(given.setup());
        if (requiredSize != null) {
            StatedSizes.check(instance, Span.EMPTY, requiredSize, "--size");
        }
        return instance;
    }

    /**
     * These are the fields of a judge's test case. The case has no columns, so its only field is its name, used as the
     * id.
     */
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
