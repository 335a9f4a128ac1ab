package io.flipbatch.puzzle;

import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A simple second implementation of the rules of Lights Out variants, against which tests check the solver. Boards are
 * strings of digits. The components are the words of a variant's name, such as "knight", "wrap" and "lit".
 */
record PlainRules(int colours, String press, String edges, String goal, int rows, int columns) {
    static final char HOLE = '_';

    String name() {
        return String.join("+", "lights-out", goal, press, "mod" + colours, edges);
    }

    /** Returns the cells that a press at this position changes, or null if the position cannot be pressed. */
    Set<Integer> reach(String board, int at) {
        Set<Integer> cells = new HashSet<>();
        int maxOffset = press.equals("row-column") ? Math.max(rows, columns) : 4;
        for (int down = -maxOffset; down <= maxOffset; down++) {
            for (int right = -maxOffset; right <= maxOffset; right++) {
                int row = at / columns + down;
                int column = at % columns + right;
                boolean inside = row >= 0 && row < rows && column >= 0 && column < columns;
                if (!reaches(down, right) || (!inside && (edges.equals("clip") || press.equals("row-column")))) {
                    continue;
                }
                if (!inside && edges.equals("inside")) {
                    return null;
                }
                cells.add((row + 9 * rows) % rows * columns + (column + 9 * columns) % columns);
            }
        }
        cells.removeIf(cell -> board.charAt(cell) == HOLE);
        return board.charAt(at) == HOLE ? null : cells;
    }

    private boolean reaches(int down, int right) {
        int squared = down * down + right * right;
        return switch (press) {
            case "plus" -> squared <= 1;
            case "diagonal" -> squared == 0 || squared == 2;
            case "square" -> squared <= 2;
            case "knight" -> squared == 0 || squared == 5;
            case "row-column" -> down == 0 || right == 0;
            default -> {
                String[] drawing = press.split("/");
                int row = drawing.length / 2 + down;
                int column = drawing[0].length() / 2 + right;
                yield row >= 0 && row < drawing.length && drawing[row].startsWith("1", column);
            }
        };
    }

    /** Returns the boards of one colour that count as solved. They have holes wherever {@code shape} has holes. */
    List<String> goals(String shape) {
        return IntStream.range(0, colours)
                .filter(colour -> goal.equals("uniform") || colour == (goal.equals("lit") ? colours - 1 : 0))
                .mapToObj(colour -> shape.replaceAll("[0-9]", Integer.toString(colour)))
                .toList();
    }

    /** Returns the fewest presses for each solvable board, found by breadth-first search backwards from the goals. */
    Map<String, Integer> distances(List<String> goals) {
        List<Set<Integer>> presses = IntStream.range(0, rows * columns)
                .mapToObj(at -> reach(goals.get(0), at))
                .filter(Objects::nonNull)
                .toList();
        Map<String, Integer> distances = new HashMap<>();
        goals.forEach(goalBoard -> distances.put(goalBoard, 0));
        for (Queue<String> queue = new ArrayDeque<>(goals); !queue.isEmpty(); ) {
            String current = queue.remove();
            for (Set<Integer> cells : presses) {
                char[] before = current.toCharArray();
                cells.forEach(cell -> before[cell] = (char) ('0' + (before[cell] - '0' + colours - 1) % colours));
                if (distances.putIfAbsent(new String(before), distances.get(current) + 1) == null) {
                    queue.add(new String(before));
                }
            }
        }
        return distances;
    }

    /** Returns a board of random digits, which has holes wherever {@code shape} has holes. */
    String random(String shape, Random random) {
        StringBuilder board = new StringBuilder();
        shape.chars().forEach(place -> board.append(place == HOLE ? HOLE : (char) ('0' + random.nextInt(colours))));
        return board.toString();
    }

    /** Returns flipbatch's own instance for these boards, read in the same way as text from a file. */
    Instance read(String start, String target) throws BadRecord {
        BoardEncoding encoding = start.indexOf(HOLE) < 0 ? BoardEncoding.USUAL : new BoardEncoding("", "_");
        return encoding.read(Puzzles.named(name()), text(start), text(target), new Size.Grid(rows, columns));
    }

    private Span text(String board) {
        return Span.of(board.replaceAll("(.{" + columns + "})(?=.)", "$1/"));
    }
}
