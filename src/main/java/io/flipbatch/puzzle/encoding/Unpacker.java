package io.flipbatch.puzzle.encoding;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one board that is stored as numbers, for {@link BoardEncoding}. {@link Packing} describes the formats, and
 * {@link Packer} writes them. The size of the board must be known in advance.
 */
final class Unpacker {
    /**
     * Matches a bit mask in hexadecimal, binary or decimal: {@code 0x103}, {@code 0b11}, {@code 259} or {@code 259.0}.
     *
     * <p>A leading zero, as in {@code 010}, is rejected because the base would be unclear. A number that ends in {@code
     * .0} was stored as floating point, so it is accepted only up to 15 digits, which are certain to be exact. {@code
     * 1.000} is rejected because it means a thousand in some countries.
     */
    private static final Pattern MASK =
            Pattern.compile("0[xX](\\p{XDigit}++)|0[bB]([01]++)|(0|[1-9]\\d*+)|(0|[1-9]\\d{0,14})\\.00?");

    /** The base of the digits in each capturing group of {@link #MASK}. */
    private static final int[] RADIX_OF_GROUP = {16, 2, 10, 10};

    private static final int MOST_DIGITS_PARSED_AT_ONCE = 1000;

    private final Packing packing;
    private final Role role;
    private final Size size;
    private final byte[] states;

    /** Whether the list being read names its cells as (row, column) pairs, and not as single cell numbers. */
    private boolean hasPairs;

    private Unpacker(Packing packing, Role role, Size size) {
        this.packing = packing;
        this.role = role;
        this.size = size;
        states = new byte[size.cells()];
    }

