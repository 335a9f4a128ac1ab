package io.flipbatch.duplicate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Oracles;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the detection of duplicates against a simple comparison of the boards' text, rotated and mirrored. */
class SeenInstancesTest {
    private static String mirrored(String grid) {
        return Stream.of(grid.split("/"))
                .map(row -> new StringBuilder(row).reverse())
                .collect(joining("/"));
    }

    private static String transposed(String grid) {
        String[] rows = grid.split("/");
        return IntStream.range(0, rows[0].length())
                .mapToObj(column -> Stream.of(rows)
                        .map(row -> row.substring(column, column + 1))
                        .collect(joining()))
                .collect(joining("/"));
    }

    /** Returns the four rotations of a grid that is written as rows with slashes between them. */
    private static List<String> rotations(String grid) {
        return Stream.iterate(grid, turned -> mirrored(transposed(turned)))
                .limit(4)
                .toList();
    }

    private static Instance instance(String puzzle, String start, String target) throws BadRecord {
        return BoardEncoding.USUAL.read(Puzzles.named(puzzle), Span.of(start), Span.of(target), null);
    }

    @Test
    void aHugeBoardHasAShortKeyThatStillDependsOnEveryCell() throws Exception {
        String dark = "0".repeat(50_000);
        NormalForm first = new NormalForm(instance("bulbs", "1" + dark + "0", dark + "00"));
        try (SeenInstances seen = new SeenInstances(10)) {
            assertThat(first.key()).hasSizeLessThan(200);
            assertThat(seen.add(first, "first")).isEmpty();
            assertThat(seen.add(new NormalForm(instance("bulbs", "01" + dark, dark + "00")), "other"))
                    .isEmpty();
            assertThat(seen.add(new NormalForm(instance("bulbs", dark + "01", dark + "00")), "reversed"))
                    .map(EarlierInstance::label)
                    .contains("first");
        }
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
            shows,         puzzle,               symbols, rows, columns
            a square,      lights-out,           #O,      3,    3
            a rectangle,   lights-out,           #O,      2,    4
            three colours, lights-out+mod3+wrap, 012,     2,    3
            """)
    void reportsTheFirstExactCopyOrElseARotatedOrMirroredCopy(
            String shows, String puzzle, String symbols, int rows, int columns) throws Exception {
        Random random = new Random(17);
        List<String> grids = new ArrayList<>();
        try (SeenInstances seen = new SeenInstances(1000)) {
            for (int i = 0; i < 500; i++) {
                String drawn = Stream.generate(() -> Oracles.randomRow(symbols, columns, random))
                        .limit(rows)
                        .collect(joining("/"));
                String grid = random.nextBoolean() ? drawn : transposed(drawn);
                Instance instance = instance(puzzle, grid, "");
                EarlierInstance match =
                        seen.add(new NormalForm(instance), Integer.toString(i)).orElse(null);

                if (match == null) {
                    assertThat(Collections.disjoint(grids, rotations(grid))).isTrue();
                    assertThat(Collections.disjoint(grids, rotations(mirrored(grid))))
                            .isTrue();
                } else {
                    int earlier = Integer.parseInt(match.label());
                    assertThat(match.kind() == EarlierInstance.Kind.EXACT ? earlier : -1)
                            .isEqualTo(grids.indexOf(grid));
                    assertThat(rotations(match.kind() == EarlierInstance.Kind.MIRRORED ? mirrored(grid) : grid))
                            .contains(grids.get(earlier));
                    assertThat(match.start(instance))
                            .hasToString(grids.get(earlier).replace("/", ""));
                }
                grids.add(grid);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
    shows                  | puzzle     | start    | target | later puzzle   | later start | later target | duplicate
    both rows reversed     | bulbs      | 0011     | 0001   | bulbs          | 1100        | 1000         | mirrored
    only start reversed    | bulbs      | 0011     | 0001   | bulbs          | 1100        | 0001         | none
    three colours reversed | rgb        | RGGB     | ''     | rgb            | BGGR        | ''           | mirrored
    pieces reversed        | othello    | WWB      | BWW    | othello        | BWW         | WWB          | mirrored
    default goal as target | lights-out | O#/##    | ''     | lights-out     | O#/##       | ##/##        | exact
    another target         | lights-out | O#/##    | ''     | lights-out     | O#/##       | OO/OO        | none
    another goal           | lights-out | O#/##    | ''     | lights-out+lit | O#/##       | ''           | none
    same cells, other size | lights-out | O#/##/## | ''     | lights-out     | O/#/#/#/#/# | ''           | none
    """)
    void theWholeInstanceMustMatchToBeADuplicate(ArgumentsAccessor row) throws Exception {
        Instance earlier = instance(row.getString(1), row.getString(2), row.getString(3));
        Instance later = instance(row.getString(4), row.getString(5), row.getString(6));

        assertThat(kindOfDuplicate(earlier, later)).isEqualTo(row.getString(7));
    }

    /** This press toggles a cell and its right neighbour, so swapping left and right changes the puzzle. */
    @Test
    void onlyTheSymmetriesOfTheRulesCount() throws Exception {
        String puzzle = "lights-out+000/011/000";
        Instance topLeft = instance(puzzle, "O#/##", "");
        Instance topRight = instance(puzzle, "#O/##", "");
        Instance bottomLeft = instance(puzzle, "##/O#", "");

        assertThat(kindOfDuplicate(topLeft, topRight)).isEqualTo("none");
        assertThat(kindOfDuplicate(topLeft, bottomLeft)).isEqualTo("mirrored");
    }

    private static String kindOfDuplicate(Instance earlier, Instance later) throws IOException {
        try (SeenInstances seen = new SeenInstances(2)) {
            seen.add(new NormalForm(earlier), "");
            return seen.add(new NormalForm(later), "")
                    .map(found -> found.kind().toString())
                    .orElse("none");
        }
    }
}
