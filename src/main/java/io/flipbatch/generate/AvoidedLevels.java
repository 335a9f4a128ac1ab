package io.flipbatch.generate;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.ResultSink;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.duplicate.NormalForm;
import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.files.Input;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.io.FileErrors;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The existing data sets that the user named with {@code generate --avoid}. No generated level may repeat a level from
 * these data sets. An unreadable record stops the run, because flipbatch could not be sure to avoid its level.
 */
public record AvoidedLevels(List<InputFinder> sets, ReadOptions options) {
    public static final AvoidedLevels NONE = new AvoidedLevels(List.of(), ReadOptions.DEFAULTS);

    /**
     * A search budget of zero for the solver. We read the {@code --avoid} files only for their boards, and need no
     * answers.
     */
    private static final long NO_EFFORT = 0;

    boolean isEmpty() {
        return sets.isEmpty();
    }

    /** Reads every record of the data sets, and adds its level to {@code seen}. */
    void addTo(SeenInstances seen) throws IOException {
        SolveOptions reading = new SolveOptions(options, OutputOptions.DEFAULTS, NO_EFFORT);
        try (Batch batch = new Batch(reading, Runtime.getRuntime().availableProcessors())) {
            for (InputFinder set : sets) {
                if (!set.unread().notRead().isEmpty()) {
                    throw failure(set.unread().notRead().get(0), "it may hold levels; name it, or --exclude it");
                }
                for (Input file : set.list()) {
                    try {
                        batch.solve(file, records -> new LevelCollector(seen));
                    } catch (BadInput e) {
                        throw failure(set.displayNames().apply(file.name()), FileErrors.cause(e));
                    }
                }
            }
        }
    }

    private static IOException failure(String file, String reason) {
        return new IOException("cannot avoid " + SafeText.text(file) + ": " + reason);
    }

    /**
     * Collects the levels to avoid from one chunk of a file, on a worker thread. {@code deliver} later adds them to the
     * shared set of levels, or throws an exception if the chunk had a bad record.
     */
    private static final class LevelCollector implements ResultSink.Part {
        private final SeenInstances seen;
        private final List<NormalForm> forms = new ArrayList<>();
        private ParsedRecord.@Nullable Rejected rejected;

        LevelCollector(SeenInstances seen) {
            this.seen = seen;
        }

        @Override
        public void add(Result result) {
            if (result.parsedRecord() instanceof ParsedRecord.Valid valid) {
                forms.add(new NormalForm(valid.instance()));
            } else if (rejected == null) {
                rejected = (ParsedRecord.Rejected) result.parsedRecord();
            }
        }

        @Override
        public void deliver() throws IOException {
            if (rejected != null) {
                throw new BadInput("line " + Phrases.number(rejected.line()) + ": "
                        + rejected.fault().reason());
            }
            for (NormalForm form : forms) {
                seen.addIfNew(form);
            }
        }
    }
}
