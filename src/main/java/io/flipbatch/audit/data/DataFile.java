package io.flipbatch.audit.data;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.source.Input;
import io.flipbatch.testset.layout.Store;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file to audit as a data set.
 *
 * @param shown what a message calls it
 * @param wasNamed whether the user named it; one that was only found may be any table, such as a list of scores
 */
record DataFile(String name, String shown, boolean wasNamed, IOSupplier<InputStream> bytes) {
    static DataFile in(Store store, String name, boolean wasNamed) {
        return new DataFile(name, store.shown(name), wasNamed, () -> store.open(name));
    }

    static DataFile of(Input input, List<Path> arguments) {
        if (input instanceof Input.Stored stored) {
            boolean wasNamed = arguments.contains(stored.path());
            return new DataFile(
                    input.name(), stored.path().toString(), wasNamed, () -> Files.newInputStream(stored.path()));
        }
        return new DataFile(input.name(), input.name(), true, () -> {
            if (input instanceof Input.Piped piped) {
                return piped.bytes();
            }
            throw new BadInput(((Input.Unusable) input).reason());
        });
    }
}
