package io.flipbatch.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;

/** The JSON that flipbatch writes and reads back. */
public final class Json {
    /** What every document holds near its start. */
    public static final String SIGNATURE = "\"generator\": \"flipbatch\"";

    private static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setPrettyPrinting()
            .create();

    private Json() {}

    /** A document that starts by naming its writer and the version of its format. */
    public static JsonObject document(int format) {
        JsonObject document = new JsonObject();
        document.addProperty("generator", "flipbatch");
        document.addProperty("format", format);
        return document;
    }

    public static byte[] bytes(JsonElement json) {
        return (GSON.toJson(json) + "\n").getBytes(UTF_8);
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
