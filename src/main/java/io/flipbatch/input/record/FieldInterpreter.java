package io.flipbatch.input.record;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ParsedRecord.Rejected;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.UnusedColumns.OverlookedColumn;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.BoardFaults;
import io.flipbatch.puzzle.lightsout.Rules;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Turns the {@link Fields} of a record into a {@link ParsedRecord}: either a puzzle instance to solve, or a rejection
 * with its reason. Each input has one interpreter, which its format reader calls for every record. This class is
 * thread-safe.
 */
public final class FieldInterpreter {
    private final ReadOptions options;
    private final @Nullable Puzzle defaultPuzzle;
    private final PuzzleNames names;
    private final UnusedColumns unusedColumns;
    private final DeclaredMovesReader declaredMoves;
    private final ConstantColumns constants;

    /**
     * Creates an interpreter for one input.
     *
     * @param folderValues the columns that folder names such as {@code puzzle=bulbs} add to every record
     */
    public FieldInterpreter(ReadOptions options, Map<String, String> folderValues, FaultPolicy policy) {
        this.options = options;
        names = new PuzzleNames(policy);
        constants = new ConstantColumns(folderValues, options, names::isKnown);
        declaredMoves = new DeclaredMovesReader(options, policy);
        Span constantName = constants.get(Role.PUZZLE);
        defaultPuzzle = constantName.isEmpty() ? options.puzzle() : names.findOr(constantName, options.puzzle());
        unusedColumns = new UnusedColumns(options, names);
    }

    public ReadOptions options() {
        return options;
    }

    /**
     * Returns the puzzle to use when a record does not name its puzzle, or null if there is no default. The default
     * comes from an option such as {@code --puzzle bulbs}, or from a folder name such as {@code puzzle=bulbs}.
     */
    public @Nullable Puzzle defaultPuzzle() {
        return defaultPuzzle;
    }

    /**
     * Returns whether every record gets a value for this role from outside the file. For example, {@code SIZE} gives
     * true after {@code --value size=5}, or in a folder named {@code size=5}.
     */
    public boolean isConstant(Role role) {
        return !constants.get(role).isEmpty();
    }

    /**
     * Returns the given columns plus any columns that have the same value in every record. For example, {@code --value
     * size=5} adds a "size" column, and so does a folder named {@code size=5}.
     */
    public Columns withConstants(Columns columns) {
        return constants.addTo(columns);
    }

    /**
     * Returns the record as a puzzle to solve, or as a rejection if any of its fields is faulty.
     *
     * @param line the line of the file on which the record starts
     * @param record the whole text of the record, whose beginning is quoted in a rejection
     */
    public ParsedRecord read(long line, Fields recordFields, Span record) {
        Fields fields = constants.addTo(recordFields);
        try {
            if (fields instanceof ConstantColumns.Joined joined) {
                joined.checkAgreement();
            }
            checkId(fields);
            Puzzle withoutMoves = puzzle(fields);
            Size stated = StatedSizes.fromRecord(fields);
            Size given = StatedSizes.fromSizeOption(options, withoutMoves, defaultPuzzle);
            Puzzle puzzle = declaredMoves.withDeclaredMoves(withoutMoves, fields, stated != null ? stated : given);
            Instance instance = instance(puzzle, fields, stated, given);
            ParsedRecord.Valid valid = new ParsedRecord.Valid(line, puzzle, instance, expected(fields), fields);
            OverlookedColumn overlooked = fields.columns().unused().length > 0 ? unusedColumns.check(valid) : null;
            return overlooked == null ? valid : reject(line, fields, overlooked.column(), overlooked.fault(), record);
        } catch (BadRecord fault) {
            return reject(line, recordFields, fault, record);
        }
    }

    /** Rejects the record if {@code fault} is not null, and reads it as usual if {@code fault} is null. */
    public ParsedRecord read(long line, Fields fields, @Nullable BadRecord fault, Span record) {
        return fault == null ? read(line, fields, record) : reject(line, fields, fault, record);
    }

    /**
     * Marks a record as rejected because of {@code fault}. The result includes the record's id and puzzle, if they can
     * be read.
     */
    public Rejected reject(long line, Fields recordFields, BadRecord fault, Span record) {
        Fields fields = constants.addTo(recordFields);
        Role role = fault.role();
        String column = role == null ? "" : fields.columns().name(role);
        return reject(line, fields, column, withAdviceToIgnoreColumn(fault, fields), record);
    }

    /**
     * Adds a hint to the error if flipbatch may have guessed a column's meaning wrongly. For example, flipbatch reads
     * {@code "type": "easy"} as an unknown puzzle called "easy". The hint suggests {@code --column puzzle=}, where the
     * empty name means "no column holds the puzzle".
     */
    private BadRecord withAdviceToIgnoreColumn(BadRecord fault, Fields fields) {
        Role role = fault.role();
        if (role == null || !fields.columns().isByHeaderAlone(role) || !mayMeanSomethingElse(role, fault, fields)) {
            return fault;
        }
        String advice = ". If " + SafeText.quote(fields.columns().name(role)) + " means something else, say so with"
                + " --column " + role + "=";
        return new BadRecord(fault.kind(), role, fault.reason() + advice);
    }

