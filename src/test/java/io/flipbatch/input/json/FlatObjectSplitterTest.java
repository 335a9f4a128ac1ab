package io.flipbatch.input.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the splitter against Jackson. The examples have single quotes in place of double quotes. */
class FlatObjectSplitterTest {
    private static Span json(String example) {
        return Span.of(example.replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'':''}",
                "{'id':'a','board':[[0,1],[1,null],[]],'size':-1.5E7,'ok':true,'target':null}",
                "{'rows':['01','1:'],'größe':[['a'],null],'rows':[]}",
                "{'a':'\\',\\'target\\':\\'11','b':'\\\\','c':'\\\\\\':','d:,]}':':'}"
            })
    void aFlatObjectHasTheMembersThatJacksonFinds(String example) throws Exception {
        JsonMembers expected = JsonMembers.parse(json(example), null);
        JsonMembers members = FlatObjectSplitter.split(json(example));
        assertThat(members.names).isEqualTo(expected.names);
        assertThat(members.values.toString()).isEqualTo(expected.values.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'state':{'board':'1'}}", "{'rules':[{'colours':3}]}", "{'a':1,'b\\n':2}"})
    void otherObjectsAreLeftToJackson(String example) throws BadRecord {
        assertThat(FlatObjectSplitter.split(json(example))).isNull();
    }

    @Test
    void tooManyMembersAreRejected() {
        String example = "{" + "'a':1,".repeat(JsonMembers.MOST_MEMBERS) + "'b':1}";
        assertThatThrownBy(() -> FlatObjectSplitter.split(json(example))).hasMessageContaining("10,000 fields");
    }
}
