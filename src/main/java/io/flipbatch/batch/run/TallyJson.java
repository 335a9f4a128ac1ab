package io.flipbatch.batch.run;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.flipbatch.batch.output.Json;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Example;
import io.flipbatch.batch.stats.Examples;
import io.flipbatch.batch.stats.Histogram;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.batch.stats.Spread;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.io.Release;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;

/** A tally as the fields of a {@code summary.json}, and back without loss. */
public final class TallyJson {
    /** The version of the summaries' format. */
    public static final int FORMAT = 1;

    private TallyJson() {}

    /** A summary of records that took {@code wallSeconds}, of which {@code worked} were solved in that time. */
    public static JsonObject summary(Tally tally, double wallSeconds, long worked) {
        JsonObject json = Json.document(FORMAT);
        json.addProperty("version", Release.VERSION);
        putCounts(json, tally.counts());
        json.addProperty("wallSeconds", wallSeconds);
        json.addProperty("recordsPerSecond", worked / wallSeconds);
        JsonObject puzzles = new JsonObject();
        tally.puzzles().forEach((name, puzzle) -> puzzles.add(name, puzzle(puzzle)));
        json.add("puzzles", puzzles);
        JsonObject rejects = new JsonObject();
        tally.rejects().forEach((cause, examples) -> rejects.add(key(cause), examples(examples)));
        json.add("rejects", rejects);
        json.add("mismatches", examples(tally.mismatches()));
        return json;
    }

    public static Tally read(JsonObject json) {
        Tally tally = new Tally();
        json.getAsJsonObject("puzzles").asMap().forEach((name, value) -> {
            JsonObject puzzle = value.getAsJsonObject();
            tally.of(name)
                    .add(
                            readCounts(puzzle),
                            readHistogram(puzzle.get("answers")),
                            readHistogram(puzzle.get("solveNanos")),
                            Json.list(puzzle.get("sizes"), TallyJson::readSizeGroup));
        });
        for (Cause cause : Cause.values()) {
            JsonObject examples = json.getAsJsonObject("rejects").getAsJsonObject(key(cause));
            if (examples != null) {
                readExamples(examples, tally.rejectsFor(cause));
            }
        }
        readExamples(json.getAsJsonObject("mismatches"), tally.mismatches());
        return tally;
    }

    public static void putCounts(JsonObject json, Counts counts) {
        json.addProperty("records", counts.records());
        json.addProperty("solved", counts.solved());
        json.addProperty("unsolvable", counts.unsolvable());
        json.addProperty("unproven", counts.unproven());
        json.addProperty("rejected", counts.rejected());
        json.addProperty("mismatched", counts.mismatched());
        json.addProperty("unsolvableRate", counts.unsolvableRate());
    }

    private static Counts readCounts(JsonObject json) {
        return new Counts(
                json.get("solved").getAsLong(),
                json.get("unsolvable").getAsLong(),
                json.get("unproven").getAsLong(),
                json.get("rejected").getAsLong(),
                json.get("mismatched").getAsLong());
    }

    private static JsonObject puzzle(PuzzleTally puzzle) {
        JsonObject json = new JsonObject();
        putCounts(json, puzzle.counts());
        json.addProperty("randomUnsolvableRate", puzzle.randomUnsolvableRate());
        json.add("solveNanos", histogram(puzzle.solveNanos()));
        json.add("answers", histogram(puzzle.answers()));
        json.add("sizes", Json.array(puzzle.sizes(), TallyJson::sizeGroup));
        return json;
    }

    private static JsonObject histogram(Histogram histogram) {
        JsonObject json = new JsonObject();
        Spread spread = histogram.spread();
        json.addProperty("min", spread == null ? null : spread.min());
        json.addProperty("mean", spread == null ? null : spread.mean());
        json.addProperty("p50", spread == null ? null : spread.p50());
        json.addProperty("p99", spread == null ? null : spread.p99());
        json.addProperty("max", spread == null ? null : spread.max());
        json.addProperty("sum", histogram.sum());
        JsonObject counts = new JsonObject();
        for (Histogram.Bin bin : histogram.bins()) {
            counts.addProperty(bin.from() + (bin.to() > bin.from() ? ".." + bin.to() : ""), bin.count());
        }
        json.add("counts", counts);
        return json;
    }

    private static Histogram readHistogram(JsonElement json) {
        List<Histogram.Bin> bins = new ArrayList<>();
        json.getAsJsonObject()
                .getAsJsonObject("counts")
                .asMap()
                .forEach((range, count) -> bins.add(new Histogram.Bin(
                        Long.parseLong(first(range)), Long.parseLong(last(range)), count.getAsLong())));
        return Histogram.of(bins, json.getAsJsonObject().get("sum").getAsLong());
    }

    private static JsonObject sizeGroup(SizeGroup group) {
        JsonObject json = new JsonObject();
        json.addProperty("size", group.label());
        json.addProperty("records", group.records());
        json.addProperty("unsolvable", group.unsolvable());
        json.addProperty("randomUnsolvableRate", group.randomUnsolvableRate());
        return json;
    }

    private static SizeGroup readSizeGroup(JsonObject json) {
        String range = json.get("size").getAsString();
        long records = json.get("records").getAsLong();
        return new SizeGroup(
                Size.parse(first(range)).orElseThrow(),
                Size.parse(last(range)).orElseThrow(),
                records,
                json.get("unsolvable").getAsLong(),
                records * json.get("randomUnsolvableRate").getAsDouble());
    }

    private static String first(String range) {
        return range.contains("..") ? range.substring(0, range.indexOf("..")) : range;
    }

    private static String last(String range) {
        return range.substring(range.lastIndexOf('.') + 1);
    }

    private static String key(Cause cause) {
        return cause.toString().replace(' ', '-');
    }

    private static JsonObject examples(Examples examples) {
        JsonObject json = new JsonObject();
        json.addProperty("count", examples.count());
        json.add("first", Json.array(examples.first(), example -> {
            JsonObject one = new JsonObject();
            one.addProperty("input", example.input());
            one.addProperty("line", example.line());
            one.addProperty("id", example.id());
            one.addProperty("detail", example.detail());
            return one;
        }));
        return json;
    }

    private static void readExamples(JsonObject json, Examples into) {
        List<Example> first = Json.list(
                json.get("first"),
                one -> new Example(
                        one.get("input").getAsString(),
                        one.get("line").getAsLong(),
                        one.get("id").getAsString(),
                        one.get("detail").getAsString()));
        into.add(json.get("count").getAsLong(), first);
    }
}
