package io.flipbatch.duplicate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Oracles;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;

/** Duplicates, held to a plain comparison of the boards' text. */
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

    private static List<String> turns(String grid) {
        return Stream.iterate(grid, turned -> mirrored(transposed(turned)))
                .limit(4)
                .toList();
    }

    private static Instance instance(String puzzle, String start, String target) throws BadRecord {
        return BoardEncoding.USUAL.read(Puzzles.named(puzzle), Span.of(start), Span.of(target), null);
    }

    @ParameterizedTest
    @CsvSource({"lights-out, #O, 3, 3", "lights-out, #O, 2, 4", "lights-out+mod3+wrap, 012, 2, 3"})
    void eachTwinIsTheFirstExactOneOrElseATrueTurnOrMirror(String puzzle, String symbols, int rows, int columns)
            throws Exception {
        Random random = new Random(17);
        List<String> grids = new ArrayList<>();
        try (SeenInstances seen = new SeenInstances(1000)) {
            for (int i = 0; i < 500; i++) {
                String drawn = Stream.generate(() -> Oracles.randomRow(symbols, columns, random))
                        .limit(rows)
                        .collect(joining("/"));
                String grid = random.nextBoolean() ? drawn : transposed(drawn);
                Instance instance = instance(puzzle, grid, "");
                EarlierInstance twin =
                        seen.add(new NormalForm(instance), Integer.toString(i)).orElse(null);

                if (twin == null) {
                    assertThat(Collections.disjoint(grids, turns(grid))).isTrue();
                    assertThat(Collections.disjoint(grids, turns(mirrored(grid))))
                            .isTrue();
                } else {
                    int earlier = Integer.parseInt(twin.label());
                    assertThat(twin.kind() == EarlierInstance.Kind.EXACT ? earlier : -1)
                            .isEqualTo(grids.indexOf(grid));
                    assertThat(turns(twin.kind() == EarlierInstance.Kind.MIRRORED ? mirrored(grid) : grid))
                            .contains(grids.get(earlier));
                    assertThat(twin.start(instance))
                            .hasToString(grids.get(earlier).replace("/", ""));
                }
                grids.add(grid);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "bulbs,                  0011,    0001,  bulbs,                  1100,    1000,  mirrored",
        "bulbs,                  0011,    0001,  bulbs,                  1100,    0001,  none",
        "rgb,                    RGGB,    '',    rgb,                    BGGR,    '',    mirrored",
        "othello,                WWB,     BWW,   othello,                BWW,     WWB,   mirrored",
        "lights-out,             O#/##,   '',    lights-out,             O#/##,   ##/##, exact",
        "lights-out,             O#/##,   '',    lights-out,             O#/##,   OO/OO, none",
        "lights-out,             O#/##,   '',    lights-out+lit,         O#/##,   '',    none",
        "lights-out,             O#/##/##, '',   lights-out,             O/#/#/#/#/#, '', none",
        "lights-out+000/011/000, O#/##,   '',    lights-out+000/011/000, #O/##,   '',    none",
        "lights-out+000/011/000, O#/##,   '',    lights-out+000/011/000, ##/O#,   '',    mirrored"
    })
    void onlyTheSymmetriesOfTheRulesCount(ArgumentsAccessor row) throws Exception {
        try (SeenInstances seen = new SeenInstances(2)) {
            seen.add(new NormalForm(instance(row.getString(0), row.getString(1), row.getString(2))), "");
            Optional<EarlierInstance> twin =
                    seen.add(new NormalForm(instance(row.getString(3), row.getString(4), row.getString(5))), "");

            assertThat(twin.map(found -> found.kind().toString()).orElse("none"))
                    .isEqualTo(row.getString(6));
        }
    }
}
