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
     * At most about this many bytes are read for the checks at the start of a file. A file of huge boards is therefore
     * checked on fewer records.
     */
    private static final int FIRST_BYTES = 1 << 18;

    /**
     * The checks at the start of a file stop taking records once the boards have this many cells in total. A limit on
     * bytes is not enough, because a short bit mask such as {@code 0x1} can describe a board of millions of cells.
     */
    private static final int FIRST_CELLS = 1 << 24;

    /**
     * Keeps one bad record from failing a file of huge boards. Only a few such boards fit in the first sample, so one
     * bad board would be a large share of it. If the sample has fewer records than this, the bad records are left out.
     */
    private static final int SMALLEST_SAMPLE = 20;

    /**
     * Keeps a few bad lines at the start of a pipe from failing the whole input. A pipe may never end, so its share of
     * bad records is checked repeatedly while it is read. These repeated checks begin only after this many records.
     */
    private static final int SMALLEST_SAMPLE_OF_PIPE = 100;

    private final FormatReader format;
    private final FileCheck.OfAllRecords[] checks;
    private final BlockLimits limits;
    private final boolean isLive;

    /**
     * What the checks have found but not yet counted, as one array for each block. Worker threads fill an array in any
     * order. It is counted once its block is solved, so that the checks see the records in input order.
     */
    private final Queue<@Nullable Evidence[]> uncountedEvidence = new ArrayDeque<>();

    private @Nullable Block firstBlock;
    private long countedRecords;

    /**
     * Creates a reader that has not read anything yet.
     *
     * @param checks the checks for the input. Those that examine all records are run as the blocks are read
     * @param isLive whether the input is a pipe whose lines are answered as they arrive
     */
    public BlockReader(FormatReader format, List<FileCheck> checks, BlockLimits limits, boolean isLive) {
        this.format = format;
        this.limits = limits;
        this.isLive = isLive;
        this.checks =
                checks.stream().filter(FileCheck.OfAllRecords.class::isInstance).toArray(FileCheck.OfAllRecords[]::new);
    }

    /**
     * Throws if the first records show that the input would be misread. {@link #nextBlock} still returns these records.
     *
     * @param firstChecks a second, unused set of the checks. Some checks count records, and would count the first
     *     records twice if the constructor's set were used here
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
        // One bad record must not fail the whole input just because the sample is tiny. That could happen if a pipe has
        // delivered only one line, or if a file starts with a few huge boards.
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
                // One bad record must not stop a pipe, so it is only left out of this sample. The record is rejected
                // later, when it is parsed again for solving.
                return null;
            }
            throw BadInput.unreadable(requireNonNull(e.getCause()));
        }
    }

    /** Returns whether the input is a pipe whose writer may be waiting, so that each block must be answered at once. */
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
     * Counts what the checks have found, except in the newest {@code blocksToLeave} blocks. Worker threads may still be
     * solving those blocks.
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
     * Returns which columns were used. Call this method once every chunk has been read.
     *
     * @throws BadInput if the records together show that they were misread
     */
    public ColumnUse finish() throws BadInput {
        countEvidence(0);
        checkAll();
        return format.columnUse(true);
    }
}
