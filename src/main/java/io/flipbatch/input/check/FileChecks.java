package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists every check on a whole input. Files, standard input, zips and Spark all use this list. The manual's table
 * "Checks on a whole file", in {@code docs/formats.md}, has a row for each rule.
 */
public final class FileChecks {
    private FileChecks() {}

    /**
     * Returns new instances of the checks for one input. If several checks would fail the input, the user sees the
     * message of the first check in the list.
     *
     * @param firstLines the first lines of a line file, without comments. The list is empty for other formats
     */
    public static List<FileCheck> forInput(FormatReader format, List<Span> firstLines, FieldInterpreter interpreter)
            throws BadInput {
        ReadOptions options = interpreter.options();
        List<FileCheck> checks = new ArrayList<>();
        checks.add(new WrongFormatCheck(firstLines, interpreter));
        checks.add(new MissingColumnCheck(format, options));
        if (!options.hasPackedBoards()) {
            checks.add(new UnknownSymbolsCheck(options));
        }
        // Look for spreadsheet damage, such as lost leading zeros, only if the file has named columns, as CSV and JSON
        // do. Other files are unlikely to have been saved by a spreadsheet.
        if (format.hasColumnsPerRecord() || !format.columnUse(false).isEmpty()) {
            checks.add(new SpreadsheetDamageCheck(options.hasPackedBoards()));
        }
        checks.add(new IgnoredRulesCheck(format, interpreter));
        return checks;
    }
}
