package io.flipbatch.input.record;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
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

/** Gives the fields of one input's records their meaning, whichever format they came in. Thread-safe. */
public final class FieldInterpreter {

    private final ReadOptions options;

    private final @Nullable Puzzle defaultPuzzle;
    private final PuzzleNames names;
    private final UnusedColumns unused;
    private final DeclaredMovesReader wires;
    private final @Nullable ConstantColumns constants;

    /** Makes a reader for a file. Each record gains the columns in {@code constants}, which maps names to values. */
    public FieldInterpreter(ReadOptions options, Map<String, String> constants) {
        this(options, constants, FaultPolicy.FAIL_INPUT);
    }

    public FieldInterpreter(ReadOptions options, Map<String, String> constants, FaultPolicy policy) {
        this.options = options;
        names = new PuzzleNames(policy);
        this.constants = constants.isEmpty() && options.values().isEmpty()
                ? null
                : new ConstantColumns(constants, options, names::isKnown);
        wires = new DeclaredMovesReader(options, policy);
        Puzzle chosen = options.choice() == null ? null : options.choice().puzzle();
        Span named = this.constants == null ? Span.EMPTY : this.constants.get(Role.PUZZLE);
        defaultPuzzle = named.isEmpty() ? chosen : names.findOr(named, chosen);
        unused = new UnusedColumns(options, names);
    }

    public ReadOptions options() {
        return options;
    }

    /** The puzzle of records that name none. */
    public @Nullable Puzzle defaultPuzzle() {
        return defaultPuzzle;
    }

    /** Whether a constant gives every record a value for this role. */
    public boolean isConstant(Role role) {
        return constants != null && !constants.get(role).isEmpty();
    }

    /** The columns that entries have, where their records have {@code own}. */
    public Columns withConstants(Columns own) {
        return constants == null ? own : constants.addTo(own);
    }

    private Fields withConstants(Fields own) {
        return constants == null ? own : constants.addTo(own);
    }

    /** Reads the fields of the record whose whole text is {@code record}. */
    public ParsedRecord read(long line, Fields own, Span record) {
        Fields fields = withConstants(own);
        try {
            if (fields instanceof ConstantColumns.Joined joined) {
                joined.checkAgreement();
            }
            checkText(fields);
            Puzzle unwired = puzzle(fields);
            Size stated = StatedSizes.own(fields);
            Size given = StatedSizes.given(options, unwired, defaultPuzzle);
            Puzzle puzzle = wires.wired(unwired, fields, stated != null ? stated : given);
            Instance instance = instance(puzzle, fields, stated, given);
            ParsedRecord.Valid valid = new ParsedRecord.Valid(line, puzzle, instance, expected(fields), fields);
            UnusedColumns.Objection objection = fields.columns().unused().length > 0 ? unused.check(valid) : null;
            return objection == null ? valid : reject(line, fields, objection.column(), objection.fault(), record);
        } catch (BadRecord fault) {
            return reject(line, fields, fault, record);
        }
    }

    /** The same, unless the format has found a fault in the record already. */
    public ParsedRecord read(long line, Fields fields, @Nullable BadRecord fault, Span record) {
        return fault == null ? read(line, fields, record) : reject(line, fields, fault, record);
    }

    /** Rejects a record, keeping what its fields tell of it. */
    public ParsedRecord.Rejected reject(long line, Fields own, BadRecord fault, Span record) {
        Fields fields = withConstants(own);
        Role role = fault.role();
        return reject(
                line,
                fields,
                role == null ? "" : fields.columns().name(role),
                withAdviceToIgnoreColumn(fault, fields),
                record);
    }

    /** A column may have the name of a role but another meaning, as in {@code "type": "easy"}. */
    private BadRecord withAdviceToIgnoreColumn(BadRecord fault, Fields fields) {
        Role role = fault.role();
        if (role == null || !fields.columns().isByHeaderAlone(role) || !mayMeanSomethingElse(role, fault, fields)) {
            return fault;
        }
        String advice = ". If " + SafeText.quote(fields.columns().name(role)) + " means something else, say so with"
                + " --column " + role + "=";
        return new BadRecord(fault.kind(), role, fault.reason() + advice);
    }

