package io.flipbatch.input.lines;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.input.scan.DecodedInput;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads lines of {@code puzzle start [target]}. With a default puzzle, the first word may be left out. */
public final class LineReader implements FormatReader {
    public static final Columns COLUMNS = Columns.standard(Role.PUZZLE, Role.START, Role.TARGET);

    private final RecordScanner scanner;
    private final FieldInterpreter reader;
    private final Comments comments;
    private final boolean canRestart;
    private final boolean isPackedList;
    private final IntPredicate startsCells;
    private final List<Span> firstLines;

    public LineReader(DecodedInput input, List<RawRecord> first, FieldInterpreter reader, BlockLimits limits) {
        scanner = new RecordScanner(input, limits);
        this.reader = reader;
        canRestart = input.isPlain();
        isPackedList = reader.options().spelling().packing().isList();
        comments = new Comments(reader.options().spelling());
        Puzzle puzzle = reader.defaultPuzzle();
        startsCells = puzzle == null || (puzzle.targetRule() == Puzzle.Target.NONE && !isPackedList)
                ? character -> false
                : reader.options().spelling().symbolsOf(puzzle).or(BoardEncoding::isPunctuation);
        firstLines = first.stream()
                .map(line -> line.text().strip())
                .filter(line -> !comments.isComment(line))
                .toList();
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws BadInput {
        return scanner.next(mostRecords, mostBytes).readBy(this::read, reader);
    }

    private @Nullable ParsedRecord read(long number, Span line) {
        Span words = line.strip();
        if (words.isEmpty() || comments.isComment(words)) {
            return null;
        }
        Span first = LineWords.first(words);
        // A word by itself is a start, even RGB.
        boolean named = reader.defaultPuzzle() == null || (first.to() < words.to() && isName(first));
        Span start = named ? LineWords.after(first, words) : first;
        if (isPackedList && !start.isEmpty() && start.at(0) != '[') {
            // Without square brackets, nothing tells a target from more of the list.
            start = new Span(words.bytes(), start.from(), words.to());
        }
        Span target = LineWords.after(start, words);
        Fields fields = Fields.of(COLUMNS, named ? first : Span.EMPTY, start, target);
        if (target.to() < words.to() && reader.knownPuzzle(fields) != null) {
            Span rest = new Span(words.bytes(), target.to(), words.to()).strip();
            return reader.reject(number, fields, tooManyWords(SafeText.quote(rest) + " follows the last word"), line);
        }
        boolean isSplit = !target.isEmpty() && endsInSeparator(start) && !endsInSeparator(target);
        return reader.read(number, fields, isSplit ? tooManyWords("a space follows a row separator") : null, line);
    }

    private static BadRecord tooManyWords(String sign) {
        return new BadRecord(
                FaultCode.EXTRA_CELL, null, sign + "; a line is 'puzzle start [target]', with no spaces inside a grid");
    }

    private static boolean endsInSeparator(Span word) {
        return word.at(word.length() - 1) == '/' || word.at(word.length() - 1) == '|';
    }

    /** A look-up that fails is slow, so a word that starts with the default puzzle's cells is spared it. */
    private boolean isName(Span word) {
        return !word.slice(0, Math.min(word.length(), Long.BYTES)).allMatch(startsCells) && reader.isPuzzle(word);
    }

    @Override
    public boolean hasPaused() {
        return scanner.hasPaused();
    }

    @Override
    public List<Span> firstLines() {
        return firstLines;
    }

    @Override
    public Columns columns() {
        return reader.withConstants(COLUMNS);
    }

    @Override
    public Optional<Span> restart() {
        return canRestart ? Optional.of(Span.EMPTY) : Optional.empty();
    }
}
