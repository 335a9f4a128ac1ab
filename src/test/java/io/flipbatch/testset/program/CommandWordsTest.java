package io.flipbatch.testset.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.fault.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how the text of an option such as {@code --solution} is split into a program and its arguments. */
class CommandWordsTest {
    @Test
    void spacesSeparateWords() throws Refusal {
        assertThat(CommandWords.split(" python3  main.py ")).containsExactly("python3", "main.py");
    }

    @Test
    void quotedTextIsPartOfTheWordThatItTouches() throws Refusal {
        assertThat(CommandWords.split("python3 'my solution'.py")).containsExactly("python3", "my solution.py");
    }

    @Test
    void emptyQuotesAreAnEmptyWord() throws Refusal {
        assertThat(CommandWords.split("echo ''")).containsExactly("echo", "");
    }

    @Test
    void aQuoteOfOneKindMayContainTheOtherKind() throws Refusal {
        assertThat(CommandWords.split("echo \"it's\"")).containsExactly("echo", "it's");
    }

    @Test
    void variablesSemicolonsAndBackslashesAreOrdinaryText() throws Refusal {
        assertThat(CommandWords.split("echo \"$HOME;\" folder\\")).containsExactly("echo", "$HOME;", "folder\\");
    }

    @ParameterizedTest
    @ValueSource(strings = {"python3 'main.py", "echo \"a 'b'", " "})
    void anUnclosedQuoteOrAnEmptyCommandIsRefused(String command) {
        assertThatThrownBy(() -> CommandWords.split(command)).isInstanceOf(Refusal.class);
    }
}
