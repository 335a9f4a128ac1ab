package io.flipbatch.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.text.Span;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableRowsTest {
    private static final List<String> PUZZLES = List.of("bulbs", "rgb", "lights-out", "othello");
    private static final List<String> CELLS = List.of("0110", "RGGB", "O#O/#O#", "WBBW");
    private static final String STRAYS = ",,,;;;\t\t \"'=/0R#W";

    /** A sound record, with a few bytes put in, changed or taken out. */
    private static String record(String header, char separator, Random random) {
        int kind = random.nextInt(PUZZLES.size());
        String target = kind == 1 || random.nextInt(4) == 0 ? "" : CELLS.get(kind);
        StringBuilder record = new StringBuilder(header.replace("puzzle", PUZZLES.get(kind))
                .replace("start", CELLS.get(kind))
                .replace("target", target)
                .replace(',', separator));
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(record.length() + 1);
            int stray = random.nextInt(STRAYS.length());
            record.replace(at, at + random.nextInt(2), STRAYS.substring(stray, stray + random.nextInt(2)));
        }
        return record.toString();
    }

    private static List<Object> meaning(@Nullable Entry entry) {
        if (entry instanceof Entry.Rejected rejected) {
            return List.of(rejected.id(), rejected.column(), rejected.fault().reason());
        }
        return entry == null ? List.of() : List.of(entry);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id,puzzle,start,target", "puzzle,start", "puzzle,target,start", "puzzle,start,id"})
    void guessingWhereTheCellsEndNeverChangesWhatIsRead(String header) throws BadInput {
        Columns columns = Columns.of(List.of(header.split(",")), ReadOptions.DEFAULTS);
        Random random = new Random(1);
        for (char separator : ",;\t".toCharArray()) {
            TableRows guessing = TableRows.of(separator, columns, ReadOptions.DEFAULTS.cellReader(), false);
            TableRows searching =
                    new TableRows(guessing.splitter(), columns, guessing.reader(), columns.count(), false);
            for (int i = 0; i < 10_000; i++) {
                String record = record(header, separator, random);

                assertThat(meaning(guessing.read(1, Span.of(record))))
                        .as(record)
                        .isEqualTo(meaning(searching.read(1, Span.of(record))));
            }
        }
    }
}
