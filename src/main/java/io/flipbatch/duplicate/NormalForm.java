package io.flipbatch.duplicate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.io.function.Uncheck;

/**
 * A puzzle instance in a standard orientation, so that rotated and mirrored copies compare as equal. Of all the
 * rotations and reflections that the puzzle's rules allow, the standard orientation is the one that sorts first.
 *
 * <p>Two instances have the same key if and only if they are copies in this sense. They are exact copies if they also
 * needed the same rotation or reflection, which {@link #symmetry} returns.
 */
public final class NormalForm {
    /**
     * The size above which the board data in {@link #key} is compressed. A short record can describe a huge board, such
     * as "8,000,000 bulbs, of which the first two are on". The search for duplicates holds the boards of many records
     * at once, so without compression a small file could fill the memory.
     */
    private static final int MOST_UNCOMPRESSED_BYTES = 512;

    private final Symmetry symmetry;
    private final byte[] key;

    public NormalForm(Instance instance) {
        List<Board> boards = boards(instance);
        symmetry = firstSymmetry(instance.puzzle(), boards);
        key = key(
                instance.puzzle(),
                boards.stream().map(board -> board.turned(symmetry)).toList());
    }

    /**
     * Returns the rotation or reflection that turned the original board into the standard orientation, in which boards
     * are compared to find duplicates.
     */
    Symmetry symmetry() {
        return symmetry;
    }

    byte[] key() {
        return key;
    }

    /**
     * Returns the boards that identify an instance: its start, and its target if it has one. A target that equals the
     * puzzle's default goal is left out. For example, Lights Out with an all-dark target is the same instance as with
     * no target.
     */
    static List<Board> boards(Instance instance) {
        Board target = instance.target();
        int[] goals = instance.puzzle().goalColours();
        return target == null || (goals.length == 1 && target.isFilledWith(goals[0]))
                ? List.of(instance.start())
                : List.of(instance.start(), target);
    }

    /**
     * Tries every rotation and reflection that the puzzle allows, and returns the one that gives the smallest boards.
     * Boards are compared by width, and then cell by cell. For example, {@code 001} is smaller than its mirror image
     * {@code 100}.
     */
    static Symmetry firstSymmetry(Puzzle puzzle, List<Board> boards) {
        Symmetry first = Symmetry.IDENTITY;
        for (Symmetry other : puzzle.symmetries()) {
            if (other != first && compare(boards, other, first) < 0) {
                first = other;
            }
        }
        return first;
    }

    /**
     * Decides which of two orientations of the same boards sorts first, by width and then cell by cell. It does not
     * build the rotated boards, because the first few cells nearly always decide.
     */
    private static int compare(List<Board> boards, Symmetry left, Symmetry right) {
        Size size = boards.get(0).size();
        int width = left.transposes() ? size.rows() : size.columns();
        int order = width - (right.transposes() ? size.rows() : size.columns());
        for (Board board : boards) {
            for (int cell = 0; order == 0 && cell < size.cells(); cell++) {
                order = board.state(left.source(cell / width, cell % width, size.rows(), size.columns()))
                        - board.state(right.source(cell / width, cell % width, size.rows(), size.columns()));
            }
        }
        return order;
    }

    /**
     * Encodes the boards as bytes: a text header with the puzzle and the size, followed by the cells. Each cell takes
     * one bit if the puzzle has two colours and the board has no holes, and four bits otherwise.
     */
    private static byte[] key(Puzzle puzzle, List<Board> boards) {
        Size size = boards.get(0).size();
        int bitsPerCell = puzzle.symbols().length() == 2 && !boards.get(0).hasHoles() ? 1 : 4;
        byte[] header =
                (puzzle.identity() + " " + size + " " + boards.size() + " " + bitsPerCell + " ").getBytes(UTF_8);
        byte[] key = Arrays.copyOf(header, header.length + (boards.size() * size.cells() * bitsPerCell + 7) / 8);
        int bitOffset = 8 * header.length;
        for (Board board : boards) {
            for (int cell = 0; cell < size.cells(); cell++, bitOffset += bitsPerCell) {
                key[bitOffset / 8] |= (byte) ((board.state(cell) & 0xF) << (bitOffset % 8));
            }
        }
        return key.length - header.length > MOST_UNCOMPRESSED_BYTES ? compress(key, header.length) : key;
    }

    /** Compresses the bytes after the header. No information is lost, so different boards still get different keys. */
    private static byte[] compress(byte[] key, int headerLength) {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        compressed.write(key, 0, headerLength);
        Uncheck.run(() -> {
            try (OutputStream cells = new DeflaterOutputStream(compressed)) {
                cells.write(key, headerLength, key.length - headerLength);
            }
        });
        return compressed.toByteArray();
    }
}
