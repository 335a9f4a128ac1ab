package io.flipbatch.batch;

import io.flipbatch.input.files.Input;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** How far a run has come. The run writes it, and any thread may read it. */
public final class Progress {
    private final AtomicLong done = new AtomicLong();
    private final long total;
    private volatile String input = "";
    private volatile Supplier<Optional<RunningProof>> proofs = Optional::empty;

    public Progress(List<Input> inputs) {
        total = inputs.stream().mapToLong(Progress::length).sum();
    }

    /** The input's bytes as stored, or 0 where that is not known. */
    static long length(Input input) {
        return input instanceof Input.Stored stored ? stored.path().toFile().length() : 0;
    }

    void watch(Batch batch) {
        proofs = batch::longestProof;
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
        return proofs.get();
    }

    public long doneBytes() {
        return done.get();
    }

    /** The bytes of all inputs whose length is known. */
    public long totalBytes() {
        return total;
    }
}
