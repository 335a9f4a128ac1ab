package io.flipbatch.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that large files are synced in the background, and that no sync error is lost. */
class SyncedOutputTest {
    private static final byte[] MEBIBYTE = new byte[1 << 20];

    private final AtomicInteger syncs = new AtomicInteger();

    private static void writeAndSync(int mebibytes, Flushable disk) throws IOException {
        SyncedOutput output = new SyncedOutput(OutputStream.nullOutputStream(), disk);
        for (int i = 0; i < mebibytes; i++) {
            output.write(MEBIBYTE);
        }
        output.sync();
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
            mebibytes, syncs
            1,         1
            40,        2
            """)
    void onlyALargeFileIsSyncedBeforeItsEnd(int mebibytes, int expected) throws IOException {
        writeAndSync(mebibytes, syncs::incrementAndGet);

        assertThat(syncs).hasValue(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 100_000})
    void aSyncErrorThatIsReportedOnlyOnceIsNotLost(int mebibytes) {
        Flushable failsOnce = () -> {
            if (syncs.incrementAndGet() == 1) {
                throw new IOException("Input/output error");
            }
        };

        assertThatThrownBy(() -> writeAndSync(mebibytes, failsOnce)).hasMessage("Input/output error");
    }
}
