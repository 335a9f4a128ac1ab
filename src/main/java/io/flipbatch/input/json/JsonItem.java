package io.flipbatch.input.json;

import io.flipbatch.input.scan.RawRecord;
import org.jspecify.annotations.Nullable;

/**
 * The text of one record of a JSON file.
 *
 * @param key its name in the object that holds the records, if one does
 */
record JsonItem(RawRecord raw, @Nullable String key) {
    int length() {
        return raw.text().length() + (key == null ? 0 : key.length());
    }
}
