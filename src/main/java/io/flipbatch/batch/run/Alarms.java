package io.flipbatch.batch.run;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The thresholds past which an input needs attention. Unproven and mismatched records always do. */
public record Alarms(long maxRejects, double maxUnsolvableRate) {
    /** What needs attention in an input with these counts, in a few words each. */
    public List<String> raisedBy(Counts counts) {
        List<String> raised = new ArrayList<>();
        if (counts.rejected() > maxRejects) {
            String limit = maxRejects == 0 ? "" : ", over the limit of " + Words.number(maxRejects);
            raised.add(Words.count(counts.rejected(), "rejected record") + limit);
        }
        if (counts.mismatched() > 0) {
            raised.add(Words.count(counts.mismatched(), "wrong expected answer"));
        }
        if (counts.unproven() > 0) {
            raised.add(Words.count(counts.unproven(), "unproven board") + ", beyond --effort or the search's memory");
        }
        Double rate = counts.unsolvableRate();
        if (rate != null && rate > maxUnsolvableRate) {
            raised.add(Words.percent(rate) + " unsolvable, over the limit of " + Words.percent(maxUnsolvableRate));
        }
        return raised;
    }
}
