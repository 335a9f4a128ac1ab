package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests unusual input for {@code --keep}: blank column names, formulas, undecodable bytes and non-strict JSON. */
class KeptFieldsTest extends Solving {
    @Test
    void aSheetFullOfBlankColumnsIsKeptWithShortNames() throws IOException {
        String blanks = ",".repeat(16_382);

        Ran ran = solve("a.csv", "puzzle,start" + blanks + "\nrgb,RRR" + blanks + "\n", "--keep all");

        List<String> names = List.of(ran.out().lines().findFirst().orElseThrow().split(","));
        assertThat(Set.copyOf(names)).hasSize(6 + 16_384).allMatch(name -> name.length() < 20);
    }

    @Test
    void negativeNumbersAreNotEscapedAndEscapedIdsAreCounted() throws IOException {
        Ran ran = solve(
                "a.csv", "id,start,delta\n-a,RRR,-1e-05\n=b,RRR,-1+2\n-3,RRR,-.5\n", "--puzzle rgb --keep delta -q");

        assertThat(rows(ran)).extracting(row -> row.get("delta")).containsExactly("-1e-05", "'-1+2", "-.5");
        assertThat(ran.err()).contains("WARN", "2 ids");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "MS949"})
    void undecodableBytesAreNeverCopied(String encoding) throws IOException {
        Path file = Files.write(path("a.csv"), "start,note\nRRR,a\u00FF\nRRR,b\n".getBytes(ISO_8859_1));

        Ran ran = Ran.command("solve", file, "-o", "-", "--puzzle", "rgb", "--keep", "note", "--encoding", encoding);

        assertThat(results(ran)).isEqualTo("line 2: rejected, line 3: 0");
        assertThat(rows(ran)).extracting(row -> row.get("note")).containsExactly("", "b");
    }

    @Test
    void keptJsonIsStrictJsonAtAnyDepth() throws IOException {
        String pack = "[{\"start\": \"RRR\", \"x\": [1.5, NaN, /* so */ {\"NaN\": -Infinity},\n\"\\\"NaN\",]}]";

        Ran ran = solve("a.json", pack, "--puzzle rgb --keep x --results-format jsonl");

        assertThat(new ObjectMapper().readTree(ran.out()).get("x"))
                .hasToString("[1.5,null,{\"NaN\":null},\"\\\"NaN\"]");
    }

    @Test
    void generateRefusesAProblemWhoseLimitADataSetCannotState() {
        Ran ran = Ran.command("generate", "--puzzle", "acwing-95", "--size", "5", "--count", "3");

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("most-moves", "--puzzle lights-out+lit --answer 0..6");
    }
}
