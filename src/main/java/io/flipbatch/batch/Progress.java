package io.flipbatch.batch;

import io.flipbatch.input.files.Input;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Tracks how far a run has got, for the progress display. The run updates it, and any thread may read it. */
public final class Progress {
    private final AtomicLong done = new AtomicLong();
    private final long total;
    private volatile String input = "";
    private volatile Supplier<Optional<RunningProof>> longestProof = Optional::empty;

    public Progress(List<Input> inputs) {
        total = inputs.stream().mapToLong(Progress::length).sum();
    }

    /** Returns the size of an input file on disk, or 0 if the size is unknown, as for standard input. */
    static long length(Input input) {
        return input instanceof Input.Stored stored ? stored.path().toFile().length() : 0;
    }

    void watch(Batch batch) {
        longestProof = batch::longestProof;
    }

    void begin(String name) {
        input = name;
    }

    void advance(long bytes) {
        done.addAndGet(bytes);
    }

    public String input() {
        return input;
    }

    public Optional<RunningProof> longestProof() {
        return longestProof.get();
    }

    public long doneBytes() {
        return done.get();
    }

    /** Returns the total size of all input files. An input of unknown size, such as standard input, counts as 0. */
    public long totalBytes() {
        return total;
    }
}
