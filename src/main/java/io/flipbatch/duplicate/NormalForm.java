package io.flipbatch.duplicate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.Arrays;
import java.util.List;

/**
 * An instance, turned or mirrored the way that sorts first among those that its rules allow. Two instances have the
 * same key if and only if one is a turn or a mirror of the other. They are equal if their symmetry is the same too.
 */
public final class NormalForm {
    private final Symmetry symmetry;
    private final byte[] key;

    public NormalForm(Instance instance) {
        List<Board> boards = boards(instance);
        symmetry = firstSymmetry(instance.puzzle(), boards);
        key = key(
                instance.puzzle(),
                boards.stream().map(board -> board.turned(symmetry)).toList());
    }

    /** The symmetry that brings the instance into this form. */
    Symmetry symmetry() {
        return symmetry;
    }

    byte[] key() {
        return key;
    }

    /** The start, and the target unless it only spells out the goal that holds anyway. */
    static List<Board> boards(Instance instance) {
        Board target = instance.target();
        int[] goals = instance.puzzle().goalColours();
        return target == null || (goals.length == 1 && target.isAllIn(goals[0]))
                ? List.of(instance.start())
                : List.of(instance.start(), target);
    }

    static Symmetry firstSymmetry(Puzzle puzzle, List<Board> boards) {
        Symmetry first = Symmetry.IDENTITY;
        for (Symmetry other : puzzle.symmetries()) {
            if (other != first && compare(boards, other, first) < 0) {
                first = other;
            }
        }
        return first;
    }

    /** Compares two turns of the boards without making them, since the first few cells nearly always decide. */
    private static int compare(List<Board> boards, Symmetry one, Symmetry other) {
        Size size = boards.get(0).size();
        int width = one.transposes() ? size.rows() : size.columns();
        int order = width - (other.transposes() ? size.rows() : size.columns());
        for (Board board : boards) {
            for (int cell = 0; order == 0 && cell < size.cells(); cell++) {
                order = board.state(one.source(cell / width, cell % width, size.rows(), size.columns()))
                        - board.state(other.source(cell / width, cell % width, size.rows(), size.columns()));
            }
        }
        return order;
    }

    /** The puzzle's identity and the size, and then the cells: a bit for each where that is enough, or else four. */
    private static byte[] key(Puzzle puzzle, List<Board> boards) {
        Size size = boards.get(0).size();
        int bits = puzzle.symbols().length() == 2 && !boards.get(0).hasHoles() ? 1 : 4;
        byte[] head = (puzzle.identity() + " " + size + " " + boards.size() + " " + bits + " ").getBytes(UTF_8);
        byte[] key = Arrays.copyOf(head, head.length + (boards.size() * size.cells() * bits + 7) / 8);
        int at = 8 * head.length;
        for (Board board : boards) {
            for (int cell = 0; cell < size.cells(); cell++, at += bits) {
                key[at / 8] |= (byte) ((board.state(cell) & 0xF) << (at % 8));
            }
        }
        return key;
    }
}
