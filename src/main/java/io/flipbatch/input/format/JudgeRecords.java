package io.flipbatch.input.format;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.FieldInterpreter;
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
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads an input file of an online judge as records, for {@link FormatChooser}. Each test case becomes a record, and
 * the case's name becomes the record's id. The file may also be several judge inputs that were joined together.
 */
final class JudgeRecords implements FormatReader {
    private static final String DRAWN_BOARDS_ADVICE =
            ". A file whose name ends in .in is read as a judge's input; if it holds"
                    + " only drawn boards, with a row on each line, use --format grids";

    private final Problem problem;
    private final InputReader reader;

    /** The board size from {@code --size}, or null if any size is allowed. Boards of other sizes are rejected. */
    private final @Nullable Size requiredSize;

    /**
     * True if the file may have been misidentified. flipbatch assumes that a file named {@code a.in} is the input of a
     * programming contest problem, but the file may be just a list of grids. If this is true, the message for a parse
     * error on line 1 suggests {@code --format grids}.
     */
    private final boolean mayBeDrawnBoards;

    /**
     * Opens an input file for the contest problem that the user chose with {@code --puzzle}. The whole file is checked
     * first, and any error in its format throws. Extra or missing white space is tolerated.
     */
    JudgeRecords(InputStream utf8, FieldInterpreter interpreter) throws IOException {
        ReadOptions options = interpreter.options();
        Problem named = options.problem();
        if (named == null) {
            throw new BadInput("a judge's input does not say which problem it is for; name it with --puzzle"
                    + (options.format() == null ? DRAWN_BOARDS_ADVICE : ""));
        }
        if (Stream.of(Role.values()).anyMatch(role -> role != Role.ID && interpreter.isConstant(role))) {
            throw new BadInput("a judge's input cannot have the columns that its folders or --value give; name the"
                    + " folder that directly contains it as the input");
        }
        problem = named;
        Puzzle puzzle = problem.puzzle();
        mayBeDrawnBoards = options.format() == null && puzzle.isGrid();
        requiredSize = options.enforcesGivenSize() ? StatedSizes.fromSizeOption(options, puzzle, puzzle) : null;
        try (RereadableBytes text = RereadableBytes.of(utf8::transferTo);
                InputStream firstPass = text.open()) {
            // Read the input twice: first to validate it, and then to solve it. A missing row may be noticed only at
            // the end of the file, and by then a single pass would already have printed wrong results.
            InputReader.concatenated(problem.format(), firstPass, this::failure).forEach(ignored -> {});
            reader = InputReader.concatenated(problem.format(), text.open(), this::failure);
        }
    }

    private BadInput failure(Fault fault) {
        // Suggest --format grids only if the very first line is wrong. If the fault comes later, the file probably is
        // in the judge's format, and may just have lost a row. --format grids would hide that mistake by solving the
        // remaining rows as a smaller board.
        return new BadInput(fault.withLine() + (mayBeDrawnBoards && fault.line() == 1 ? DRAWN_BOARDS_ADVICE : ""));
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws IOException {
        ToIntFunction<ParsedRecord> cells = record ->
                record instanceof ParsedRecord.Valid valid ? valid.size().cells() : 0;
        return Block.take(this::nextRecord, mostRecords, mostBytes, cells, record -> record);
    }

    /** Returns the next record, or null at the end of the input. */
    private @Nullable ParsedRecord nextRecord() throws IOException {
        GivenCase given = reader.next();
        if (given == null) {
            return null;
        }
        Puzzle puzzle = problem.puzzle();
        try {
            Fields fields = new CaseName(given.name());
            return new ParsedRecord.Valid(given.line(), puzzle, checkedInstance(given), OptionalLong.empty(), fields)
                    .withProblemRules(problem.answers());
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

    /** Presents a test case as a record whose only field is its id. The id is the name of the test case. */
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
