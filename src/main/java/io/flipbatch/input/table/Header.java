package io.flipbatch.input.table;

import io.flipbatch.input.Columns;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/**
 * Describes the header of a table, and finds it among the first lines of a file for {@link TableReader}. A header is a
 * line that names a column for the start board.
 *
 * @param line the number of the header line
 * @param text the header line
 * @param separator the character between fields, which is a space for a table that is aligned with spaces
 */
public record Header(long line, Span text, char separator, Columns columns) {
    public static final String SEPARATORS = ",;\t|";

    private static final int LONGEST_NAME = 1000;
    private static final int MOST_ALIGNED_COLUMNS = 1000;

    /**
     * Returns the header among a file's first lines, or null if there is none. A commented line such as {@code #
     * id,board} can be the header too. But if the next uncommented line is also a header, the uncommented line is used.
     */
    public static @Nullable Header find(List<RawRecord> firstRecords, FieldInterpreter interpreter) {
        Header commented = null;
        for (RawRecord record : firstRecords) {
            Header header = record.fault() == null ? parse(record, interpreter) : null;
            boolean isComment = record.text().at(0) == '#';
            if (header != null && !isComment) {
                return header;
            } else if (commented == null) {
                commented = header;
            } else if (!isComment) {
                break;
            }
        }
        return commented;
    }

    /**
     * Returns the header of a table whose columns are aligned with spaces, or null if there is none. The header is the
     * first line that contains a name for the column of start boards, such as "board".
     */
    public static @Nullable Header findAligned(List<RawRecord> firstRecords, Map<Role, String> chosenColumns) {
        for (RawRecord record : firstRecords) {
            List<String> names = AlignedSplitter.words(record.text(), MOST_ALIGNED_COLUMNS).stream()
                    .map(word -> word.head(LONGEST_NAME))
                    .toList();
            Columns columns = new Columns(names, chosenColumns);
            if (columns.has(Role.START)) {
                return new Header(record.line(), record.text(), ' ', columns);
            }
        }
        return null;
    }

    /**
     * Returns the line as a header, or null if it is not one. Each separator is tried, and the separator that yields
     * the most known column names is chosen.
     */
    private static @Nullable Header parse(RawRecord record, FieldInterpreter interpreter) {
        // A header must normally name a column for the start board. But the file needs no such column if all records
        // get the same start board from --value or from a folder name. Any known column name is then enough.
        boolean hasConstantStart = interpreter.isConstant(Role.START);
        String text = record.text().toString();
        Header best = null;
        long mostRoles = 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            Columns columns =
                    new Columns(split(text, separator), interpreter.options().columns());
            long roles = Arrays.stream(Role.values()).filter(columns::has).count();
            if ((hasConstantStart || columns.has(Role.START)) && roles > mostRoles) {
                best = new Header(record.line(), record.text(), separator, columns);
                mostRoles = roles;
            }
        }
        return best;
    }

    private static List<String> split(String text, char separator) {
        // This shortcut avoids parsing a huge board as a header. A line without the separator could only be one column
        // name, so a very long line of that kind cannot be a header.
        if (text.indexOf(separator) < 0 && text.strip().length() > LONGEST_NAME) {
            return List.of();
        }
        try (CSVParser parser = CSVParser.parse(
                text, CsvRow.DIALECT.builder().setDelimiter(separator).get())) {
            return parser.iterator().next().toList();
        } catch (IOException | UncheckedIOException brokenQuoting) {
            return List.of();
        }
    }
}
