package io.flipbatch.batch.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The JSON that flipbatch writes and reads back. */
public final class Json {
    /** What every document holds near its start. */
    public static final String SIGNATURE = "\"generator\": \"flipbatch\"";

    private Json() {}

    /** A document that starts by naming its writer and the version of its format. */
    public static JsonObject document(int format) {
        JsonObject document = new JsonObject();
        document.addProperty("generator", "flipbatch");
        document.addProperty("format", format);
        return document;
    }

    public static byte[] bytes(JsonElement json) {
        StringWriter text = new StringWriter();
        try (JsonWriter writer = new JsonWriter(text)) {
            writer.setIndent("  ");
            write(json, writer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return (text + "\n").getBytes(UTF_8);
    }

    /** A {@code Gson} instance would do the same, after loading a hundred classes for object mapping. */
    private static void write(JsonElement json, JsonWriter writer) throws IOException {
        if (json.isJsonObject()) {
            writer.beginObject();
            for (Map.Entry<String, JsonElement> member : json.getAsJsonObject().entrySet()) {
                write(member.getValue(), writer.name(member.getKey()));
            }
            writer.endObject();
        } else if (json.isJsonArray()) {
            writer.beginArray();
            for (JsonElement element : json.getAsJsonArray()) {
                write(element, writer);
            }
            writer.endArray();
        } else if (json.isJsonNull()) {
            writer.nullValue();
        } else if (json.getAsJsonPrimitive().isString()) {
            writer.value(json.getAsString());
        } else {
            writer.jsonValue(json.getAsString());
        }
    }

    public static <T> JsonArray array(List<T> items, Function<T, JsonElement> writer) {
        JsonArray array = new JsonArray(items.size());
        items.forEach(item -> array.add(writer.apply(item)));
        return array;
    }

    public static <T> List<T> list(JsonElement array, Function<JsonObject, T> reader) {
        return array.getAsJsonArray().asList().stream()
                .map(item -> reader.apply(item.getAsJsonObject()))
                .toList();
    }
}
