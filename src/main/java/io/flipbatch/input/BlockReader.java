package io.flipbatch.input;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.FileCheck.Evidence;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Reads an input one {@link Block} of records at a time, so that a file of any size fits in memory, and runs the {@link
 * FileCheck}s on the records. Every command that reads a data set uses this class.
 *
 * <p>Call {@link #checkFirstRecords} once, then {@link #nextBlock} until it returns no chunks, and last {@link
 * #finish}.
 */
public final class BlockReader {
    /**
     * Before anything is solved, up to this many records are checked for signs that the whole file is being misread.
     */
    public static final int FIRST_RECORDS = 1000;

    /**
     * The approximate limit on the bytes that {@link #checkFirstRecords} reads. A file of huge boards is therefore
     * checked on fewer records.
     */
    private static final int FIRST_BYTES = 1 << 18;

    /**
     * The limit on the total cells of the boards that {@link #checkFirstRecords} parses and holds in memory. A limit on
     * bytes is not enough, because a short bit mask such as {@code 0x1} can describe a board of millions of cells.
     */
    private static final int FIRST_CELLS = 1 << 24;

    /**
     * A file of huge boards may fill {@link #FIRST_BYTES} with only three records. One bad record out of three is no
     * reason to fail the whole file. So in a sample of huge boards, bad records count only if the sample has at least
     * this many records.
     */
    private static final int SMALLEST_SAMPLE = 20;

    /**
     * How many records must arrive on a pipe before the input can fail for having too many bad records. A pipe may
     * never end, so we test it repeatedly while reading. Without this minimum, two bad lines among the first three
     * could fail the whole input.
     */
    private static final int SMALLEST_SAMPLE_OF_PIPE = 100;

    private final FormatReader format;
    private final FileCheck.OfAllRecords[] checks;
    private final BlockLimits limits;
    private final boolean isLive;

    /**
     * Observations about single records, such as "this board has an unknown symbol", that have not been counted yet.
     * There is one array for each block of records.
     *
     * <p>Worker threads fill an array in any order. One thread later counts the observations in input order, because
     * some checks look for a pattern in consecutive records.
     */
    private final Queue<@Nullable Evidence[]> uncountedEvidence = new ArrayDeque<>();

    private @Nullable Block firstBlock;
    private long countedRecords;

    /**
     * Creates a reader that has not read anything yet.
     *
     * @param checks the checks for the input. Each {@link FileCheck.OfAllRecords} among them is run as the blocks are
     *     read
     * @param isLive whether the input is a pipe for which each line's result must be written as soon as the line
     *     arrives
     */
    public BlockReader(FormatReader format, List<FileCheck> checks, BlockLimits limits, boolean isLive) {
        this.format = format;
        this.limits = limits;
        this.isLive = isLive;
        this.checks =
                checks.stream().filter(FileCheck.OfAllRecords.class::isInstance).toArray(FileCheck.OfAllRecords[]::new);
    }

    /**
     * Examines the first records of the input, and throws if they show that the input would be misread, for example
     * because it is in the wrong format. The records are not consumed: {@link #nextBlock} still returns them.
     *
     * @param firstChecks the checks to run. Pass new objects, not the checks that were given to the constructor. Some
     *     checks keep totals, and would count the first records again when {@link #nextBlock} returns them
     */
    public void checkFirstRecords(List<FileCheck> firstChecks) throws BadInput {
        firstBlock = read(FIRST_RECORDS, FIRST_BYTES);
        List<ParsedRecord> records = sample(firstBlock);
        if (!isLive) {
            // This call throws if the first records lack a required column, such as the start board.
            format.columnUse(false);
        }
        for (FileCheck check : firstChecks) {
            check.checkFirst(records);
        }
    }

    private Block read(int mostRecords, int mostBytes) throws BadInput {
        try {
            return format.next(mostRecords, mostBytes);
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    /** Parses the first records of the input. They are the sample that is checked for signs of a misread file. */
    private List<ParsedRecord> sample(Block block) throws BadInput {
        List<ParsedRecord> records = new ArrayList<>();
        long bytes = 0;
        long cells = 0;
        for (int index = 0; index < block.size() && cells < FIRST_CELLS; index++) {
            ParsedRecord record = parseForSample(block, index);
            bytes += block.recordLength().applyAsInt(index);
            cells += record instanceof ParsedRecord.Valid valid ? valid.size().cells() : 0;
            if (record != null) {
                records.add(record);
            }
        }
        // A sample in which many records are bad makes the whole input fail. That would be unfair to a tiny sample,
        // where one typo is already a large share. So leave the bad records out of a tiny sample. They stay in the
        // input, and are reported one by one later.
        boolean isOnlyLineOfPipe = isLive && records.size() == 1;
        boolean areFewHugeRecords = records.size() < SMALLEST_SAMPLE && bytes >= FIRST_BYTES;
        if (isOnlyLineOfPipe || areFewHugeRecords) {
            records.removeIf(ParsedRecord.Rejected.class::isInstance);
        }
        return records;
    }

    private @Nullable ParsedRecord parseForSample(Block block, int index) throws BadInput {
        try {
            return block.parser().apply(index);
        } catch (UncheckedIOException e) {
            if (isLive && e.getCause() instanceof BadInput.OneRecord) {
                // One faulty line must not stop a pipe, so leave this record out of the sample. The user still hears
                // about it later, when all records are parsed for solving.
                return null;
            }
            throw BadInput.unreadable(requireNonNull(e.getCause()));
        }
    }

    /**
     * Returns whether the input is a pipe from a program that may wait for each result before it sends more lines. If
     * so, the caller must write the results of each block at once, or both programs could wait forever.
     */
    public boolean isLive() {
        return isLive;
    }

    public FormatReader format() {
        return format;
    }

    /**
     * Reads the next block of records, and returns it cut into chunks, in input order. Each chunk is a task for one
     * thread. The list is empty at the end of the input.
     *
     * <p>Two buffers are used in turn, so the chunks of call 1 stay valid during call 2, and are overwritten by call 3.
     * Reading a chunk throws an {@link UncheckedIOException} if a record shows that the whole input is unusable.
     */
    public List<Chunk> nextBlock() throws BadInput {
        countEvidence(1);
        if (isLive) {
            checkAll();
        }
        Block block = firstBlock != null ? firstBlock : read(limits.blockRecords(), limits.blockBytes());
        firstBlock = null;
        @Nullable Evidence[] evidence = new Evidence[block.size() * checks.length];
        uncountedEvidence.add(evidence);
        return Chunk.cut(block.size(), block.recordLength(), limits.blockChunks(), index -> {
            ParsedRecord record = block.parser().apply(index);
            for (int check = 0; record != null && check < checks.length; check++) {
                evidence[index * checks.length + check] = checks[check].inspect(record);
            }
            return record;
        });
    }

    /**
     * Counts what the worker threads have observed about the records, such as "this board has an unknown symbol".
     *
     * @param blocksToLeave how many of the most recently read blocks to skip for now, because threads may still be
     *     working on them
     */
    private void countEvidence(int blocksToLeave) throws BadInput {
        while (uncountedEvidence.size() > blocksToLeave) {
            @Nullable Evidence[] oldest = uncountedEvidence.remove();
            countedRecords += oldest.length / Math.max(1, checks.length);
            for (Evidence evidence : oldest) {
                if (evidence != null) {
                    evidence.count();
                }
            }
        }
    }

    private void checkAll() throws BadInput {
        if (isLive && countedRecords < SMALLEST_SAMPLE_OF_PIPE) {
            return;
        }
        for (FileCheck.OfAllRecords check : checks) {
            check.checkAll();
        }
    }

    /**
     * Runs the final checks on the whole input, and returns which columns were used. Call this method once every chunk
     * has been read.
     *
     * @throws BadInput if the input seems to have been misread, for example because a quarter of all its boards contain
     *     unknown symbols
     */
    public ColumnUse finish() throws BadInput {
        countEvidence(0);
        checkAll();
        return format.columnUse(true);
    }
}
