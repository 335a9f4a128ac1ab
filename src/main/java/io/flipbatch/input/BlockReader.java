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

    /** {@link #checkFirstRecords} stops reading after about this many bytes, even if it has seen only a few records. */
    private static final int FIRST_BYTES = 1 << 18;

    /**
     * {@link #checkFirstRecords} stops parsing once its boards have this many cells in total, to save memory. Even a
     * short record can hold a huge board: the text {@code 0x1} can stand for millions of cells with one light on.
     */
    private static final int FIRST_CELLS = 1 << 24;

    /**
     * We reject a whole file if many of its first records are bad. But if the boards are huge, we may have read only
     * three records, and one bad record in three proves little. So for huge boards, we need to have read at least this
     * many records.
     */
    private static final int SMALLEST_SAMPLE = 20;

    /**
     * While reading from a pipe, we keep testing whether too many records are bad, because the pipe may never end. The
     * tests start only after this many records, so that two bad lines among the first three do not end the run.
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

    /** Parses the first records of the input, so that {@link #checkFirstRecords} can examine them. */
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
        // The caller rejects the whole input if a large share of these records is bad. With very few records, a single
        // typo would be enough. So in that case return only the good records. Each bad record still gets its own error
        // later.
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
                // Another program is sending us lines, and one bad line should not end the run. Skip the line for now.
                // Its error is reported later, when the line is parsed again to be solved.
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
