package io.flipbatch.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import org.junit.jupiter.api.Test;

/** Tests the warnings that are logged after an input's rows have been written. */
class RowSinkTest {
    @Test
    void warnsOfEscapedIdsAndQuotesTheFirstUnreadableAttempt() {
        String table = "id,puzzle,start,tried\n=a,rgb,RGGB,1\n" + "b,rgb,RGGB,what\n".repeat(3000);
        Ran ran = Ran.piped(table, "solve", "-", "-o", "-", "--column", "attempt=tried", "--origin", "1");

        assertThat(ran.err()).contains("3,000 unreadable and 0 illegal, such as 'what' on line 3", "stdin: 1 id that");
    }
}
