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
 * Lists the checks that can reject an input as a whole, for example because it is in the wrong format. The same checks
 * apply to files, standard input, zips and Spark. They are documented under "Checks on a whole file" in {@code
 * docs/formats.md}.
 */
public final class FileChecks {
    private FileChecks() {}

    /**
     * Creates the checks for one input. The order matters: if several checks would fail the input, the user sees only
     * the message of the first.
     *
     * @param firstLines the first lines of the input, without comments, if it is plain text with one record on each
     *     line. For other formats, such as CSV or JSON, pass an empty list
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