    /** Reads a board that is stored as numbers, after checking that the puzzle and the given size allow that. */
    static Board board(Packing packing, Puzzle puzzle, Role role, Span text, @Nullable Size givenSize)
            throws BadRecord {
        if (puzzle.symbols().length() > 2) {
            String reason = "--cells " + packing.cells() + " holds two colours, and " + puzzle + " has more";
            throw new BadRecord(FaultCode.OUT_OF_RANGE, role, reason);
        }
        if (givenSize == null) {
            String reason = "--cells " + packing.cells() + " needs a size; give " + BoardEncoding.WAYS_TO_GIVE_SIZE;
            throw new BadRecord(FaultCode.MISSING_CELL, role, reason);
        }
        Size shape = puzzle.isGrid() ? givenSize.asGrid() : givenSize;
        int longest = shape instanceof Size.Grid ? Size.Grid.MAX_SIDE : BoardEncoding.LONGEST_PACKED_ROW;
        if (Math.max(shape.rows(), shape.columns()) > longest) {
            String reason = "size is " + shape + "; a side is at most " + Phrases.number(longest);
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.SIZE, reason);
        }
        Size size = puzzle.isGrid() ? shape : Size.Row.of(shape.cells());
        return Board.wrap(size, puzzle.symbols(), states(packing, role, text, shape));
    }

    /** Reads a board that is stored as numbers, and returns a 0 or a 1 for each cell, row by row. */
    static byte[] states(Packing packing, Role role, Span text, Size size) throws BadRecord {
        Unpacker board = new Unpacker(packing, role, size);
        switch (packing.cells()) {
            case MASK -> board.readMask(text, 0, size.cells());
            case ROW_MASKS -> board.readRowMasks(text);
            case HEX -> board.readHex(text);
            case LIT -> board.readLitCells(text);
            case SYMBOLS -> throw new IllegalArgumentException("symbols are not packed");
        }
        return board.states;
    }

    /**
     * Returns the number of switches in a matrix that is stored as numbers, such as bit masks. The matrix has a row for
     * each switch and a column for each lamp.
     *
     * <p>Some formats, such as one bit mask for the whole matrix, do not show the number of rows. The method then
     * assumes that there are as many switches as lamps.
     */
    static int matrixRows(Packing packing, Span text, int lamps) throws BadRecord {
        if (packing.cells() == Packing.Cells.ROW_MASKS) {
            return readList(Role.MATRIX, text, (row, item) -> {});
        }
        boolean isSquare = packing.cells() != Packing.Cells.HEX || text.length() == ((long) lamps * lamps + 3) / 4;
        return isSquare ? lamps : Math.max(1, 4 * text.length() / lamps);
    }

    private void readMask(Span text, int firstCell, int cells) throws BadRecord {
        Matcher parts = MASK.matcher(text.toString());
        if (!parts.matches()) {
            throw unexpected(text, "a mask such as 259, 0x103 or 0b100000011, with no sign or leading zero");
        }
        int group = 1;
        while (parts.group(group) == null) {
            group++;
        }
        String digits = parts.group(group);
        int radix = RADIX_OF_GROUP[group - 1];
        // The mask may have at most one bit for each cell. Parsing a huge decimal number is slow, so check its length
        // first: a number with d digits needs more than 3 * (d - 1) bits.
        BigInteger mask = radix == 10 && 3L * (digits.length() - 1) > cells ? null : number(digits, radix);
        if (mask == null || mask.bitLength() > cells) {
            throw outOfRange(text, "which has more bits than " + Phrases.count(cells, "cell") + " take");
        }
        for (int bit = 0; bit < mask.bitLength(); bit++) {
            int cell = packing.order() == Packing.BitOrder.LOW ? bit : cells - 1 - bit;
            states[firstCell + cell] = (byte) (mask.testBit(bit) ? 1 : 0);
        }
    }

    /** Parses a number of any length. BigInteger's parser takes quadratic time, so a long number is split in halves. */
    private static BigInteger number(String digits, int radix) {
        if (digits.length() <= MOST_DIGITS_PARSED_AT_ONCE) {
            return new BigInteger(digits, radix);
        }
        int half = digits.length() / 2;
        BigInteger high = number(digits.substring(0, half), radix);
        int places = digits.length() - half;
        BigInteger shifted = radix == 10
                ? high.multiply(BigInteger.TEN.pow(places))
                : high.shiftLeft(places * Integer.numberOfTrailingZeros(radix));
        return shifted.add(number(digits.substring(half), radix));
    }

    private void readRowMasks(Span text) throws BadRecord {
        int masks = readList(role, text, (row, item) -> {
            if (row < size.rows()) {
                readMask(item, row * size.columns(), size.columns());
            }
        });
        if (masks != size.rows()) {
            throw wrongLength(Phrases.count(masks, "mask"), size.rows(), "");
        }
    }

    private void readHex(Span text) throws BadRecord {
        if (!text.allMatch(digit -> digit >= 0 && HexFormat.isHexDigit(digit))) {
            throw unexpected(text, "hexadecimal digits alone; 0x starts a mask");
        }
        int needed = (states.length + 3) / 4;
        if (text.length() != needed) {
            boolean mayHaveLostZeros = text.length() < needed && text.allMatch(Character::isDigit);
            String cause = mayHaveLostZeros ? "; if its leading zeros were dropped, export the column as text" : "";
            throw wrongLength(Phrases.count(text.length(), "digit"), needed, cause);
        }
        for (int cell = 0; cell < 4 * needed; cell++) {
            if (((HexFormat.fromHexDigit(text.at(cell / 4)) << (cell % 4)) & 8) != 0) {
                if (cell >= states.length) {
                    throw outOfRange(text, "whose last digit has bits beyond the board");
                }
                states[cell] = 1;
            }
        }
    }

    private void readLitCells(Span text) throws BadRecord {
        int items = readList(role, text, (position, item) -> {
            boolean isPair = NumberList.isEnclosed(item);
            if (position > 0 && isPair != hasPairs) {
                throw unexpected(item, "only numbers, or only pairs");
            }
            hasPairs = isPair;
            int cell = isPair ? cellOfPair(item) : index(item, states.length);
            if (states[cell] != 0) {
                // A list of the positions of lit cells must not name a cell twice. A list with repeats, such as [0, 1,
                // 1, 0], probably gives the colour of each cell instead.
                throw outOfRange(item, "and lists it twice");
            }
            states[cell] = 1;
        });
        // On a grid, "(1, 2)" has two meanings: the cell in row 1 and column 2, or the cells 1 and 2.
        if (items == 2 && !hasPairs && text.at(0) == '(' && size.rows() > 1) {
            throw unexpected(text, "[[row, column]] for one cell, or [cell, cell] for two");
        }
    }

    private int cellOfPair(Span item) throws BadRecord {
        List<Span> numbers = new ArrayList<>();
        if (item.length() > MOST_DIGITS_PARSED_AT_ONCE || NumberList.forEach(item, numbers::add) != 2) {
            throw unexpected(item, "a row and a column");
        }
        return index(numbers.get(0), size.rows()) * size.columns() + index(numbers.get(1), size.columns());
    }

    /** Converts a cell, row or column number to an index from 0, and checks that the index is below {@code count}. */
    private int index(Span item, int count) throws BadRecord {
        int point = item.length() - 2;
        Span number = point > 0 && item.afterPointZero(point) == item.length() ? item.slice(0, point) : item;
        if (number.digits() < 0) {
            throw unexpected(number, "a cell's number, or a row and a column in brackets");
        }
        int index = number.digits() - packing.origin();
        if (index < 0 || index >= count) {
            throw outOfRange(number, "which is off a board of " + size + " under --origin " + packing.origin());
        }
        return index;
    }

    /** Passes each item of a list to the reader, and returns the number of items. */
    private static int readList(Role role, Span text, NumberList.ItemReader reader) throws BadRecord {
        int items = NumberList.forEach(text, reader);
        if (items < 0) {
            String expected = "a list with one kind of separator, and brackets round any pair";
            throw BoardFaults.badSymbol(role, text, SafeText.quote(text), expected, "");
        }
        return items;
    }

    private BadRecord unexpected(Span text, String expected) {
        return BoardFaults.badSymbol(role, text, SafeText.quote(text), expected, "");
    }

    private BadRecord outOfRange(Span text, String why) {
        return new BadRecord(FaultCode.OUT_OF_RANGE, role, role + " has " + SafeText.quote(text) + ", " + why);
    }

    private BadRecord wrongLength(String found, int needed, String cause) {
        String reason = role + " has " + found + ", but size " + size + " needs " + Phrases.number(needed);
        return new BadRecord(FaultCode.WRONG_LENGTH, role, reason + cause);
    }
}