    /** A mistyped target, or a size that the cells contradict, is no reason to turn its role off. */
    private boolean mayMeanSomethingElse(Role role, BadRecord fault, Fields fields) {
        if (role != Role.TARGET) {
            return fault.kind() == FaultCode.UNKNOWN_PUZZLE || fault.kind() == FaultCode.BAD_NUMBER;
        }
        Puzzle puzzle = knownPuzzle(fields);
        if (puzzle == null || puzzle.targetRule() == Puzzle.Target.REQUIRED) {
            return false;
        }
        Span target = value(fields, role);
        return puzzle.targetRule() == Puzzle.Target.NONE
                || (options.spelling().packing().isNone()
                        && target.length() != value(fields, Role.START).length())
                || !options.spelling().resembles(puzzle, target);
    }

    private ParsedRecord.Rejected reject(long line, Fields fields, String column, BadRecord fault, Span record) {
        Span id = fields.get(Role.ID);
        Span kept = id.length() > ParsedRecord.MAX_ID_BYTES
                ? Span.of(id.head(ParsedRecord.Rejected.TEXT_LENGTH))
                : id.copy();
        String text = record.head(ParsedRecord.Rejected.TEXT_LENGTH);
        return new ParsedRecord.Rejected(line, kept, knownPuzzle(fields), column, fault, text, fields);
    }

    private void checkText(Fields fields) throws BadRecord {
        Span id = fields.get(Role.ID);
        if (id.length() > ParsedRecord.MAX_ID_BYTES) {
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.ID, "id is longer than the limit of 1 MiB");
        }
        if (!id.isUtf8()) {
            throw BoardFaults.undecodable(Role.ID);
        }
    }

    /** Whether a text is the name of a puzzle. */
    public boolean isPuzzle(Span text) {
        return names.isKnown(FieldValues.value(text));
    }

    /** The record's puzzle, or null if it has none that flipbatch knows. */
    public @Nullable Puzzle knownPuzzle(Fields fields) {
        try {
            return puzzle(fields);
        } catch (BadRecord unknown) {
            return null;
        }
    }

    private Puzzle puzzle(Fields fields) throws BadRecord {
        Span name = value(fields, Role.PUZZLE);
        Puzzle puzzle = name.isEmpty() ? defaultPuzzle : names.find(name);
        if (puzzle == null) {
            throw new BadRecord(
                    FaultCode.MISSING_CELL, Role.PUZZLE, "the record names no puzzle; name one, or use --puzzle");
        }
        Span colours = value(fields, Role.COLOURS);
        return colours.isEmpty() ? puzzle : coloured(puzzle, colours, name);
    }

    private Puzzle coloured(Puzzle puzzle, Span value, Span name) throws BadRecord {
        long colours = FieldValues.wholeNumber(value).orElse(0);
        if (colours < 2 || colours > Rules.MOST_COLOURS) {
            throw badNumber(Role.COLOURS, value, "a number from 2 to " + Rules.MOST_COLOURS);
        }
        if (puzzle.symbols().length() == colours) {
            return puzzle;
        }
        if (PuzzleNames.statesColours(name.toString())) {
            throw new BadRecord(
                    FaultCode.OUT_OF_RANGE,
                    Role.COLOURS,
                    "colours is " + colours + ", but the puzzle is " + SafeText.quote(puzzle.name()));
        }
        return names.withColours(puzzle, (int) colours);
    }

    private Instance instance(Puzzle puzzle, Fields fields, @Nullable Size own, @Nullable Size given) throws BadRecord {
        Span start = value(fields, Role.START);
        Instance instance =
                options.spelling().read(puzzle, start, value(fields, Role.TARGET), own != null ? own : given);
        if (own != null) {
            StatedSizes.check(instance, start, own, "size");
        }
        if (given != null && options.shapeBinds()) {
            StatedSizes.check(instance, start, given, "--size");
        }
        return instance;
    }

    private static OptionalLong expected(Fields fields) throws BadRecord {
        Span value = value(fields, Role.EXPECTED);
        if (value.isEmpty()) {
            return OptionalLong.empty();
        }
        OptionalLong number = FieldValues.wholeNumber(value);
        if (number.isEmpty()) {
            throw badNumber(Role.EXPECTED, value, "a whole number in plain digits, or -1 for no solution");
        }
        return number;
    }

    private static Span value(Fields fields, Role role) {
        return FieldValues.value(fields.get(role));
    }

    static BadRecord badNumber(Role role, Span value, String wanted) {
        return value.isUtf8()
                ? new BadRecord(
                        FaultCode.BAD_NUMBER, role, role + " is " + SafeText.quote(value) + "; it should be " + wanted)
                : BoardFaults.undecodable(role);
    }
}