    /**
     * Returns whether an invalid field is probably unrelated data under a misleading column name. If so, the error
     * message suggests ignoring the column. For example, {@code r1c1} in a "target" column is not a board at all, so
     * the result is true. {@code 111/1x1} is a target board with a typo, so the result is false.
     */
    private boolean mayMeanSomethingElse(Role role, BadRecord fault, Fields fields) {
        if (role != Role.TARGET) {
            return fault.kind() == FaultCode.UNKNOWN_PUZZLE || fault.kind() == FaultCode.BAD_NUMBER;
        }
        Puzzle puzzle = knownPuzzle(fields);
        if (puzzle == null || puzzle.targetRule() == Puzzle.Target.REQUIRED) {
            return false;
        }
        Span target = fields.value(role);
        boolean hasOtherLength = !options.hasPackedBoards()
                && target.length() != fields.value(Role.START).length();
        return puzzle.targetRule() == Puzzle.Target.NONE
                || hasOtherLength
                || !options.boardEncoding().resembles(puzzle, target);
    }

    private Rejected reject(long line, Fields fields, String column, BadRecord fault, Span record) {
        Span id = fields.get(Role.ID);
        Span keptId = id.length() > ParsedRecord.MAX_ID_BYTES ? Span.of(id.head(Rejected.TEXT_LENGTH)) : id.copy();
        return new Rejected(
                line, keptId, knownPuzzle(fields), column, fault, record.head(Rejected.TEXT_LENGTH), fields);
    }

    private void checkId(Fields fields) throws BadRecord {
        Span id = fields.get(Role.ID);
        if (id.length() > ParsedRecord.MAX_ID_BYTES) {
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.ID, "id is longer than the limit of 1 MiB");
        }
        if (!id.isUtf8()) {
            throw BoardFaults.undecodable(Role.ID);
        }
    }

    /** Returns whether a text is the name of a puzzle. */
    public boolean isPuzzle(Span text) {
        return names.isKnown(FieldValues.value(text));
    }

    /** Returns the record's puzzle, or null if the puzzle is missing or not valid. */
    public @Nullable Puzzle knownPuzzle(Fields fields) {
        try {
            return puzzle(fields);
        } catch (BadRecord unknown) {
            return null;
        }
    }

    private Puzzle puzzle(Fields fields) throws BadRecord {
        Span name = fields.value(Role.PUZZLE);
        Puzzle puzzle = name.isEmpty() ? defaultPuzzle : names.find(name);
        if (puzzle == null) {
            throw new BadRecord(
                    FaultCode.MISSING_CELL, Role.PUZZLE, "the record names no puzzle; name one, or use --puzzle");
        }
        Span colours = fields.value(Role.COLOURS);
        return colours.isEmpty() ? puzzle : withColours(puzzle, colours, name);
    }

    /**
     * Returns a variant of the puzzle that has {@code value} colours. Throws if the puzzle's name already states a
     * different number, as when {@code value} is 4 and {@code name} is {@code lights-out+mod3}.
     */
    private Puzzle withColours(Puzzle puzzle, Span value, Span name) throws BadRecord {
        int colours = FieldValues.positiveInt(value);
        if (colours < 2 || colours > Rules.MAX_COLOURS) {
            throw badNumber(Role.COLOURS, value, "a number from 2 to " + Rules.MAX_COLOURS);
        }
        if (puzzle.symbols().length() == colours) {
            return puzzle;
        }
        if (PuzzleNames.statesColours(name.toString())) {
            String reason = "colours is " + colours + ", but the puzzle is " + SafeText.quote(puzzle.name());
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.COLOURS, reason);
        }
        return names.withColours(puzzle, colours);
    }

    /**
     * Parses the start and target boards, and checks their size.
     *
     * @param stated the size in the record's size column, or null
     * @param given the size from the {@code --size} option, or null
     */
    private Instance instance(Puzzle puzzle, Fields fields, @Nullable Size stated, @Nullable Size given)
            throws BadRecord {
        Span start = fields.value(Role.START);
        Instance instance =
                options.boardEncoding().read(puzzle, start, fields.value(Role.TARGET), stated != null ? stated : given);
        if (stated != null) {
            StatedSizes.check(instance, start, stated, "size");
        }
        if (given != null && options.enforcesGivenSize()) {
            StatedSizes.check(instance, start, given, "--size");
        }
        return instance;
    }

    private static OptionalLong expected(Fields fields) throws BadRecord {
        Span value = fields.value(Role.EXPECTED);
        if (value.isEmpty()) {
            return OptionalLong.empty();
        }
        OptionalLong number = FieldValues.wholeNumber(value);
        if (number.isEmpty()) {
            throw badNumber(Role.EXPECTED, value, "a whole number in plain digits, or -1 for no solution");
        }
        return number;
    }

    static BadRecord badNumber(Role role, Span value, String wanted) {
        String reason = role + " is " + SafeText.quote(value) + "; it should be " + wanted;
        return value.isUtf8() ? new BadRecord(FaultCode.BAD_NUMBER, role, reason) : BoardFaults.undecodable(role);
    }
}
