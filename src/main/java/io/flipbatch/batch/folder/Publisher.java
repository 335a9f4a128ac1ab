package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.flipbatch.batch.RunLog;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Folders;
import io.flipbatch.io.Futures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.slf4j.MDC;

/**
 * Moves the files of solved inputs from the {@link StagingFolder} to their final names. The order of the steps ensures
 * that, even after a power cut, every file is whole, and a summary never sits beside results that it does not describe:
 *
 * <ol>
 *   <li>Force the new files to disk, and add the input to the {@link UnreportedInputs}.
 *   <li>Remove the old summary, and sync the folder.
 *   <li>Rename the results and the rejected records, and sync the folder.
 *   <li>Rename the new summary.
 * </ol>
 *
 * <p>Each input needs six syncs to disk: its three files, the list of unreported inputs, and the folder twice. That
 * takes longer than solving a small input. So a background thread collects the solved inputs into a group, while the
 * run solves the next inputs. The thread does step 1 for the whole group, then step 2, and so on, which lets the inputs
 * share syncs. Databases call this a group commit. If a step fails for one input, the other inputs are still published.
 */
final class Publisher implements AutoCloseable {
    /**
     * The background thread pauses this long between rounds of moving finished files into place. More inputs are solved
     * during the pause, and the next round then syncs all their files to disk together.
     */
    private static final int PAUSE_MILLIS = 20;

    /**
     * The number of threads that force files to disk. Using several threads is faster, because a file system can
     * combine simultaneous sync calls into one write to the disk.
     */
    private static final int SYNC_THREADS = 8;

    /**
     * The new files of a solved input. They are completely written, but still have their temporary names.
     *
     * @param published completes when all three files have their final names, or fails with the first error
     */
    private record Staged(
            OutputFileSet files,
            InputSummary about,
            AtomicFile results,
            AtomicFile rejects,
            AtomicFile summary,
            CompletableFuture<Boolean> published) {
        boolean isIntact() {
            return !published.isCompletedExceptionally();
        }
    }

    private final OutputFolder folder;
    private final BlockingQueue<Staged> waiting = new LinkedBlockingQueue<>();

    /** The outcome of publishing each input's files, by input name. {@link #await} removes the entry. */
    private final Map<String, Future<?>> outcomes = new HashMap<>();

    private final ScheduledExecutorService background = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService syncers = Executors.newFixedThreadPool(SYNC_THREADS);

    @SuppressWarnings("FutureReturnValueIgnored") // Failures are kept, and await throws them.
    Publisher(OutputFolder folder) {
        this.folder = folder;
        Map<String, String> logContext = requireNonNullElse(MDC.getCopyOfContextMap(), Map.of());
        background.execute(() -> MDC.setContextMap(logContext));
        background.scheduleWithFixedDelay(this::publishWaiting, PAUSE_MILLIS, PAUSE_MILLIS, MILLISECONDS);
    }

    /**
     * Queues a solved input's output files to be moved to their final names. The caller must not close the files,
     * because this class closes them.
     */
    void add(OutputFileSet files, InputSummary about, AtomicFile results, AtomicFile rejects, AtomicFile summary) {
        Staged staged = new Staged(files, about, results, rejects, summary, new CompletableFuture<>());
        outcomes.put(about.name(), staged.published());
        waiting.add(staged);
    }

    /** Returns whether this input's output files are still waiting to be moved to their final names. */
    boolean isPending(String input) {
        return outcomes.containsKey(input) && !outcomes.get(input).isDone();
    }

    /** Waits until an input's files have their final names. Throws if they could not be published. */
    void await(String input) throws IOException {
        if (isPending(input)) {
            publishWaiting();
        }
        Future<?> outcome = outcomes.remove(input);
        if (outcome != null) {
            Futures.await(outcome);
        }
    }

    private synchronized void publishWaiting() {
        List<Staged> group = new ArrayList<>();
        if (waiting.drainTo(group) == 0) {
            return;
        }
        try {
            forceToDisk(group);
            Stream<Staged> onDisk = group.stream().filter(Staged::isIntact);
            folder.unreported().add(onDisk.map(staged -> staged.about().name()).toList());
            folder.staging().run(() -> rename(group));
        } catch (IOException | RuntimeException | Error failure) {
            group.forEach(staged -> staged.published().completeExceptionally(failure));
        }
        for (Staged staged : group) {
            if (staged.isIntact()) {
                staged.published().complete(true);
            } else {
                IOUtils.closeQuietly(staged.results(), staged.rejects(), staged.summary());
            }
        }
    }

    private void forceToDisk(List<Staged> group) {
        IOConsumer<Staged> force = staged -> {
            staged.results().finish();
            staged.rejects().finish();
            staged.summary().finish();
        };
        CompletableFuture.allOf(group.stream()
                        .map(staged -> CompletableFuture.runAsync(() -> attempt(staged, force), syncers))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    private void rename(List<Staged> group) {
        ReplacePolicy policy = folder.policy();
        attemptEach(group, staged -> policy.makeRoomFor(staged.files(), staged.about()));
        syncFolders(group);
        attemptEach(group, staged -> {
            policy.publish(staged.results());
            policy.publish(staged.rejects());
        });
        syncFolders(group);
        attemptEach(group, staged -> {
            policy.publish(staged.summary());
            staged.files().removeOutdated(staged.results().target());
        });
    }

    private static void syncFolders(List<Staged> group) {
        group.stream()
                .map(staged -> Folders.parent(staged.summary().target()))
                .distinct()
                .forEach(Folders::sync);
    }

    private static void attemptEach(List<Staged> group, IOConsumer<Staged> step) {
        group.stream().filter(Staged::isIntact).forEach(staged -> attempt(staged, step));
    }

    private static void attempt(Staged staged, IOConsumer<Staged> step) {
        MDC.MDCCloseable logContext = RunLog.about(staged.about().name());
        try (logContext) {
            step.accept(staged);
        } catch (IOException failure) {
            staged.published().completeExceptionally(failure);
        }
    }

    /**
     * Moves all remaining files to their final names, and stops the background threads. This must be done before the
     * run releases its lock on the output folder, because another run may then start writing there.
     */
    @Override
    public void close() {
        background.shutdown();
        publishWaiting();
        syncers.shutdown();
    }
}
