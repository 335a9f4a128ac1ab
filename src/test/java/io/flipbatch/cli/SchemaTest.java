package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Error;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Validates real output against the JSON Schemas in {@code docs/schema}. The published schemas allow unknown fields, so
 * that they accept the files of later releases. These tests forbid unknown fields, so that a new field must be added to
 * its schema.
 */
class SchemaTest extends Workspace {
    private static final Path STORED = Path.of("src", "test", "resources");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    /** Returns the published schema for a file such as {@code audit.json} or {@code a.csv.summary.json}. */
    private static JsonNode schemaOf(Path file) throws IOException {
        String name = file.getFileName().toString();
        String kind = name.endsWith(".summary.json") ? "input-summary" : name.replace(".json", "");
        return JSON.readTree(Path.of("docs", "schema", kind + ".schema.json").toFile());
    }

    /** Returns the parts of a schema that describe an object with named fields, at any depth. */
    private static List<ObjectNode> objectsIn(JsonNode schema) {
        List<ObjectNode> objects = new ArrayList<>();
        if (schema.has("properties")) {
            objects.add((ObjectNode) schema);
        }
        schema.forEach(child -> objects.addAll(objectsIn(child)));
        return objects;
    }

    private static JsonNode withoutUnknownFields(JsonNode schema) {
        objectsIn(schema).forEach(object -> object.put("additionalProperties", false));
        return schema;
    }

    private static List<Error> errors(JsonNode schema, JsonNode document) {
        return SCHEMAS.getSchema(schema).validate(document);
    }

    private static void assertValid(Path folder, int jsonFiles) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            List<Path> files =
                    all.filter(file -> file.toString().endsWith(".json")).toList();
            assertThat(files).hasSize(jsonFiles);
            for (Path file : files) {
                assertThat(errors(withoutUnknownFields(schemaOf(file)), JSON.readTree(file.toFile())))
                        .as(file.toString())
                        .isEmpty();
            }
        }
    }

    /** Asserts that the output really has these optional parts, so that validating it tests them. */
    private void assertFilled(String file, String... pointers) throws IOException {
        JsonNode document = json(file);
        assertThat(pointers)
                .allMatch(pointer -> document.at(pointer).isTextual()
                        || !document.at(pointer).isEmpty());
    }

    @Test
    void theSummariesOfARunWithEveryOptionalPartAreValid() throws IOException {
        write("in/a.csv", """
                id,puzzle,start,expected,attempt,model
                a,lights-out,#O#/OOO/#O#,1,"(1,1)",large
                b,lights-out,#O#/OOO/#O#,2,no idea,small
                c,rgb,BRR,,-1,small
                d,othello,WXB,,,small
                """);
        write("in/broken.csv.gz", "not gzip\0");
        write("in/notes.dat", "unknown format");

        Ran.command(
                "solve",
                path("in"),
                "-o",
                path("out"),
                "--group-by",
                "model",
                "--column",
                "attempt=attempt",
                "--origin",
                "0");

        assertFilled(
                "out/summary.json",
                "/groups/small/attempts",
                "/attempts/byMinimum",
                "/attempts/unreadableReasons",
                "/rejects",
                "/mismatches/first",
                "/columns/used",
                "/inputs/1/failure",
                "/notRead");
        assertValid(path("out"), 2);
    }

    @Test
    void theSummaryOfARunThatCouldNotFinishIsValid() throws IOException {
        Ran.command("solve", Files.createDirectory(path("empty")), "-o", path("out"));

        assertFilled("out/summary.json", "/failure");
        assertValid(path("out"), 1);
    }

    @Test
    void theAuditOfATestSetWithProgramsIsValid() throws IOException {
        write("set/1.in", "4\nRGGB\n");
        write("set/1.out", "0\n");
        write("set/README", "");

        Ran.command("audit", path("set"), "-o", path("out"), "--solution", "echo 3", "--wrong-solution", "echo 0");

        assertFilled(
                "out/audit.json",
                "/inferred",
                "/findings",
                "/coverage",
                "/mistakes",
                "/solutions/1/seconds",
                "/notTests");
        assertValid(path("out"), 1);
    }

    @Test
    void theAuditOfACollectionAndDataSetsIsValid() throws IOException {
        write("sets/30023/1.in", "4\nRGGB\n");
        write("sets/broken/1.in", "4\nRGGB\n");
        write("sets/broken/flipbatch-problem.conf", "no-such-problem\n");
        Path train = write("train.csv", "puzzle,start\nrgb,RGGB\n");
        Path test = write("test.csv", "puzzle,start\nrgb,BGGR\n");

        Ran.command("audit", path("sets"), train, test, "-o", path("out"));

        assertFilled("out/audit.json", "/sets/0/problem", "/data/acrossFiles");
        assertThat(json("out/audit.json").at("/sets/1/problem").isNull()).isTrue();
        assertValid(path("out"), 1);
    }

    @ParameterizedTest
    @CsvSource({"format-1, 1", "release-1.0.0, 3", "release-2.0.0, 4", "release-3.0.0, 4"})
    void theFilesOfEarlierReleasesAreValid(String release, int jsonFiles) throws IOException {
        assertValid(STORED.resolve(release), jsonFiles);
    }

    @ParameterizedTest
    @ValueSource(strings = {"summary.json", "a.csv.summary.json", "audit.json"})
    void aPublishedSchemaAllowsFutureFieldsButNotMissingFields(String name) throws IOException {
        Path file = STORED.resolve("release-3.0.0/output").resolve(name);
        ObjectNode document = ((ObjectNode) JSON.readTree(file.toFile())).put("future", 1);

        assertThat(objectsIn(schemaOf(file))).noneMatch(object -> object.has("additionalProperties"));
        assertThat(errors(schemaOf(file), document)).isEmpty();
        assertThat(errors(withoutUnknownFields(schemaOf(file)), document)).hasSize(1);
        assertThat(errors(schemaOf(file), document.without("format"))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"summary.json", "a.csv.summary.json", "audit.json"})
    void everyFieldHasADescription(String name) throws IOException {
        for (ObjectNode object : objectsIn(schemaOf(Path.of(name)))) {
            assertThat(object.get("properties").properties())
                    .allMatch(field -> field.getValue().hasNonNull("description"));
        }
    }
}
