package io.flipbatch.input;

import io.flipbatch.input.FileCheck.Evidence;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Hands out an input's records in windows of bounded size, and runs the {@link FileCheck}s on them. */
public final class BlockReader {
    /** How many records are checked before any record is solved. */
    public static final int FIRST_ROWS = 1000;

    private static final int FIRST_BYTES = 1 << 18;

    /** A short mask can stand for millions of cells, and the first records are all in memory together. */
    private static final int FIRST_CELLS = 1 << 24;

    /** If a longer input starts with fewer records than this, one bad record would be too large a share of them. */
    private static final int FAIR_SAMPLE = 20;

    /** A live pipe may never end, so it is judged as it goes, but only once this many records are counted. */
    private static final int FAIR_SAMPLE_OF_PIPE = 100;

    private final FormatReader format;
    private final List<FileCheck> checks;
    private final FileCheck.OfAllRecords[] checksOfAllRecords;
    private final BlockLimits limits;
    private final boolean isLive;

    /** The evidence from each window that is not counted yet, because other threads may still be reading it. */
    private final Queue<@Nullable Evidence[]> uncounted = new ArrayDeque<>();

    private @Nullable Block first;
    private long counted;

    private BlockReader(FormatReader format, List<FileCheck> checks, BlockLimits limits, boolean isLive) {
        this.format = format;
        this.checks = checks;
        this.limits = limits;
        this.isLive = isLive;
        checksOfAllRecords =
                checks.stream().filter(FileCheck.OfAllRecords.class::isInstance).toArray(FileCheck.OfAllRecords[]::new);
    }

    /**
     * Opens a whole input, and checks its first records now.
     *
     * @throws BadInput if those records show that the input would be misread
     */
    public static BlockReader of(FormatReader format, List<FileCheck> checks, BlockLimits limits) throws BadInput {
        return new BlockReader(format, checks, limits, false).checkFirstRecords();
    }

    /** Opens a pipe whose lines are answered as they come, and checks the lines that are already waiting. */
    public static BlockReader live(FormatReader format, List<FileCheck> checks, BlockLimits limits) throws BadInput {
        return new BlockReader(format, checks, limits, true).checkFirstRecords();
    }

    /** Opens a part of an input whose first records have been checked elsewhere, such as a partition in Spark. */
    public static BlockReader ofPart(FormatReader format, List<FileCheck> checks, BlockLimits limits) {
        return new BlockReader(format, checks, limits, false);
    }

    private BlockReader checkFirstRecords() throws BadInput {
        Block window = format.next(FIRST_ROWS, FIRST_BYTES);
        first = window;
        List<ParsedRecord> records = BadInput.rethrown(() -> sample(window));
        if (!isLive) {
            // This fails if the first records lack a column that every record needs.
            format.use(false);
        }
        for (FileCheck check : checks) {
            check.checkFirst(records);
        }
        return this;
    }

    /** Reads the records of the first window that the checks will judge. */
    private List<ParsedRecord> sample(Block window) {
        List<ParsedRecord> records = new ArrayList<>();
        long bytes = 0;
        long cells = 0;
        for (int index = 0; index < window.size() && cells < FIRST_CELLS; index++) {
            ParsedRecord record = readEarly(window, index);
            bytes += window.bytes().applyAsInt(index);
            cells += record instanceof ParsedRecord.Valid valid ? valid.size().cells() : 0;
            if (record != null) {
                records.add(record);
            }
        }
        // One bad record must not fail an input just because it is the only line that has come through a pipe yet, or
        // because it is among a few huge boards at the start of a file.
        if ((isLive && records.size() == 1) || (records.size() < FAIR_SAMPLE && bytes >= FIRST_BYTES)) {
            records.removeIf(ParsedRecord.Rejected.class::isInstance);
        }
        return records;
    }

    private @Nullable ParsedRecord readEarly(Block window, int index) {
        try {
            return window.reader().apply(index);
        } catch (UncheckedIOException e) {
            if (isLive && e.getCause() instanceof BadInput.OneRecord) {
                // The record is rejected for this fault when its turn comes.
                return null;
            }
            throw e;
        }
    }

    /** Returns whether each window must be answered at once, because the pipe's writer may be waiting. */
    public boolean isLive() {
        return isLive;
    }

    public FormatReader format() {
        return format;
    }

    /**
     * Returns the next chunks in input order, or none at the end. The chunks may be read during the next call, but no
     * longer. Reading a chunk throws an {@link UncheckedIOException} if a record shows a fault of the whole input.
     */
    public List<Chunk> nextWindow() throws BadInput {
        countEvidenceExceptOfLast(1);
        if (isLive) {
            checkAll();
        }
        Block window = first != null ? first : format.next(limits.windowRecords(), limits.windowBytes());
        first = null;
        int checkCount = checksOfAllRecords.length;
        @Nullable Evidence[] evidence = new Evidence[window.size() * checkCount];
        uncounted.add(evidence);
        return Chunk.cut(window.size(), window.bytes(), limits.windowChunks(), index -> {
            ParsedRecord record = window.reader().apply(index);
            for (int check = 0; record != null && check < checkCount; check++) {
                evidence[index * checkCount + check] = checksOfAllRecords[check].inspect(record);
            }
            return record;
        });
    }

    private void countEvidenceExceptOfLast(int windows) throws BadInput {
        while (uncounted.size() > windows) {
            @Nullable Evidence[] oldest = uncounted.remove();
            counted += oldest.length / Math.max(1, checksOfAllRecords.length);
            for (Evidence evidence : oldest) {
                if (evidence != null) {
                    evidence.count();
                }
            }
        }
    }

    private void checkAll() throws BadInput {
        if (isLive && counted < FAIR_SAMPLE_OF_PIPE) {
            return;
        }
        for (FileCheck.OfAllRecords check : checksOfAllRecords) {
            check.checkAll();
        }
    }

    /**
     * Returns which columns were used. Call this method once every chunk has been read.
     *
     * @throws BadInput if the records together show that they were misread
     */
    public ColumnUse finish() throws BadInput {
        countEvidenceExceptOfLast(0);
        checkAll();
        return format.use(true);
    }
}
