package io.flipbatch.input.json;

import io.flipbatch.input.scan.RawRecord;
import org.jspecify.annotations.Nullable;

/**
 * Holds the text of one JSON record that has been found but not parsed yet.
 *
 * @param key the record's name if the records are the members of an object, such as "a" in <code>{"a": "11/10"}</code>.
 *     Otherwise it is null.
 */
record JsonItem(RawRecord raw, @Nullable String key) {
    int length() {
        return raw.text().length() + (key == null ? 0 : key.length());
    }
}
