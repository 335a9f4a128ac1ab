package io.flipbatch.cli.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how an age with a unit of time is parsed. */
class AgeTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "90s, 90", "10 m, 600", "2h, 7200", "01d, 86400", "999999999d, 86399999913600"})
    void anAgeHasItsUnit(String text, long seconds) {
        assertThat(new SelectionOptions.Age().convert(text)).hasSeconds(seconds);
    }
}
