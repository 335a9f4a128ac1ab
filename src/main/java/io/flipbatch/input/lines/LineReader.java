package io.flipbatch.input.lines;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Block;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.input.scan.DecodedInput;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads a line file, in which each line has the form {@code puzzle start [target]}, such as {@code bulbs 000 010}. If
 * the user names a puzzle with {@code --puzzle}, the first word may be left out.
 */
public final class LineReader implements FormatReader {
    public static final Columns COLUMNS = Columns.standard(Role.PUZZLE, Role.START, Role.TARGET);

    private final RecordScanner scanner;
    private final FieldInterpreter interpreter;
    private final CommentRecognizer comments;
    private final boolean canRestart;
    /** This is true if the options say that a board is written as a list of numbers, which may contain spaces. */
    private final boolean isPackedList;

    private final IntPredicate isCellCharacter;

    public LineReader(DecodedInput input, FieldInterpreter interpreter, BlockLimits limits) {
        scanner = new RecordScanner(input, limits);
        this.interpreter = interpreter;
        canRestart = input.isStoredAsUtf8();
        BoardEncoding encoding = interpreter.options().boardEncoding();
        isPackedList = encoding.packing().isList();
        comments = new CommentRecognizer(encoding);
        Puzzle puzzle = interpreter.defaultPuzzle();
        isCellCharacter = puzzle == null || (puzzle.targetRule() == Puzzle.Target.NONE && !isPackedList)
                ? character -> false
                : encoding.symbolsOf(puzzle).or(BoardEncoding::isPunctuation);
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws IOException {
        return scanner.next(mostRecords, mostBytes).parsedBy(this::read, interpreter);
    }

    private @Nullable ParsedRecord read(long lineNumber, Span line) {
        Span words = line.strip();
        if (words.isEmpty() || comments.isComment(words)) {
            return null;
        }
        Span first = LineWords.first(words);
        // A line with a single word is always a start board. For example, "RGB" is then three lamps, although "rgb" is
        // also the name of a puzzle.
        boolean hasPuzzleName = interpreter.defaultPuzzle() == null || (first.to() < words.to() && isPuzzleName(first));
        Span start = hasPuzzleName ? LineWords.after(first, words) : first;
        if (isPackedList && !start.isEmpty() && start.at(0) != '[') {
            // In a list without square brackets, such as "1 4 7", we cannot tell where a target would begin. So the
            // rest of the line is the start board.
            start = new Span(words.bytes(), start.from(), words.to());
        }
        Span target = LineWords.after(start, words);
        Fields fields = Fields.of(COLUMNS, hasPuzzleName ? first : Span.EMPTY, start, target);
        if (target.to() < words.to() && interpreter.knownPuzzle(fields) != null) {
            Span rest = new Span(words.bytes(), target.to(), words.to()).strip();
            return reject(lineNumber, fields, SafeText.quote(rest) + " follows the last word", line);
        }
        // Without this test, the stray space in "10/ 01" would make "10/" the start board and "01" the target.
        if (!target.isEmpty() && endsInSeparator(start) && !endsInSeparator(target)) {
            return reject(lineNumber, fields, "a space follows a row separator", line);
        }
        return interpreter.read(lineNumber, fields, line);
    }

    private ParsedRecord reject(long lineNumber, Fields fields, String mistake, Span line) {
        String reason = mistake + "; a line is 'puzzle start [target]', with no spaces inside a grid";
        return interpreter.reject(lineNumber, fields, new BadRecord(FaultCode.EXTRA_CELL, null, reason), line);
    }

    private static boolean endsInSeparator(Span word) {
        return word.at(word.length() - 1) == '/' || word.at(word.length() - 1) == '|';
    }

    /**
     * Returns whether a word is the name of a puzzle. A failed lookup is slow, so we skip the lookup if the word starts
     * with eight cell symbols, or consists only of cell symbols, as {@code 0110} does.
     */
    private boolean isPuzzleName(Span word) {
        return !word.slice(0, Math.min(word.length(), Long.BYTES)).allMatch(isCellCharacter)
                && interpreter.isPuzzle(word);
    }

    @Override
    public boolean hasPaused() {
        return scanner.hasPaused();
    }

    @Override
    public Columns columns() {
        return interpreter.withConstants(COLUMNS);
    }

    @Override
    public Optional<Span> prefixForLaterParts() {
        return canRestart ? Optional.of(Span.EMPTY) : Optional.empty();
    }
}
