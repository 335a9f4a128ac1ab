package io.flipbatch.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** The input files of the benchmarks. All cells are random, and a fixed seed makes every run read the same data. */
enum Workload {
    /** Lights Out boards of 10x10 cells. */
    GRID,
    /** A mix of four puzzles, with up to 100 cells in each board. */
    MIXED,
    /** Rows of 90,000 to 100,000 cells of the three-colour puzzle (Baekjoon 30023). */
    RGB,
    /** Rows of 90,000 to 100,000 bulbs, each with a target row (Baekjoon 2138). */
    BULBS,
    /** Rows of 90,000 to 100,000 Othello pieces, each with a target row (Baekjoon 13413). */
    OTHELLO,
    /** Lights Out boards of 10x10 cells, on which a press changes a 3x3 square. */
    SQUARE,
    /** Lights Out boards of 10x10 cells with three colours. */
    MOD3;

    /** The workloads that the baseline program, {@code src/bench/textbook.cpp}, can solve. */
    static final List<Workload> CLASSIC = List.of(GRID, MIXED, RGB, BULBS, OTHELLO);

    /** The formats in which a workload can be written: plain CSV, CSV with quotes, a line file and JSON Lines. */
    enum FileFormat {
        TABLE,
        QUOTED,
        LINES,
        JSON_LINES
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Writes the workload to the file, and returns the file. The number of records is what fills {@code megabytes} in
     * plain CSV, so every format gets the same records.
     */
    Path write(Path file, double megabytes, FileFormat format) throws IOException {
        Random random = new Random(2138);
        try (Writer out = Files.newBufferedWriter(file, US_ASCII)) {
            out.write(format == FileFormat.LINES || format == FileFormat.JSON_LINES ? "" : "id,puzzle,start,target\n");
            long written = 0;
            for (long id = 1; written < megabytes * 1e6; id++) {
                String cells = row(random);
                String row = "p" + id + "," + cells;
                written += row.length() + 1;
                out.write(
                        switch (format) {
                            case TABLE -> row + "\n";
                            case QUOTED -> '"' + row.replace(",", "\",\"") + "\"\n";
                            case JSON_LINES -> json(row.split(",", -1));
                            case LINES -> cells.replace(',', ' ').strip() + "\n";
                        });
            }
        }
        // The file is flushed to disk now, so that the operating system does not write it while programs are timed.
        try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        return file;
    }

    private String row(Random random) {
        if (this != MIXED) {
            return row(List.of(GRID, SQUARE, MOD3).contains(this) ? 10 : random.nextInt(90_000, 100_001), random);
        }
        Workload kind = List.of(GRID, RGB, BULBS, OTHELLO).get(random.nextInt(4));
        return kind.row(random.nextInt(3, kind == GRID ? 11 : 101), random);
    }

    private String row(int n, Random random) {
        return switch (this) {
            case BULBS -> "bulbs," + cells("01", n, random) + "," + cells("01", n, random);
            case OTHELLO -> "othello," + cells("WB", n, random) + "," + cells("WB", n, random);
            case RGB -> "rgb," + cells("RGB", n, random) + ",";
            case SQUARE -> "lights-out+square," + board("O#", n, random) + ",";
            case MOD3 -> "lights-out+mod3," + board("012", n, random) + ",";
            default -> "lights-out," + board("O#", n, random) + ",";
        };
    }

    private static String board(String symbols, int n, Random random) {
        return Stream.generate(() -> cells(symbols, n, random)).limit(n).collect(joining("/"));
    }

    /** Returns a record as one line of JSON. A grid is written as nested lists, in the way that Python writes them. */
    private static String json(String[] fields) {
        String start = '"' + fields[2] + '"';
        if (fields[2].contains("/")) {
            String[] digits = fields[2].replace('O', '1').replace('#', '0').split("");
            start = "[[" + String.join(", ", digits).replace(", /, ", "], [") + "]]";
        }
        return "{\"id\": \"%s\", \"puzzle\": \"%s\", \"start\": %s, \"target\": \"%s\"}\n"
                .formatted(fields[0], fields[1], start, fields[3]);
    }

    private static String cells(String symbols, int count, Random random) {
        byte[] cells = new byte[count];
        random.nextBytes(cells);
        for (int i = 0; i < count; i++) {
            cells[i] = (byte) symbols.charAt((cells[i] & 0xFF) * symbols.length() >>> Byte.SIZE);
        }
        return new String(cells, US_ASCII);
    }
}
