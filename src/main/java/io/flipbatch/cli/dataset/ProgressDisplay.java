package io.flipbatch.cli.dataset;

import io.flipbatch.batch.Progress;
import io.flipbatch.batch.RunLog;
import io.flipbatch.batch.RunningProof;
import io.flipbatch.cli.common.StatusLine;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * Shows the progress of {@code solve} from a timer thread. On a terminal it draws a bar, and otherwise it logs a line
 * every ten seconds.
 */
final class ProgressDisplay extends TimerTask {
    private static final Logger LOG = LoggerFactory.getLogger(ProgressDisplay.class);
    private static final Duration BAR_EVERY = Duration.ofMillis(200);
    private static final Duration LOG_EVERY = Duration.ofSeconds(10);
    private static final Duration LONG_PROOF = Duration.ofSeconds(2);
    private static final int BAR_WIDTH = 16;
    private static final int NAME_WIDTH = 14;

    private final Progress progress;
    private final StatusLine line;
    private final boolean drawsBar;
    private final long start = System.nanoTime();
    private final Timer timer = new Timer("progress", true);
    private boolean stopped;

    ProgressDisplay(Progress progress, StatusLine line, boolean quiet) {
        this.progress = progress;
        this.line = line;
        drawsBar = line.redraws() && !quiet;
        long period = (drawsBar ? BAR_EVERY : LOG_EVERY).toMillis();
        timer.schedule(this, period, period);
    }

    @Override
    public synchronized void run() {
        if (stopped) {
            return;
        }
        long now = System.nanoTime();
        // Progress is normally the share of the input that has been read. That number stands still during a long search
        // for the fewest presses on one hard board, so show the progress of that search instead.
        RunningProof proof = progress.longestProof()
                .filter(running -> now - running.since() > LONG_PROOF.toNanos())
                .orElse(null);
        if (proof == null) {
            long done = progress.doneBytes();
            long total = progress.totalBytes();
            show(bar(done, total), figures(done, total, Duration.ofNanos(now - start)));
        } else {
            long percent = (long) (100 * proof.share());
            show(bar(percent, 100), "proving line " + Phrases.number(proof.line()) + ", " + percent + "%");
        }
    }

    private void show(String bar, String figures) {
        String name = SafeText.text(progress.input());
        if (drawsBar) {
            line.show(bar + figures + "  " + Span.of(name).head(NAME_WIDTH));
        } else {
            MDC.MDCCloseable logContext = RunLog.about(progress.input());
            try (logContext) {
                LOG.info("{}: {}", name, figures);
            }
        }
    }

    static String bar(long done, long total) {
        if (total == 0 || done > total) {
            return "";
        }
        int filled = (int) (BAR_WIDTH * done / total);
        return "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] ";
    }

    /**
     * Returns a text such as "40%, 12.5 MB/s, 3 s left". The length of a pipe is unknown, so for a pipe the text has
     * only the megabytes read and the speed.
     */
    static String figures(long done, long total, Duration elapsed) {
        double bytesPerNano = (double) done / elapsed.toNanos();
        String rate = Phrases.decimal(bytesPerNano * 1e3, 1) + " MB/s";
        if (done == 0 || done > total) {
            return Phrases.number(done / 1_000_000) + " MB, " + rate;
        }
        return 100 * done / total + "%, " + rate + ", " + Phrases.duration((total - done) / bytesPerNano) + " left";
    }

    synchronized void stop() {
        stopped = true;
        timer.cancel();
        line.show("");
    }
}
